/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell.js" */

import { counted, de, duration, inRow, timeOfDay, when } from "./counting.js";

/** @param {{ least: number, most: number | null }} span */
const range = ({ least, most }) => (most === null ? `${least}+` : `${least}–${most}`);
/** @type {(what: string) => (params: { limit: number }) => string} */
const over =
  (what) =>
  ({ limit }) =>
    `Trop de ${what} (${limit} au plus). Réessaie plus tard.`;
/** @type {(what: string) => (params: { limit: number }) => string} */
const full =
  (what) =>
  ({ limit }) =>
    `Ce salon a atteint sa limite ${de(what)} (${limit}).`;
const garbled = () => "Requête incomprise.";
const REMOVED = "L’hôte t’a fait quitter ce salon, et peut te réadmettre.";

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    bad_json: garbled,
    bad_query: garbled,
    body_too_large: ({ limit }) => `La requête dépasse ${limit} octets.`,
    body_too_slow: () => "Requête trop lente.",
    bad_base: () => "Adresse incorrecte.",
    base_too_long: "Adresse trop longue pour un code QR.",
    upload_too_slow: ({ seconds }) => `Le fichier a mis plus de ${seconds} s à arriver.`,
    upload_cut_short: "Le fichier n’est pas arrivé en entier.",
    version_missing: "Il manque la version du pack.",
    bad_password_length: ({ longest }) => `Un mot de passe a de 1 à ${longest} caractères.`,
    not_upgraded: "Le proxy doit transmettre Upgrade et Connection.",
    hello_too_late: () => "Connexion trop lente.",
    hello_expected: "Trame hello attendue.",
    unknown_frame: "Trame inconnue.",
    binary_frame: "JSON attendu.",
    not_utf8: "UTF-8 attendu.",
    not_found: "Il n’y a rien à cette adresse.",
    wrong_method: "Méthode refusée.",
    room_not_found: "Aucun salon n’a ce code.",
    room_unreadable:
      "La sauvegarde de ce salon est illisible, mais reste intacte. Le journal du serveur dit pourquoi.",
    pack_unreadable:
      "Un pack de ce salon est illisible : rien n’a été fait. Le journal du serveur dit pourquoi.",
    wrong_password: "Ce n’est pas le mot de passe.",
    create_key_required: "Il faut une clé pour ouvrir un salon. Demande-la à qui gère ce serveur.",
    wrong_create_key: "Ce n’est pas la clé de ce serveur.",
    frame_too_large: ({ limit }) => `La trame dépasse ${limit} octets.`,
    forbidden_origin:
      "La requête vient d’un autre site. Si c’est celui du serveur, règle --public-url.",
    not_saved: "Le serveur n’a pas pu enregistrer : rien n’a été fait. Réessaie.",
    server_error: "Erreur du serveur : le salon est revenu à sa dernière sauvegarde.",
    shutting_down: "Le serveur redémarre. Réessaie dans un instant.",
    database_unreachable: "Le serveur n’accède pas à sa base de données. Son journal dit pourquoi.",
    too_many_new_rooms: over("nouveaux salons par heure"),
    too_many_unknown_codes: over("codes inconnus par minute"),
    too_many_wrong_passwords: over("mots de passe faux par minute"),
    too_many_wrong_keys: over("clés fausses par minute"),
    too_many_sockets: over("connexions depuis cette adresse"),
    too_many_frames: over("messages par seconde"),
    too_many_uploads: over("fichiers à la fois"),
    too_many_rooms: ({ limit }) =>
      `Ce serveur a atteint sa limite de salons (${limit}). Reprends l’un des tiens, ou fais augmenter --max-rooms.`,
    no_space_for_pack: () =>
      "Plus de place sur ce serveur. Supprime un pack, ou fais augmenter --max-stored-pack-bytes.",
    bad_token: () => "Jeton incorrect.",
    bad_action: garbled,
    seat_not_named: "Il faut préciser la place.",
    not_host: "C’est réservé à l’hôte.",
    crown_is_lent: "La couronne ne t’est que prêtée : il faut attendre l’hôte.",
    host_may_return: ({ minutes }) =>
      `L’hôte peut encore revenir. Sa place pourra être donnée dans ${minutes} min.`,
    bot_cannot_host: "Un bot ne porte pas la couronne.",
    password_required: "Ce salon est verrouillé. Demande le mot de passe à l’hôte.",
    removed_and_locked: REMOVED,
    replaced_and_locked:
      "Ta place est passée sur un autre appareil. Pour la redemander, donne le mot de passe.",
    bad_recovery_link: "Ce lien de secours a été remplacé, ou la couronne a changé de tête.",
    recovery_link_sealed:
      "Le lien de secours d’un ancien hôte vaut toujours. Lui seul peut le remplacer.",
    lock_without_password: "Il faut un mot de passe.",
    not_seated: "Cet appareil n’a pas cette place.",
    no_such_seat: "Il n’y a personne à cette place.",
    bad_name: ({ longest }) => `Un nom a de 1 à ${longest} caractères visibles.`,
    name_taken: ({ name }) => `Quelqu’un ici s’appelle déjà ${name}.`,
    too_many_seats: full("places"),
    too_many_watchers: full("spectateurs"),
    removed: REMOVED,
    not_removed: "Cette personne n’a pas été exclue.",
    cannot_remove_self: "Pour libérer ta place, quitte le salon.",
    door_closed: "L’hôte a fermé la porte. Tu peux quand même regarder.",
    rude_name: "Ce nom ne passe pas ici. Choisis-en un autre, ou demande à l’hôte de te le donner.",
    no_such_boat: ({ most }) => `Les bateaux vont de 1 à ${most}.`,
    boat_taken: "Ce bateau est déjà pris.",
    bad_team_count: ({ most }) => `Il peut y avoir de 2 à ${most} équipes.`,
    seat_named_twice: "Une seule équipe par joueur.",
    no_such_team: "Cette équipe n’existe pas.",
    presenter_picked: "Qui anime ne joue pas, même en finale.",
    host_picks_teams: "Ici, c’est l’hôte qui fait les équipes.",
    too_few_teams:
      "Il faut des joueurs dans deux équipes. Déplace quelqu’un, ou joue sans équipes.",
    bot_seat_claimed: "On ne prend pas la place d’un bot.",
    own_seat_claimed: "C’est déjà ta place.",
    too_many_claims: full("demandes de place"),
    no_own_claim: "Cet appareil n’a demandé aucune place.",
    claim_not_waiting: "Cette demande n’est plus en attente.",
    unknown_setting: ({ name }) => `Réglage inconnu : ${name}.`,
    bad_setting_type: garbled,
    too_many_packs: ({ limit }) =>
      `Ce salon a atteint sa limite de packs (${limit}). Supprimes-en un.`,
    no_such_pack: "Ce pack n’existe pas.",
    not_your_pack: "Seul l’appareil qui a ajouté un pack peut le lire ou le modifier.",
    pack_changed: () => "Ce pack a changé depuis que tu l’as ouvert.",
    too_few_players: ({ least }) =>
      `Il faut être au moins ${least}. Invite quelqu’un, ou ajoute un bot.`,
    too_many_players: ({ most }) => `Ce jeu a ${most} places. Choisis qui joue.`,
    no_game: "Aucune partie n’est en cours.",
    already_started: "Une partie est déjà en cours.",
    game_running: "Il faut attendre la fin de la partie.",
    paused: "La partie est en pause.",
    not_paused: "La partie n’est pas en pause.",
    reactions_off: "L’hôte a coupé les réactions.",
    too_many_reactions: full("réactions par seconde"),
    not_your_turn: ({ name }) => `C’est le tour ${de(name)}.`,
    wrong_phase: "Ce n’est pas le moment.",
    game_over: "La partie est finie.",
    not_playing: "Pour l’instant, tu regardes. Tu entreras en jeu dès que possible.",
    not_a_show: "C’est réservé aux jeux de lettres.",
  },

  product: "Wheelhouse",
  tagline: "Des jeux d’ambiance sur vos téléphones. Sans appli, sans compte.",
  title: (game, code) => [game, code, "Wheelhouse"].filter(Boolean).join(" · "),
  close: "Fermer",
  cancel: "Annuler",
  home: "Accueil",
  someone: "Quelqu’un",
  language: "Langue",
  modelWritten: "Cette traduction a été écrite par un modèle d’IA et peut contenir des erreurs.",

  joinFriends: "Rejoins tes amis",
  showOnTv: "Afficher un salon sur cet écran",
  noSuchPage: "Il n’y a rien à cette adresse. Tape le code d’un salon, ou lance un jeu.",
  roomCode: "Code du salon",
  goToRoom: "OK",
  codeHasSixLetters: "Un code a six lettres. Il est sur l’écran de l’hôte.",
  pickAGame: "Ou lance un jeu",
  genres: { words: "Lettres", race: "Parcours", luck: "Hasard" },
  play: (game) => `Jouer à ${game}`,
  gameFacts: ({ places, minutes }) => [`${range(places)} joueurs`, `${range(minutes)} min`],
  backToRoom: (code) => `Retour à ${code}`,
  yourRooms: "Tes salons",
  visit: (game, names, at) => [game, inRow(names), when(at)].filter(Boolean).join(" · "),
  forget: (code) => `Retirer ${code} de la liste`,

  connecting: "Recherche du salon…",
  reconnecting: (reason) => `Reconnexion… ${reason}`.trim(),
  restarting: "Le serveur redémarre. Un instant…",
  unreachable: "Le serveur ne répond pas. Vérifie ta connexion et réessaie.",
  notConnected: "Tu es hors ligne : rien n’a été envoyé.",
  answerLost: "La connexion a sauté. Vérifie si c’est passé.",
  notLoaded: "Le chargement a échoué. Vérifie ta connexion et réessaie, ou recharge la page.",
  tryAgain: "Réessayer",
  trouble: {
    blocked: {
      title: "Les websockets sont bloqués",
      advice:
        "La page se charge, mais pas sa connexion en direct. Sur iPhone, iPad ou Mac, désactive le " +
        "relais privé iCloud. Sinon, change de réseau. Si tu gères ce serveur, ton proxy doit " +
        "transmettre les en-têtes Upgrade et Connection : voir docs/hosting.md.",
    },
    forbidden_origin: {
      title: "Le serveur ne connaît pas cette adresse",
      advice:
        "Si tu le gères, donne l’adresse de cette page à --public-url, ou fais transmettre " +
        "l’en-tête Host par ton proxy : voir docs/hosting.md.",
    },
    room_not_found: {
      title: "Salon introuvable",
      advice: "Vérifie le code avec ton hôte, ou ouvre un salon depuis l’accueil.",
    },
    bad_recovery_link: { title: "Ce lien ne marche plus", verb: "Aller au salon" },
    room_unreadable: { title: "Ce salon ne s’ouvre pas" },
    not_loaded: {
      title: "Le jeu ne s’est pas chargé",
      advice: "Vérifie ta connexion. Ta place t’attend.",
    },
    other: { title: "Impossible d’entrer pour l’instant" },
  },

  roomIsLocked: (code) => `${code ? `Le salon ${code}` : "Ce salon"} est verrouillé`,
  askForPassword: "Demande le mot de passe à l’hôte.",
  password: "Mot de passe",
  passwordTooLong: "C’est trop long pour être le mot de passe.",
  enter: "Entrer",

  joinTitle: (game, code) => `${game}, salon ${code}`,
  joinFirst: "Tape un nom. Il n’y a encore personne : tu seras l’hôte.",
  joinNext: "Tape un nom pour avoir ton bateau.",
  joinLate: "Une partie est en cours. Embarque, et regarde en attendant d’entrer en jeu.",
  joinClosed: "L’hôte a fermé la porte. Tu peux regarder, ou redemander ton ancienne place.",
  yourName: "Ton nom",
  join: "Embarquer",
  justWatch: "Juste regarder",
  beTheTv: "Faire de cet écran la télé",
  storageBlocked: "Ce navigateur ne retient rien : laisse cet onglet ouvert pour garder ta place.",
  alreadyAboard: "Déjà à bord",
  claimHint: "Nouvel appareil ? Redemande ta place, score compris.",
  thatsMe: "C’est moi",
  thatsMeLabel: (name) => `C’est moi : ${name}`,
  claimWaiting: (name, host) =>
    `${host} doit te donner la place ${de(name)}. Dis-lui ces chiffres :`,
  claimOnHost: (name, seconds) =>
    `${name} est l’hôte. Après ${duration(seconds)} d’absence, qui porte la couronne ` +
    "pourra te donner cette place. Dis-lui ces chiffres :",
  claimDenied: (name) =>
    `L’hôte ne t’a pas donné la place ${de(name)}. Redemande, ou prends un autre nom.`,
  claimOpensAt: (at) => `La place de l’hôte pourra être donnée dès ${timeOfDay(at)}.`,
  claimLapsesAt: (at) => `Ta demande expire à ${timeOfDay(at)}.`,
  claimLapsed: (name) => `Sans réponse, ta demande pour la place ${de(name)} a expiré. Redemande.`,
  claimUnheard: (seconds) =>
    `Personne n’est là pour répondre. Embarque sous un autre nom : d’ici ${duration(seconds)}, ` +
    "tu pourras lancer une partie et répondre toi-même.",
  yourSeatMoved: "Ta place est passée sur un autre appareil. Redemande-la, ou prends-en une autre.",
  youWereRemoved: REMOVED,

  lobby: {
    empty: "Un port désert. Qui embarque d’abord sera l’hôte.",
    alone: "Tu es l’hôte. Partage le code, ajoute un bot, ou joue en solo.",
    presenting: "Lance quand tout le monde est à bord. Ajoute ici ceux qui n’ont pas de téléphone.",
    ready: "Tu es l’hôte. Lance quand tout le monde est à bord.",
    inviteMore: (count) =>
      `Il manque ${counted(count, "joueur")}. Partage le code, ou ajoute un bot.`,
    needsMore: (count) => `On attend encore ${counted(count, "joueur")}.`,
    tooMany: (most) => `Ce jeu a ${most} places. Lance-le, puis choisis qui joue.`,
    fewPuzzles: (needed, left) =>
      `Il faut ${counted(needed, "énigme inédite", "énigmes inédites")}, et il en reste ${left}.`,
    findPuzzles: (mayMix, mayWipe) =>
      `Sous Énigmes, ajoutes-en${mayMix ? " ou mélange les tiennes aux autres" : ""}${mayWipe ? ", ou remets tout en jeu" : ""}.`,
    anyDifficulty: "Ou règle le niveau sur Tous.",
    noneBuiltIn: (language) => `Pas d’énigmes en ${language} tant que l’hôte n’en ajoute pas.`,
    addPuzzlesIn: (language) => `Ajouter des énigmes en ${language}`,
    puzzlesIn: (language) => `Énigmes en ${language}`,
    waitingFor: (host) => `${host} va lancer la partie.`,
    hostAway: (host, seconds) =>
      `${host} n’est pas là. D’ici ${duration(seconds)}, quelqu’un pourra lancer.`,
    standingIn: (host) => `Tu as la couronne en l’absence ${de(host)}. Lance quand tu veux.`,
  },
  inviteTo: (code) => `Inviter au salon ${code}`,
  codeHidden: "Pour entrer, demandez à l’hôte.",
  doorClosed: "La porte est fermée.",
  inviteLink: "Lien d’invitation",
  qrCode: "Code QR du lien d’invitation",
  scanOrOpen: "Scanne, ou tape le code sur ",
  copyLink: "Copier le lien",
  share: "Partager",
  copied: "Copié.",
  notCopied: "Ce navigateur refuse de copier. Le lien est sélectionné : copie-le toi-même.",
  noAddress:
    "Cette page ne connaît aucune adresse accessible à un téléphone : pas de lien à partager. " +
    "Ouvre-la par l’adresse réseau de cet ordinateur, ou vois docs/hosting.md.",
  openTv: "Ouvrir la vue télé",
  tvHint: " ici, ou ajouter /tv au lien sur une télé.",

  aboard: (count) => (count === 0 ? "Personne à bord" : `${count} à bord`),
  manage: "Gérer les joueurs",
  you: "toi",
  host: "hôte",
  standInHost: "hôte par intérim",
  presenter: "anime",
  away: "hors ligne",
  addABot: "Ajouter un bot : facile, moyen ou fort",
  addBot: (name) => `Ajouter ${name}`,
  botLevel: { easy: "bot facile", medium: "bot moyen", hard: "bot fort" },
  addPlayer: "Ajouter un joueur ici",
  nameAndBoat: "Nom et bateau",
  youAreNowCalled: (name) => `L’hôte a changé ton nom en ${name}.`,

  howToPlay: "Règles",
  presetsLabel: "Qui joue ?",
  presets: {
    friends: { name: "Amis", effect: "Tout le monde joue, au rythme normal." },
    family: {
      name: "Famille",
      effect: "Trois fois plus de temps, et une faute d’orthographe est pardonnée.",
    },
    class: {
      name: "Classe",
      effect:
        "Tu animes, à un rythme tranquille. Noms grossiers refusés, mauvaises réponses masquées.",
    },
    crowd: {
      name: "Foule",
      effect: "Le jeu de lettres où tout le monde répond à la fois, sans attendre son tour.",
    },
  },
  ownMix: "Tes propres réglages, sous Plus.",
  more: "Plus",
  changeGame: "Changer de jeu",
  start: (game) => `Lancer ${game}`,

  menu: "Menu",
  pause: "Pause",
  paused: "En pause",
  resume: "Reprendre",
  atRest: "Le chrono est arrêté. Reprends quand tout le monde est prêt.",
  waitingToResume: (host) => `Le chrono est arrêté. ${host ?? "Un joueur"} doit reprendre.`,
  waitingForAbsent: (name) => `On attend ${name}, hors ligne`,
  locked: "Verrouillé",
  noHost: "Qui prend la première place devient l’hôte.",
  recoveryLink: "Créer un lien de secours",
  crownIsYours: "Tu es l’hôte",
  crownLentToYou: "Tu as la couronne en l’absence de l’hôte",

  youAreWatching: "Tu regardes.",
  takeASeat: "Prendre place",
  waitingToBeDealtIn: "Tu as une place. Regarde en attendant d’entrer en jeu.",
  react: "Réagir",
  aWatcher: "Le public",
  reactions: { cheer: "Bravo", laugh: "Ha ha", gasp: "Oh !", heart: "J’adore", hurry: "Plus vite" },

  log: "Ce qui s’est passé",
  logIsEmpty: "Rien depuis l’ouverture de la page.",
  events: {
    joined: (name) => `${name} monte à bord.`,
    left: (name) => `${name} s’en va.`,
    removed: (name) => `L’hôte exclut ${name}.`,
    renamed: (from, name) => `${from} s’appelle désormais ${name}.`,
    seat_moved: (name) => `${name} change d’appareil.`,
    paused: (name) => `${name} met la partie en pause.`,
    resumed: (name) => `${name} reprend la partie.`,
    crowned: (name, lent) => `${name} ${lent ? "a la couronne pour l’instant" : "est l’hôte"}.`,
    turn_skipped: (name) => (name ? `Le tour ${de(name)} est sauté.` : "L’hôte passe à la suite."),
    pack_added: (name, puzzles) => `Pack ajouté : ${name}, ${counted(puzzles, "énigme")}.`,
    answers_shown: (name) => `${name} anime, et voit les réponses.`,
    game_started: "La partie commence.",
    used_wiped: "Toutes les énigmes sont remises en jeu.",
  },
};
