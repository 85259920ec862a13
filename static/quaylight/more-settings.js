import { text } from "../text/quaylight-settings.js";
import { moreSettings as shared } from "../words/more-settings.js";

/** @type {import("../games.js").MoreSettings} */
export const moreSettings = {
  ...shared,
  play: {
    ...shared.play,
    open_lookouts: { label: text.openLookouts, hint: () => text.openLookoutsHint },
    parts: {
      label: text.parts,
      hint: () => text.partsHint,
      fields: {
        lookouts: { label: text.lookouts },
        rounds: { label: text.rounds },
        regattas: { label: text.regattas },
        lighthouse: { label: text.lighthouse },
      },
    },
  },
};
