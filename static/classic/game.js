import { text } from "../text/classic.js";
import { text as common } from "../text/words.js";
import { moreSettings } from "../words/more-settings.js";
import { createWordScreen } from "../words/screen.js";
import { settings } from "../words/settings.js";
import { advice } from "./advice.js";
import { createLetters } from "./bonus/letters.js";
import { createPrize } from "./bonus/prize.js";
import { createSecret } from "./bonus/secret.js";
import { controls } from "./controls.js";
import { createEffects } from "./effects.js";
import { lesson } from "./lesson.js";
import { createBankrupt } from "./round/bankrupt.js";
import { wheel } from "./round/wheel.js";
import { scoring } from "./scoring.js";

/** @import { ClassicEvent, ClassicView } from "../wire.js" */
/** @import { Headline, WordGame } from "../words/contract.js" */
/** @typedef {import("../words/view.js").Shown<ClassicView>} Shown */

/** @type {WordGame<ClassicView>} */
const classic = {
  name: "classic",
  lesson,
  scoring,
  controls,
  wheel,
  words: {
    advice,
    headline,
    events: text.events,
    hasOwnOrder: ({ game }) => game.in_order,
    parts: text.phases,
    phase: text.phase,
    hasFinaleAhead: ({ game }) => game.phase !== "bonus",
    race: text.race,
    over: text.over,
    bell: (game) => ("prize" in game ? text.ringFor(game.prize) : ""),
    uncaptioned: ["picked", "envelope_opened"],
    turningPoints: ["hung", "revealed"],
  },
  createParts(kit) {
    const bankrupt = createBankrupt(kit);
    const prize = createPrize(kit);
    return {
      features: [createLetters(), prize, bankrupt],
      effects: createEffects(kit, { bankrupt, prize }),
    };
  },
};

/** @type {import("../games.js").GameModule<ClassicView>} */
export default {
  settings,
  moreSettings,
  usesPuzzles: true,
  howToPlay: text.howToPlay,
  refusals: { ...common.refusals, ...text.refusals },
  mount: (stage) => createWordScreen(stage, { ...classic, secret: createSecret(stage) }),
};

/**
 * Bankrupt has a scene of its own, and no banner.
 * @type {(event: ClassicEvent) => Headline | undefined}
 */
function headline(event) {
  if (event.kind === "hung") return { words: text.title(event.phase, event.round) };
  if (event.kind !== "spun") return undefined;
  const { seat, spoke } = event;
  if (spoke.kind === "money")
    return seat === null ? { words: text.dollars(spoke.value) } : undefined;
  if (seat === null) return { words: text.onceMore, tone: "plain" };
  if (spoke.kind === "bankrupt") return undefined;
  return { words: text.spokes[spoke.kind], tone: spoke.kind === "free_play" ? "good" : "plain" };
}
