/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/sea.js" */

import { counted, de, listed, nth, plural } from "./counting.js";

/** Feminine, to go with "position", since a player's gender is unknown. @param {number} place */
export const ordinal = (place) =>
  ["première", "deuxième", "troisième", "quatrième", "cinquième", "sixième"][place - 1];

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    already_asked_to_end: "Tu as déjà demandé à arrêter.",
    not_asked_to_end: "Tu n’as pas demandé à arrêter.",
    bot_cannot_vote: "Un bot n’a pas voix au chapitre.",
  },
  tasks: {
    motto: "Invente la devise de ce port, et proclame-la fièrement.",
    forecast: "Donne la météo marine de demain pour la pièce où tu te trouves.",
    launch: "Baptise le bateau du joueur suivant, avec un petit discours.",
    postcard: "Lis la carte postale qu’une mouette en vacances enverrait à sa famille.",
    foghorn: "Imite une corne de brume qui essaie de ne réveiller personne.",
    last_meal: "Décris ton dernier repas comme un trésor des profondeurs.",
    nearest_object:
      "Brandis l’objet le plus proche, et explique pourquoi il est indispensable à bord.",
    compliment: "Fais au joueur suivant un compliment digne d’un amiral.",
    anthem: "Fredonne quelques mesures de l’hymne de cette île. Il est de toi.",
    odd_crate: "Dis-nous ce que contient la caisse la plus bizarre de ton bateau.",
    ferry_delay: "Annonce un retard du ferry, avec une excellente raison.",
    knot: "Invente un nœud marin. Dis-nous son nom et à quoi il sert.",
    crab_wave: "Montre-nous comment un crabe dit au revoir.",
    stamp: "Décris le timbre qu’on devrait imprimer en ton honneur.",
    ship_jobs: "Donne à chaque joueur un poste à bord de ton navire.",
    walrus: "Commande ton déjeuner avec la voix d’un morse très bien élevé.",
    holiday: "Invente un jour férié pour cette île, et raconte comment on le fête.",
    top_story: "Présente le gros titre du jour, en direct d’une flaque à marée basse.",
    shanty: "Improvise deux vers d’un chant de marins. La rime est en option.",
    new_fish: "Tu as découvert un poisson. Donne-lui un nom et décris ses mœurs.",
    lighthouse: "Sois un phare pendant cinq secondes.",
    damp_cargo: "Présente tes plus plates excuses pour une cargaison un peu humide.",
    law: "Dis-nous quelle serait la seule loi de ton île.",
    bucket: "Vends-nous un seau percé.",
    bottle: "Dis-nous, en cinq mots environ, le message de ta bouteille à la mer.",
    ice_cream: "Invente un parfum de glace pour les marins.",
    directions: "Indique le chemin de ta cuisine comme celui d’un trésor enfoui.",
    whales: "Salue la tablée en langue baleine.",
    packing: "Cite trois choses à emporter pour une semaine dans un phare.",
    pep_talk: "Remonte le moral d’une méduse qui a le trac.",
    crows_nest: "Décris la vue depuis le haut de ton mât.",
    salute: "Invente le salut secret de cette flotte, et apprends-le-nous.",
    gulls: "Traduis-nous ce que disent vraiment les mouettes.",
    tide: "Imite la marée qui monte, puis qui se ravise.",
    review: "Donne ton avis sur cette croisière, avec une note sur cinq étoiles de mer.",
    ships_pet: "Présente la mascotte de ton bateau, et son seul vilain défaut.",
    thanks: "Remercie quelqu’un ici pour une toute petite chose.",
    proverb: "Invente un dicton qui commence par « Mer calme au matin… »",
    limpet_race: "Commente les derniers mètres d’une course entre deux berniques.",
    flag: "Décris le pavillon que tu hisserais à ton mât.",
    got_away: "Raconte-nous le poisson qui t’a échappé. Exagère.",
    captains_log: "Lis la page du jour dans le journal du capitaine.",
    wind: "Trouve un nom pour le vent qui emporte les chapeaux.",
    special_delivery: "Dis « J’ai un colis pour vous » sur trois tons différents.",
    lullaby: "Chante le début d’une berceuse pour un phoque qui a sommeil.",
    destination: "Cite un endroit où tu rêves d’aller en bateau, et dis pourquoi.",
    safety_talk: "Donne les consignes de sécurité aux passagers d’un bateau en papier.",
    octopus: "Trouve un loisir à une pieuvre qui a son après-midi.",
    famous_for: "Dis-nous ce qui fait la renommée de cette île. Personne n’ira vérifier.",
    toast: "Porte un toast au bateau le plus loin de l’arrivée.",
    land_ho: "Aperçois la terre, après quarante jours de mer.",
    soup: "Invente la soupe du jour du café du port.",
    something_blue: "Trouve un objet bleu près de toi, et raconte comment il s’est échoué là.",
    sea_serpent: "Laisse un message sur le répondeur d’un serpent de mer.",
    constellation: "Baptise une nouvelle constellation, et explique comment s’y repérer.",
    bicycle: "Explique à un poisson ce qu’est un vélo.",
    grand_title: "Donne au joueur suivant un titre de noblesse, avec au moins deux particules.",
    book: "Dis-nous le titre du livre que tu écriras sur ce voyage.",
    purring_crate: "Montre-nous ta tête quand la caisse que tu portes se met à ronronner.",
    address: "Invente une adresse si reculée que même le facteur soupire.",
    engine: "Imite le moteur de ton bateau. Ce n’est pas un moteur ordinaire.",
    lost_and_found: "Passe une petite annonce pour un objet égaré par une sirène.",
    sound_of_home: "Cite un bruit qui te fait te sentir chez toi.",
    medal: "Remets une médaille au joueur précédent, et dis ce qu’elle récompense.",
    dream_house: "Fais visiter à un bernard-l’ermite la maison de ses rêves, façon agence.",
    dialect: "Apprends-nous un mot du patois local, et place-le dans une phrase.",
    prediction: "Prédis, gentiment, ce que le joueur suivant trouvera demain sur la plage.",
    museum: "Inaugure l’unique musée de l’île, et décris son unique pièce.",
    gale: "Compte jusqu’à cinq comme un capitaine en pleine tempête.",
    letterbox: "Raconte la plus belle chose que tu aies reçue, ou puisses recevoir, par la poste.",
    cloud: "Persuade un nuage d’aller pleuvoir ailleurs.",
    choir: "Dirige une chorale de macareux dans son grand final.",
  },

  settings: { tasks: { label: "Défis", option: (on) => (on ? "Avec" : "Sans") } },
  aroundOnePhone: {
    heading: "Autour d’un téléphone",
    lines: [
      "Ajoutez tous les noms sur un appareil, et posez-le à plat. Asseyez-vous face à votre nom.",
    ],
  },

  homeQuay: "Vieux Quai",
  lastLight: "Dernier Feu",
  north: "N",
  plus: (amount) => `+${amount}`,
  minus: (amount) => `−${amount}`,
  arrived: (place) => `${nth(place)} au port`,

  chart: {
    label: (boats) => `La carte. ${boats.join(" ")}`,
    boat: (name, spaces) =>
      spaces ? `${name} est à ${counted(spaces, "case")} du Dernier Feu.` : `${name} est au port.`,
    whole: "Toute la carte",
    clock: "Temps en mer",
  },

  prompt: {
    label: (name) => `Au tour ${de(name)}`,
    spin: "Tourner la roue",
    laneLength: (spaces) => counted(spaces, "case"),
    decline: "Ne rien acheter",
    done: (amount) => `C’est fait ! +${amount}`,
  },

  marram: {
    theirs: {
      spin: (name) => `À ${name} de tourner.`,
      lane: (name) => `${name} consulte la bouée.`,
      chandlery: (name) => `${name} fait ses emplettes.`,
      task: (name) => `${name} a la parole.`,
    },
    botTask: (name) => `${name} fait son numéro, si l’on veut.`,
    spinning: "Ça tourne.",
    sailing: "En route.",
    ending: { too_few_players: "Un bateau ne fait pas une course. Restons-en là." },
  },

  log: {
    askedToEnd: (name) => `${name} demande à arrêter.`,
    playedOn: (name) => `${name} veut continuer.`,
  },

  vote: {
    open: "Abréger",
    heading: "Abréger la partie ?",
    rule: "Elle s’arrête quand plus de la moitié des joueurs le demandent. Les absents ont un délai pour revenir.",
    atOnce: "Elle s’arrête aussitôt, pour tout le monde.",
    confirm: "Arrêter là",
    asked: (names) => `${listed(names)} ${plural(names.length, "demande", "demandent")} à arrêter.`,
    ask: "Demander l’arrêt",
    askAs: (name) => `${name} demande l’arrêt`,
    withdraw: "Finalement, continuer",
    withdrawAs: (name) => `Finalement, ${name} continue`,
    waiting: (names) => `On attend l’avis ${de(listed(names))}.`,
    close: "Retour à la carte",
  },

  results: { total: "Total", time: (time) => `${time} en mer` },
};
