/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell-sheets.js" */

import { de, duration, listed } from "./counting.js";
import { text as shell } from "./shell.js";

/** @type {Translated<typeof english>} */
export const text = {
  ...shell,
  invite: "Inviter",
  players: "Joueurs",
  addPlayerHint: "Cette personne aura son bateau, et vous partagerez cet écran.",
  theirName: "Son nom",
  add: "Ajouter",
  addPlayerHintToPresenter:
    "Pour quelqu’un sans téléphone. Cette personne aura son bateau ; tu joues ses coups et juges ses réponses.",
  rename: "Renommer",
  renameHint: "Le score ne change pas.",
  renameQuietly: "Seule cette personne est prévenue, et l’ancien nom disparaît de tous les écrans.",
  boat: "Bateau",
  chooseBoat: "Choisis ton bateau",
  colours: "Couleurs",
  sails: "Voiles",
  hulls: [
    "Corail",
    "Bleu ciel",
    "Jaune",
    "Vert",
    "Lilas",
    "Rose",
    "Anis",
    "Orange",
    "Indigo",
    "Sable",
  ],
  aimedAt: (verb, name) => `${verb} : ${name}`,
  boatNumber: (number) => `Bateau ${number}`,
  keepOrder: "Modération",
  newName: "Nouveau nom",
  save: "Enregistrer",
  remove: "Exclure",
  removed: "Exclus",
  readmit: "Réadmettre",
  makeHost: "Nommer hôte",
  leave: "Quitter",
  leaveRoom: "Quitter le salon",
  confirmRemove: (name, bot) => ({
    title: `Exclure ${name} ?`,
    warning: `Sa place dans la partie en cours sera perdue.${bot ? "" : " Tu pourras lui rouvrir la porte."}`,
    verb: "Exclure",
    quietly: "Exclure sans l’annoncer",
  }),
  confirmMakeHost: (name) => ({
    title: `Passer la couronne à ${name} ?`,
    warning: "Personne d’autre ne pourra te la rendre.",
    verb: "La lui passer",
  }),
  confirmLeave: (name) => ({
    title: `Libérer la place ${de(name)} ?`,
    warning:
      "La place et son score seront perdus. Pour une pause, ferme juste la page : le lien te ramènera.",
    verb: "Quitter",
  }),
  howToPlayGame: (game) => `${game} : les règles`,
  stayWith: (game) => `Garder ${game}`,
  whoPlays: "Qui joue ?",
  chosen: (count, most) => `${count} sur ${most} au plus`,
  startWithThese: "Lancer avec eux",
  confirmEndGame: {
    title: "Arrêter la partie ?",
    warning: "Elle s’arrête pour tous, et ses scores sont perdus. Chacun garde sa place.",
    verb: "Arrêter la partie",
  },
  skip: (names) => (names.length > 0 ? `Sauter le tour ${de(listed(names))}` : "Passer à la suite"),
  backToLobby: "Retour au salon",
  lock: "Verrouiller le salon",
  lockVerb: "Verrouiller",
  lockHint:
    "Qui a une place la garde. Il faudra le mot de passe aux nouveaux, au public et à la télé.",
  nowLocked: "Le salon est verrouillé.",
  changePassword: "Changer le mot de passe",
  unlock: "Déverrouiller le salon",
  reactionsOff: "Couper les réactions",
  reactionsOn: "Activer les réactions",
  whoHosts: (host, lender) =>
    `${host ? `${host} est` : "Tu es"} l’hôte${lender ? ` en l’absence ${de(lender)}` : ""}.`,
  crownKept: (seconds) => ` Après ${duration(seconds)} d’absence, tu gardes la couronne.`,
};
