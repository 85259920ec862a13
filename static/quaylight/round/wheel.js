import { text } from "../../text/quaylight.js";

/** @import { QuaylightSpoke, QuaylightView } from "../../wire.js" */
/** @import { WheelLooks } from "../../words/contract.js" */

const PENNANTS = /** @type {const} */ ({
  squall: { tone: "ink", icon: "squall" },
  drift: { tone: "plum", icon: "drift" },
  spyglass: { tone: "coral", icon: "spyglass" },
  high_tide: { tone: "glass", icon: "tide" },
});
const EXPLAINED = /** @type {(keyof typeof PENNANTS)[]} */ (Object.keys(text.legend));

/** @type {WheelLooks<QuaylightView>} */
export const wheel = {
  shows: ({ phase }) => phase === "round",
  legend: () => EXPLAINED.map((kind) => ({ icon: PENNANTS[kind].icon, words: text.legend[kind] })),
  /** @param {QuaylightSpoke} spoke */
  pennant(spoke) {
    if (spoke.kind !== "pearls") return { label: text.spokes[spoke.kind], ...PENNANTS[spoke.kind] };
    return { label: String(spoke.value), tone: spoke.value >= 5 ? "lantern" : "paper" };
  },
};
