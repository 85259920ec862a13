import { el, svg } from "../../dom.js";
import { line, ring } from "../../scene/paper.js";
import { text } from "../../text/sea.js";
import { createBoats } from "./boats.js";
import { createCamera } from "./camera.js";
import { bearing, curve } from "./geometry.js";
import { layOut } from "./layout.js";
import { placed } from "./scenery.js";

/** @import { Stage } from "../../games.js" */
/** @import { RoomView, SeatId } from "../../wire.js" */
/** @import { Charting, Course, Place, SeaView } from "../contract.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Layout, Plan } from "./layout.js" */

/** However small a space's drawing, a tap this near is meant for it. */
const TAP_RADIUS = 30;

/**
 * The sea chart, with the boats on it and the courses that they might take.
 * @template {SeaView} View
 * @param {Stage} stage
 * @param {Charting<View>} charting
 * @param {(place: Place, game: View) => void} explain Told which space was tapped.
 */
export function createChart(stage, charting, explain) {
  const [scenery, trails, spaces] = [svg("g"), svg("g"), svg("g")];
  const marks = svg("g", { class: "sea-marks" });
  const paper = svg("svg", { class: "sea-paper" }, scenery, trails, spaces, marks);
  const pins = el("div", { class: "sea-pins" });
  const boats = createBoats();
  const world = el("div", { class: "sea-world", "aria-hidden": "true" });
  world.append(paper, boats.element, pins);
  const camera = createCamera(world, charting.zoom);
  camera.element.setAttribute("role", "img");

  /** @type {View} */
  let game;
  /** @type {Layout} */
  let layout;
  /** @type {Course[]} */
  let courses = [];
  /** @type {Place[]} */
  let subject = [];
  /** @type {Point[]} Where the courses' labels are. */
  let pinned = [];
  let tall = innerHeight > innerWidth;
  let whole = false;

  /** Draws what has changed of the sheet, its spaces and whatever lies on them. @param {View} next */
  function mark(next) {
    const plan = charting.planOf(next);
    // A page that was offline across a rematch is handed a new chart.
    const isNew = plan.seed !== layout?.seed || tall !== layout.tall;
    const hasChanged = isNew || JSON.stringify(next.chart) !== JSON.stringify(game.chart);
    game = next;
    if (isNew) {
      layout = layOut(plan, tall);
      scenery.replaceChildren(...charting.drawScenery(game, layout));
    }
    if (hasChanged) spaces.replaceChildren(...placesOf(plan).map(drawSpace));
    marks.replaceChildren(...charting.drawMarks(game, layout));
  }

  /** @param {Place} place */
  function drawSpace(place) {
    const way = place.kind === "lane" && layout.laneOf(place.reach, place.lane).slice(place.index);
    const shapes = charting.drawSpace(place, game, way ? bearing(way[0], way[2]) : 0);
    const target = svg("circle", { r: TAP_RADIUS, fill: "transparent" });
    const space = placed(layout.pointOf(place), target, ...shapes);
    space.classList.add("sea-space");
    space.addEventListener("click", () => explain(place, game));
    return space;
  }

  /** @param {Course} course */
  function waysOf(course) {
    const start = game.turn === null ? undefined : game.players[game.turn].position;
    return start ? course.routes.map((route) => layout.trace(start, route)) : [];
  }

  function drawCourses() {
    // The longer trail goes underneath, so that both can be seen where they run together.
    const longest = (/** @type {Course} */ course) => waysOf(course)[0]?.length ?? 0;
    const ordered = courses.slice().sort((one, other) => longest(other) - longest(one));
    pinned = [];
    trails.replaceChildren();
    pins.replaceChildren();
    for (const [depth, course] of ordered.entries()) {
      for (const way of waysOf(course)) {
        const end = way[way.length - 1];
        const ringed = `${curve(way)}${ring(end.x, end.y, 32)}`;
        const stroke = { class: course.tone, stroke: "var(--tone)" };
        trails.append(line(ringed, "paper", depth ? 5 : 10, stroke));
        const { x, y } = layout.clearSpot(end, course.label.length > 2 ? 72 : 52, pinned);
        pinned.push({ x, y });
        const place = { class: `sea-pin ${course.tone}`, "--x": `${x}px`, "--y": `${y}px` };
        pins.append(el("b", place, course.label));
      }
    }
  }

  function aim() {
    const points = [...subject.map(layout.pointOf), ...courses.flatMap(waysOf).flat(), ...pinned];
    camera.look(layout.bounds, whole || points.length === 0 ? null : points);
  }

  /** @type {(choices: Course[], places: Place[]) => void} */
  function look(choices, places) {
    [courses, subject] = [choices, places];
    drawCourses();
    aim();
  }

  return {
    element: camera.element,
    setClear: camera.setClear,
    anchor: boats.anchor,
    mark,
    /** Where the open sea in the middle of the chart is on screen, while all of it is shown. */
    middle: () => (whole ? camera.project(layout.middle) : undefined),

    /** @type {(next: View, room: RoomView) => void} */
    update(next, room) {
      mark(next);
      boats.update(game, room, layout);
      const whereabouts = game.ranking.map((seat) =>
        text.chart.boat(stage.nameOf(seat), game.players[seat].spaces_left),
      );
      camera.element.setAttribute("aria-label", text.chart.label(whereabouts));
    },

    /** Draws the mover's choices, and looks at them. @param {Course[]} next */
    plot: (next) => look(next, game.turn === null ? [] : [game.players[game.turn].position]),

    /** Looks at some places, or with none at the whole chart. @param {Place[]} places */
    lookAt: (places) => look([], places),

    /** @param {Course["tone"] | null} tone The course to pick out from the others. */
    highlight(tone) {
      world.dataset.highlight = tone ?? "";
    },

    /** Looks at a move that is about to be sailed. @type {(seat: SeatId, way: Place[]) => void} */
    follow(seat, way) {
      const start = boats.positionOf(seat);
      look([], start ? [start, ...way] : way);
    },

    /** @type {(seat: SeatId, to: Place, ms: number) => void} */
    sail: (seat, to, ms) => boats.sail(seat, to, ms, layout),

    /** @param {boolean} wanted */
    showWhole(wanted) {
      whole = wanted;
      if (layout) aim();
    },

    /** @param {boolean} upright */
    setTall(upright) {
      tall = upright;
      if (!layout || layout.tall === tall) return;
      mark(game);
      boats.moor(layout);
      drawCourses();
      aim();
    },
  };
}

/** @type {(plan: Plan) => Place[]} */
function placesOf({ reaches, lanes }) {
  /** @type {(reach: number, length: "short" | "long") => Place[]} */
  const along = (reach, length) =>
    reaches[reach][length].map((_, index) => ({ kind: "lane", reach, lane: lanes[length], index }));
  /** @type {(reach: number) => Place[]} */
  const across = (reach) => [
    { kind: "buoy", reach },
    ...along(reach, "short"),
    ...along(reach, "long"),
  ];
  return [...reaches.flatMap((_, reach) => across(reach)), { kind: "last_light" }];
}
