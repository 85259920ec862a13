/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell-claims.js" */

import { text as shell } from "./shell.js";

/** @type {Translated<typeof english>} */
export const text = {
  ...shell,
  claimMade: (name) => `Pediste el asiento de ${name}.`,
  claimIsOwn: "Esta solicitud es tuya.",
  claimAsked: (name) => `¿Es ${name} desde otro dispositivo?`,
  claimCheck: "Pregúntale si ve estas cifras.",
  claimedSeatOnline: (name) => `Ojo: ${name} sigue en línea y se quedaría fuera.`,
  claimedSeatAway: (name) => `${name} está sin conexión.`,
  approve: "Aceptar",
  deny: "Rechazar",
};
