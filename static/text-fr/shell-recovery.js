/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell-recovery.js" */

/** @type {Translated<typeof english>} */
export const text = {
  title: "Lien de secours",
  purpose:
    "Sur un nouveau téléphone, ou si ton navigateur t’oublie, ce lien te rend ta place, la couronne et tes packs.",
  private: "Quiconque l’ouvre devient l’hôte : garde-le pour toi.",
  replaces: "Ce salon en a déjà un. En créer un autre annule l’ancien.",
  make: "Créer mon lien",
  makeAnother: "Créer un autre lien",
  keepIt:
    "Note-le ou envoie-le-toi : il ne s’affiche qu’une fois. " +
    "Ne le donne pas à tes invités, car quiconque l’ouvre devient l’hôte.",
};
