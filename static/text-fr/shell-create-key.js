/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell-create-key.js" */

/** @type {Translated<typeof english>} */
export const text = {
  label: "Clé du serveur",
  hint: "Il faut la clé de ce serveur pour ouvrir un salon, pas pour en rejoindre un.",
  next: "Choisis maintenant un jeu.",
};
