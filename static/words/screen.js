import { el } from "../dom.js";
import { createPlayback } from "../playback.js";
import { createGuide } from "../scene/guide.js";
import { createDock } from "./controls/dock.js";
import { keepFocus } from "./controls/focus.js";
import { createSeats } from "./controls/seats.js";
import { createHeading } from "./frame/heading.js";
import { onResize } from "./frame/resize.js";
import { createOpening } from "./opening/opening.js";
import { createClues } from "./phrase/clues.js";
import { createLanterns } from "./phrase/lanterns.js";
import { createBell } from "./race/bell.js";
import { createBoats } from "./scores/boats.js";
import { createPayout } from "./scores/payout.js";
import { createPurse } from "./scores/purse.js";
import { createResults } from "./scores/results.js";
import { createScoreboard } from "./scores/scoreboard.js";
import { createStake } from "./scores/stake.js";
import { advice } from "./show/advice.js";
import { createBanner } from "./show/banner.js";
import { createCues } from "./show/cues.js";
import { createEffects } from "./show/effects.js";
import { createNews } from "./show/news.js";
import { keepSecret, untilDue } from "./show/secret.js";
import { createSolver } from "./show/solver.js";
import { complete, turningPoints } from "./view.js";
import { createHelm, createLegend, hasWheel } from "./wheel/helm.js";
import { midSpin } from "./wheel/mid-spin.js";

/** @import { Screen, Stage, Update } from "../games.js" */
/** @import { Timing } from "../playback.js" */
/** @import { WordGame } from "./contract.js" */
/** @import { Shown, WordView } from "./view.js" */

const CRAMPED_HEIGHT = 460;
const LEAST_FEATURE_HEIGHT = 90;
const MOVES = ["spun", "called", "vowel_bought", "turn_began", "bell_won"];

/**
 * A word game's whole screen.
 * @template View
 * @param {Stage} stage
 * @param {WordGame<View>} wordGame
 * @returns {Screen<View>}
 */
export function createWordScreen(stage, wordGame) {
  const { name, words, scoring, wheel, controls, secret } = /** @type {WordGame} */ (wordGame);
  const lifetime = new AbortController();
  const { signal } = lifetime;
  /** @type {Shown<View> | undefined} */
  let shown;

  const seats = createSeats(stage, redraw);
  const heading = createHeading(stage, signal, words);
  const lanterns = createLanterns(stage, signal);
  const clues = createClues(stage);
  const stake = createStake(scoring);
  const purse = createPurse(scoring, words);
  const boats = createBoats(scoring, words);
  const cues = createCues(stage, scoring, { lanterns, stake, purse, boats });
  const own = wordGame.createParts({ stage, signal, lanterns, cues });
  const dock = createDock(stage, signal, { controls, own, lanterns });
  const features = [
    createBell(stage, signal, words, dock.answer),
    createHelm(stage, wheel),
    createLegend(wheel),
    createPayout(stage, scoring),
    ...own.features,
  ];
  const guide = createGuide();
  const news = createNews(stage, words);
  const opening = createOpening(stage, signal, wordGame, redraw);
  const solver = createSolver(stage, scoring, lanterns);
  const scoreboard = createScoreboard(stage, signal, scoring, redraw);
  const results = createResults(stage, scoring);
  const banner = createBanner(stage, words);
  const effects = createEffects(stage, scoring, cues, own.effects);
  // Effects come last, as they measure where the others have put things.
  const parts = [
    ...[heading, lanterns, clues, news, purse, stake, boats, opening, dock, results],
    ...[...features, solver, scoreboard, banner, cues, effects],
  ];

  const centre = el("div", { class: "words-feature" }, ...features.map((part) => part.element));
  const element = el(
    "div",
    { class: `words ${name}` },
    heading.element,
    lanterns.element,
    el("div", { class: "words-clues" }, clues.element, solver.element),
    el("div", { class: "words-tally" }, purse.element, stake.element),
    boats.element,
    el("div", { class: "words-guide" }, guide.element),
    news.element,
    centre,
    seats.element,
    opening.element,
    scoreboard.element,
    dock.element,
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
   * @param {Update<View & WordView>} latest
   * @param {Timing<View & WordView>} timing
   */
  function draw(latest, { held, late }) {
    const spinning = held !== undefined && secret?.dueAt(latest.game) === undefined;
    const { update, blind } = spinning
      ? midSpin(latest, held, controls.midSpin)
      : { update: held && secret ? keepSecret(latest, held, secret) : latest, blind: false };
    stage.setSuspense(held !== undefined);
    element.classList.toggle("blind", blind);
    show(update, spinning, !late && update.events.length > 0);
  }

  /** For a change that is this device's alone. */
  function redraw() {
    if (shown) show({ ...shown, events: [] }, shown.spinning, false);
  }

  /**
   * @param {Update<View & WordView>} update
   * @param {boolean} spinning
   * @param {boolean} live
   */
  function show(update, spinning, live) {
    const { game, you } = update;
    const seat = seats.choose(update);
    const offers = seat === undefined ? [] : (you.actions[seat] ?? []);
    /** @param {string} kind */
    const may = (kind) => offers.includes(kind);
    shown = {
      ...update,
      ...turningPoints(shown?.game, game),
      spinning,
      live,
      seat,
      may,
      teaching: opening.isTeaching(game),
      ranking: scoreboard.isUp(game),
    };

    element.dataset.phase = game.phase;
    element.dataset.step = game.step ?? "";
    element.classList.toggle("playing", game.step !== null);
    element.classList.toggle("racing", game.race !== null || game.starter !== null);
    element.classList.toggle("has-wheel", hasWheel(shown, wheel));
    element.classList.toggle("teaching", shown.teaching);
    element.classList.toggle("ranking", shown.ranking);
    element.classList.toggle("seated", seat !== undefined);
    element.classList.toggle("shared", !seats.element.hidden);
    guide.say(advice(shown, stage.nameOf, { words, scoring }));
    for (const part of parts) part.update(shown);
    if (seat !== undefined) keepFocus(element);
  }

  const playback = createPlayback(stage, { draw, moves: MOVES, ...untilDue(secret) });
  signal.addEventListener("abort", playback.stop);
  return {
    element,
    update: (update) => playback.add({ ...update, game: complete(update.game) }),
    showsThroughPause: (game) => complete(game).step === "reveal" && !shown?.spinning,
    destroy: () => lifetime.abort(),
  };
}
