import { onDemand } from "../fetch-later.js";
import { text } from "../text/quaylight.js";
import { text as common } from "../text/words.js";
import { createLaterPart } from "../words/later-part.js";
import { createWordScreen } from "../words/screen.js";
import { settings } from "../words/settings.js";
import { onePerSide } from "../words/sides.js";
import { advice } from "./advice.js";
import { controls } from "./controls.js";
import { createEffects } from "./effects.js";
import { lesson } from "./lesson.js";
import { createLighthouse } from "./lighthouse/lighthouse.js";
import { moreSettings } from "./more-settings.js";
import { hasFinale, hasOwnOrder } from "./plan.js";
import { createBeat } from "./regatta/beat.js";
import { createOwnPick } from "./regatta/pick.js";
import { createSpyglass } from "./round/spyglass.js";
import { wheel } from "./round/wheel.js";
import { scoring } from "./scoring.js";

/** @import { GameModule } from "../games.js" */
/** @import { QuaylightEvent, QuaylightView } from "../wire.js" */
/** @import { Headline, WordGame } from "../words/contract.js" */
/** @typedef {import("../words/view.js").Shown<QuaylightView>} Shown */

/** @type {() => Promise<typeof import("./lookout/flotilla.js")>} */
const loadFlotilla = onDemand("quaylight/lookout/flotilla.js", "quaylight/lookout/flotilla.css");

/** @type {GameModule<QuaylightView>} */
export default {
  mount: (stage) => createWordScreen(stage, quaylight),
  howToPlay: text.howToPlay,
  refusals: { ...common.refusals, ...text.refusals },
  usesPuzzles: true,
  settings: {
    ...settings,
    rounds: {
      ...settings.rounds,
      applies: (room) => room.settings.parts === null && settings.rounds.applies(room),
    },
  },
  moreSettings,
  hasFinale,
};

/** @type {WordGame<QuaylightView>} */
const quaylight = {
  name: "quaylight",
  words: {
    race: text.race,
    over: text.over,
    hasOwnOrder,
    parts: text.phases,
    phase: (shown) => text.phase(shown.game, hasOwnOrder(shown)),
    hasFinaleAhead: ({ game, room }) => game.phase !== "lighthouse" && hasFinale(room),
    events: text.events,
    uncaptioned: ["acted"],
    turningPoints: ["hung", "beat_ended", "revealed"],
    bell(game) {
      const { lookout, race, playing } = game;
      const racers = (race?.contenders ?? playing).filter((seat) => !race?.out.includes(seat));
      return text.missesLeft(lookout?.misses_left ?? 0, onePerSide(game, racers).length);
    },
    advice,
    headline,
  },
  scoring,
  wheel,
  controls,
  lesson,
  createParts(kit) {
    const ownPick = createOwnPick();
    const flotilla = createLaterPart(
      ({ room }) => room.settings.open_lookouts,
      async () => (await loadFlotilla()).createFlotilla(kit.stage),
    );
    return {
      features: [createBeat(), createLighthouse(), flotilla],
      controls: [createSpyglass(kit), ownPick],
      effects: createEffects(kit),
      onAct: ownPick.remember,
    };
  },
};

const TONES = /** @type {const} */ ({
  squall: "bad",
  drift: "plain",
  spyglass: undefined,
  high_tide: "good",
});

/** @type {(event: QuaylightEvent) => Headline | undefined} */
function headline(event) {
  if (event.kind === "hung") return { words: text.banner(event.phase, event.round) };
  if (event.kind !== "spun" || event.spoke.kind === "pearls") return undefined;
  return { words: text.spokes[event.spoke.kind], tone: TONES[event.spoke.kind] };
}
