import { el } from "../dom.js";
import { createPlayback } from "../playback.js";
import { createRoster } from "../scene/roster.js";
import { createChart } from "./chart/chart.js";
import { boxOf, largestGap } from "./chart/geometry.js";
import { createDock } from "./dock/dock.js";
import { createHelm } from "./helm.js";
import { createInstruments } from "./instruments.js";
import { createResults } from "./results.js";
import { createTable } from "./table.js";
import { createVote } from "./vote.js";

/** @import { Update, Screen, Stage } from "../games.js" */
/** @import { SeatId } from "../wire.js" */
/** @import { Play, Race, SeaView, Tally } from "./contract.js" */

/**
 * The chart fills the screen, and everything else lies over it.
 * @template {SeaView} View
 * @param {Stage} stage
 * @param {Race<View>} race
 * @returns {Screen<View>}
 */
export function createSeaScreen(stage, race) {
  const chart = createChart(stage, race.charting, (place, game) => play.explain(place, game));
  const dock = createDock(stage, chart);
  const roster = createRoster({ token: race.token });
  /** @type {Map<SeatId, Tally<View>>} */
  const tallies = new Map();
  const table = createTable(race.seating, (seat) => tallyOf(seat).element);
  const helm = createHelm(stage);
  const vote = createVote(stage, race.results.words.placing);
  const instruments = createInstruments(stage, chart.showWhole);
  /** @type {Play<View>} */
  const play = race.createPlay({
    ...{ stage, chart, dock, helm, showScores },
    edgeOf: (seat) => table.placeOf(seat)?.turns,
    purseOf: (seat) => table.placeOf(seat)?.boat ?? roster.anchor(seat),
  });
  /** The part of the chart that nothing but a table's dock ever covers. */
  const porthole = el("div", { class: "sea-porthole" }, vote.notice);
  const foreground = el("div", { class: "sea-foreground" }, ...(play.overlays ?? []));
  const tray = el("div", { class: "sea-tray sea-facing" }, dock.element);
  const scene = el(
    "div",
    { class: "sea-race" },
    ...[chart.element, foreground, porthole, helm.element, roster.element, table.element, tray],
    el("div", { class: "sea-tools" }, play.tool, ...instruments.elements, vote.opener),
  );
  const element = el("div", { class: `sea ${race.name}` }, scene);
  /** @type {Update<View> | undefined} What is on screen, which may be behind the room. */
  let shown;
  /** @type {Update<View> | undefined} Whose scores are on screen, which may be part of a move ahead. */
  let scored;
  /** @type {ReturnType<typeof createResults<View>> | undefined} */
  let results;

  /** @param {SeatId} seat */
  function tallyOf(seat) {
    const tally = tallies.get(seat) ?? play.createTally(seat);
    tallies.set(seat, tally);
    return tally;
  }

  /** @param {Update<View>} latest */
  function show(latest) {
    shown = scored = latest;
    const { game, room } = latest;
    if (game.phase === "over") {
      results ??= createResults(stage, race);
      if (scene.parentNode) scene.replaceWith(results.element);
      return results.update(latest);
    }
    scene.dataset.phase = game.phase;
    chart.update(game, room);
    instruments.update(game);
    helm.stow(race.wheelOf(game));
    play.draw(latest);
    arrange(true);
  }

  /** @param {Update<View>} latest */
  function showScores(latest) {
    scored = latest;
    const { game, room, you } = latest;
    const active = shown?.game.turn ?? null;
    const away = game.ranking.filter((seat) => !table.placeOf(seat)).sort((a, b) => a - b);
    const rows = away.map((seat) => ({
      seat,
      score: race.scoreOf(game, seat),
      active: seat === active,
      ...play.rowOf(game, seat),
    }));
    roster.element.hidden = rows.length === 0;
    roster.update({ room, you, rows });
    for (const seat of game.ranking.filter(table.placeOf)) tallyOf(seat).update(game);
    table.highlight(active);
  }

  /** Fits everything to the screen, the seats and the player on turn. @param {boolean} glide */
  function arrange(glide) {
    if (!shown || results) return;
    const { game, room, you } = shown;
    const size = { width: scene.clientWidth, height: scene.clientHeight };
    const seats = room.seats.filter(({ id }) => you.seats.includes(id) && game.players[id]);
    table.arrange(seats, size);
    showScores(scored ?? shown);
    const { turns = 0, along = 0.5 } = table.placeOf(game.turn) ?? {};
    scene.dataset.edges = table.edges().join(" ");
    scene.classList.toggle("at-table", seats.length > 1);
    Object.assign(tray.dataset, { turns, along });
    setProperties(scene, { turns, along });
    setProperties(scene, size, "px");
    const open = boxOf(porthole, scene);
    const clear = dock.element.offsetHeight ? largestGap(open, boxOf(dock.element, scene)) : open;
    chart.setTall(size.height > size.width);
    chart.setClear(clear, glide);
    const centre = { x: clear.left + clear.width / 2, y: clear.top + clear.height / 2 };
    const [across, down] = turns % 2 ? [clear.height, clear.width] : [clear.width, clear.height];
    const spot = (stage.tv && chart.middle()) || centre;
    setProperties(helm.element, { ...spot, space: Math.min(across, down) }, "px");
    setProperties(foreground, { ...centre, across, down }, "px");
  }

  const playback = createPlayback(stage, { moves: race.moves, draw: show, actOut: play.actOut });
  // The vote to end does not wait for a boat to finish sailing.
  const voting = createPlayback(stage, { moves: [], draw: vote.update });
  const resizes = new ResizeObserver((changes) =>
    arrange(changes.every(({ target }) => target !== scene)),
  );
  for (const part of [scene, porthole, dock.element]) resizes.observe(part);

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
