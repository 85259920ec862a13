import { el } from "../dom.js";
import { createGuide } from "../scene/guide.js";
import { text } from "../text/quaylight.js";
import { advice } from "./advice.js";
import { createBallot } from "./ballot.js";
import { createBanner } from "./banner.js";
import { createBeat } from "./beat.js";
import { createBell } from "./bell.js";
import { createBoats } from "./boats.js";
import { createClues } from "./clues.js";
import { createControls } from "./controls.js";
import { createEffects } from "./effects.js";
import { keepFocus } from "./focus.js";
import { createHeading } from "./heading.js";
import { createHelm, createLegend } from "./helm.js";
import { createLanterns } from "./lanterns.js";
import { createLighthouse } from "./lighthouse.js";
import { createNews } from "./news.js";
import { createPayout } from "./payout.js";
import { createPurse } from "./purse.js";
import { onResize } from "./resize.js";
import { createResults } from "./results.js";
import { createSeats } from "./seats.js";
import { createStake } from "./stake.js";
import { createSuspense } from "./suspense.js";

/** @import { GameModule, Update, Screen, Stage } from "../games.js" */
/** @import { QuaylightView, SeatId } from "../wire.js" */

/**
 * A moment as this device shows it, which is what every part of the screen is updated with.
 * @typedef {Update<QuaylightView> & Viewpoint} Shown
 * @typedef {object} Viewpoint
 * @property {boolean} spinning The wheel is turning, and its result is held back.
 * @property {SeatId | undefined} seat Whom the controls act for.
 * @property {(kind: string) => boolean} may Whether that seat is offered an action.
 */

const CRAMPED_HEIGHT = 460;
const LEAST_FEATURE_HEIGHT = 90;

/** @type {GameModule<QuaylightView>} */
export default {
  mount,
  howToPlay: text.howToPlay,
  usesPuzzles: true,
  settings: [
    {
      key: "rounds",
      label: text.settings.rounds,
      options: [1, 2, 3, 4].map((value) => ({ value, label: String(value) })),
    },
    {
      key: "timer_seconds",
      label: text.settings.timer,
      options: [30, 45, 60, 90, 120].map((value) => ({
        value,
        label: text.settings.seconds(value),
      })),
    },
  ],
};

/**
 * @param {Stage} stage
 * @returns {Screen<QuaylightView>}
 */
function mount(stage) {
  const lifetime = new AbortController();
  const { signal } = lifetime;

  const suspense = createSuspense(stage, signal, show);
  const seats = createSeats(stage, suspense.repeat);
  const heading = createHeading(stage, signal);
  const lanterns = createLanterns(stage, signal);
  const stake = createStake();
  const purse = createPurse();
  const boats = createBoats();
  const guide = createGuide();
  const banner = createBanner(stage);
  const features = [
    createBell(stage, signal),
    createHelm(stage),
    createLegend(),
    createBeat(stage),
    createLighthouse(),
    createPayout(stage),
  ];
  const clues = createClues(stage);
  const news = createNews(stage);
  const ballot = createBallot(stage);
  const controls = createControls(stage, signal, lanterns);
  const results = createResults(stage);
  const effects = createEffects(stage, { lanterns, stake, purse, boats });
  const parts = [heading, lanterns, clues, news, purse, stake, boats, ballot, controls, results];

  const centre = el(
    "div",
    { class: "quay-feature" },
    ...features.map((feature) => feature.element),
  );
  const element = el(
    "div",
    { class: "quaylight" },
    heading.element,
    lanterns.element,
    clues.element,
    el("div", { class: "quay-tally" }, purse.element, stake.element),
    boats.element,
    el("div", { class: "quay-guide" }, guide.element),
    news.element,
    centre,
    seats.element,
    ballot.element,
    controls.element,
    results.element,
    banner.element,
  );
  // An on-screen keyboard shrinks the stage, which a media query does not see on every phone.
  onResize(element, signal, (height) =>
    element.classList.toggle("cramped", height < CRAMPED_HEIGHT),
  );
  onResize(centre, signal, (height) => {
    centre.style.setProperty("--room", `${height}px`);
    centre.classList.toggle("squeezed", height < LEAST_FEATURE_HEIGHT);
  });

  /**
   * @param {Update<QuaylightView>} moment
   * @param {boolean} spinning
   * @param {boolean} [blind] The page missed the spin's start, so its figures would tell the result.
   */
  function show(moment, spinning, blind = false) {
    const seat = seats.choose(moment);
    const offers = seat === undefined ? [] : (moment.you.actions[seat] ?? []);
    /** @type {Shown} */
    const shown = { ...moment, spinning, seat, may: (kind) => offers.includes(kind) };

    element.dataset.phase = shown.game.phase;
    element.dataset.step = spinning ? "spinning" : (shown.game.step ?? "");
    element.classList.toggle("playing", shown.game.step !== null);
    element.classList.toggle("blind", blind);
    element.classList.toggle("seated", seat !== undefined);
    for (const part of [...parts, ...features, banner, effects]) part.update(shown);
    guide.say(advice(shown, stage));
    if (seat !== undefined) keepFocus(element);
  }

  return { element, update: suspense.receive, destroy: () => lifetime.abort() };
}
