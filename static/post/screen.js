import { el } from "../dom.js";
import { createPlayback } from "../playback.js";
import { createRoster } from "../scene/roster.js";
import { createWheel } from "../scene/wheel.js";
import { text } from "../text/post.js";
import { createChart } from "./chart/chart.js";
import { boxOf, largestGap } from "./chart/geometry.js";
import { createDock } from "./dock/dock.js";
import { createInstruments } from "./instruments.js";
import { narrate } from "./narration.js";
import { createResults } from "./results.js";
import { createTable, describeHold } from "./table.js";
import { createVote } from "./vote.js";

/** @import { Update, Screen, Stage } from "../games.js" */
/** @import { PostEvent, PostView } from "../wire.js" */
/** @import { Props } from "./narration.js" */

/** The events that answer a prompt. Any other leaves the prompt where it is. */
const ANSWERS = ["spun", "gear_used", "set_sail", "moved", "bought", "task_answered"];
const PENNANTS = /** @type {const} */ (["paper", "coral", "glass", "lantern"]);

/**
 * The chart fills the screen, and everything else lies over it.
 * @param {Stage} stage
 * @returns {Screen<PostView>}
 */
export function createScreen(stage) {
  const chart = createChart(stage, (line) => dock.say(line));
  const dock = createDock(stage, chart);
  const roster = createRoster({ token: "stamp" });
  const table = createTable();
  const wheel = createWheel();
  const vote = createVote(stage);
  const instruments = createInstruments(stage, chart.showWhole);
  /** The part of the chart that nothing but a table's dock ever covers. */
  const porthole = el("div", { class: "post-porthole" }, vote.notice);
  const helm = el("div", { class: "post-helm", hidden: true }, wheel.element);
  const tray = el("div", { class: "post-tray post-facing" }, dock.element);
  const race = el(
    "div",
    { class: "post-race" },
    ...[chart.element, porthole, helm, roster.element, table.element, tray],
    el("div", { class: "post-tools" }, ...instruments.elements, vote.opener),
  );
  const element = el("div", { class: "post" }, race);
  /** @type {Update<PostView> | undefined} What is on screen, which may be behind the room. */
  let shown;
  /** @type {ReturnType<typeof createResults> | undefined} */
  let results;

  /** @param {Update<PostView>} latest */
  function show(latest) {
    shown = latest;
    const { game, room } = latest;
    if (game.phase === "over") {
      results ??= createResults(stage);
      if (race.parentNode) race.replaceWith(results.element);
      return results.update(latest);
    }
    chart.update(game, room);
    instruments.update(game);
    dock.update(latest);
    wheel.setSpokes(
      game.wheel.map((number, spoke) => ({
        label: String(number),
        tone: PENNANTS[spoke % PENNANTS.length],
      })),
    );
    wheel.rest(null);
    // Nobody can touch a TV, so it draws back between turns, with the wheel waiting mid-chart.
    const waiting = stage.tv && game.phase === "spin";
    if (stage.tv) chart.showWhole(waiting);
    helm.hidden = !waiting;
    arrange(true);
  }

  /** @param {Update<PostView>} latest */
  function showScores(latest) {
    const { game, room, you } = latest;
    const active = shown?.game.turn ?? null;
    const away = game.ranking.filter((seat) => !table.placeOf(seat)).sort((a, b) => a - b);
    const rows = away.map((seat) => {
      const player = game.players[seat];
      return {
        seat,
        score: player.stamps,
        note: text.aside(describeHold(player)),
        active: seat === active,
      };
    });
    roster.element.hidden = rows.length === 0;
    roster.update({ room, you, rows });
    table.update(latest, active);
  }

  /** Fits everything to the screen, the seats and the player on turn. @param {boolean} glide */
  function arrange(glide) {
    if (!shown || results) return;
    const { game, room, you } = shown;
    const size = { width: race.clientWidth, height: race.clientHeight };
    const seats = room.seats.filter(({ id }) => you.seats.includes(id) && game.players[id]);
    table.arrange(seats, size);
    showScores(shown);
    const { turns = 0, along = 0.5 } = table.placeOf(game.turn) ?? {};
    race.dataset.seats = String(seats.length);
    race.classList.toggle("at-table", seats.length > 1);
    tray.dataset.turns = String(turns);
    setProperties(race, { turns, along });
    setProperties(race, size, "px");
    const clear = largestGap(boxOf(porthole, race), boxOf(dock.element, race));
    chart.setTall(size.height > size.width);
    chart.setClear(clear, glide);
    const centre = { x: clear.left + clear.width / 2, y: clear.top + clear.height / 2 };
    const space = Math.min(clear.width, clear.height);
    setProperties(helm, { ...(stage.tv ? chart.middle() : centre), space }, "px");
  }

  /** @type {Props} */
  const props = {
    stage,
    chart,
    say: dock.say,
    setWake: instruments.setWake,
    showScores,
    purseOf: (seat) => table.placeOf(seat)?.boat ?? roster.anchor(seat),
    async spin(spoke, ms) {
      helm.hidden = false;
      stage.setSuspense(true);
      await wheel.spinTo(spoke, ms);
      stage.setSuspense(false);
    },
  };

  /** Takes the answered question away, and brings the boat's way into view. @param {PostEvent[]} events */
  function makeWayFor(events) {
    if (!events.some(({ kind }) => ANSWERS.includes(kind))) return;
    helm.hidden = true;
    dock.clear();
    const steps = events.flatMap((event) => (event.kind === "moved" ? [event] : []));
    const way = steps.map(({ to }) => to);
    if (steps.length > 0) chart.follow(steps[0].seat, way);
  }

  const playback = createPlayback(stage, {
    moves: ANSWERS,
    draw: show,
    async actOut(event, beat) {
      const events = /** @type {PostEvent[]} */ (beat.update.events);
      if (event === events[0] && beat.span(1) > 0) makeWayFor(events);
      await narrate(/** @type {PostEvent} */ (event), beat, props);
    },
  });
  // The vote to end does not wait for a boat to finish sailing.
  const voting = createPlayback(stage, { moves: [], draw: vote.update });
  const resizes = new ResizeObserver((changes) =>
    arrange(changes.every(({ target }) => target !== race)),
  );
  for (const part of [race, porthole, dock.element]) resizes.observe(part);

  return {
    element,
    update(latest) {
      voting.add(latest);
      playback.add(latest);
    },
    destroy() {
      playback.stop();
      voting.stop();
      resizes.disconnect();
      instruments.destroy();
      vote.destroy();
    },
  };
}

/** @type {(element: HTMLElement, values: Record<string, number>, unit?: string) => void} */
function setProperties(element, values, unit = "") {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, value + unit);
  }
}
