import { el } from "../dom.js";
import { onDemand } from "../fetch-later.js";
import { createPlayback } from "../playback.js";
import { createGuide } from "../scene/guide.js";
import { createDock } from "./controls/dock.js";
import { keepFocus } from "./controls/focus.js";
import { createSeats } from "./controls/seats.js";
import { createDeskOpener } from "./desk/opener.js";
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
import { playersAsSides } from "./sides.js";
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

/** @type {() => Promise<typeof import("./teams/teams.js")>} */
const loadTeams = onDemand("words/teams/teams.js", "words/teams/teams.css");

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
  /** @type {typeof import("./teams/teams.js") | undefined} */
  let teams;
  /** @type {Promise<unknown> | undefined} */
  let teamsComing;

  const seats = createSeats(stage, redraw);
  const desk = createDeskOpener(stage, wordGame);
  const heading = createHeading(stage, signal, words, desk.opener);
  const lanterns = createLanterns(stage, signal);
  const clues = createClues(stage);
  const stake = createStake(scoring);
  const purse = createPurse(scoring, words);
  const boats = createBoats(scoring, words);
  const cues = createCues(stage, scoring, { lanterns, stake, purse, boats });
  const own = wordGame.createParts({ stage, signal, lanterns, cues });
  const dock = createDock(stage, signal, { controls, own, lanterns });
  dock.element.append(desk.element);
  const features = [
    createBell(stage, signal, words, dock.answer),
    createHelm(stage, wheel),
    createLegend(wheel),
    createPayout(scoring),
    ...own.features,
  ];
  const guide = createGuide();
  const news = createNews(stage, words, scoring);
  const opening = createOpening(stage, signal, wordGame, redraw);
  const solver = createSolver(stage, scoring, lanterns);
  const scoreboard = createScoreboard(stage, signal, scoring, redraw);
  const results = createResults(stage, signal, wordGame);
  const banner = createBanner(stage, words, scoring);
  const effects = createEffects(stage, scoring, cues, own.effects);
  // Effects come last, as they measure where the others have put things.
  const parts = [
    ...[desk, heading, lanterns, clues, news, purse, stake, boats, opening, dock, results],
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
  onResize(heading.element, signal, (height) =>
    element.style.setProperty("--heading", `${height}px`),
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
    show(update, { spinning, held: held !== undefined, live: !late && update.events.length > 0 });
  }

  /** For a change that is this device's alone. */
  function redraw() {
    if (shown) show({ ...shown, events: [] }, { ...shown, live: false });
  }

  /**
   * @param {Update<View & WordView>} update
   * @param {Pick<Shown, "spinning" | "held" | "live">} moment
   */
  function show(update, { spinning, held, live }) {
    const { game, room, you } = update;
    const seat = seats.choose(update);
    const offers = seat === undefined ? [] : (you.actions[seat] ?? []);
    /** @param {string} kind */
    const may = (kind) => offers.includes(kind);
    shown = {
      ...update,
      ...turningPoints(shown, update),
      spinning,
      held,
      live,
      seat,
      may,
      sides: teams?.teamsAsSides(game, room, stage.nameOf) ?? playersAsSides(room, stage.nameOf),
      presenting: you.seats.some((own) => own === room.presenter),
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
    element.classList.toggle("seated", seat !== undefined || shown.presenting);
    element.classList.toggle("only-presenting", seat === undefined && shown.presenting);
    element.classList.toggle("shared", !seats.element.hidden);
    guide.say(advice(shown, stage.nameOf, { words, scoring }, teams?.teamAdvice));
    for (const part of parts) part.update(shown);
    if (seat !== undefined) keepFocus(element);
  }

  const playback = createPlayback(stage, { draw, moves: MOVES, ...untilDue(secret) });
  signal.addEventListener("abort", playback.stop);

  /** If this fails, the game is still played, with a boat for each team's first player. */
  async function fetchTeams() {
    teams = await loadTeams();
    boats.showCrews(teams.createCrews(scoring, stage.nameOf));
  }

  return {
    element,
    update(update) {
      const game = complete(update.game);
      const add = () => playback.add({ ...update, game });
      if (game.teams.length > 0) teamsComing ??= fetchTeams().catch(console.warn);
      if (teamsComing) teamsComing.then(add);
      else add();
    },
    pauseControl: desk.pauseControl,
    showsThroughPause: (game) => complete(game).step === "reveal" && !shown?.spinning,
    destroy: () => lifetime.abort(),
  };
}
