import { el, setText, svg } from "../../dom.js";
import { line, ring } from "../../scene/paper.js";
import { text } from "../../text/post.js";
import { tokenShapes } from "../tokens.js";
import { createBoats } from "./boats.js";
import { createCamera } from "./camera.js";
import { curve } from "./geometry.js";
import { layOut } from "./layout.js";
import { drawScenery, placed } from "./scenery.js";

/** @import { Stage } from "../../games.js" */
/** @import { PostPosition, PostRoute, PostSpace, PostView, RoomView, SeatId } from "../../wire.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Layout } from "./layout.js" */

/**
 * One choice, as it is drawn on the chart and on its button.
 * @typedef {{ tone: "first" | "second", label: string, routes: PostRoute[] }} Course
 */

/**
 * The sea chart, with the boats on it and the courses that they might take.
 * @param {Stage} stage
 * @param {(line: string) => void} explain Told what a tapped space is.
 */
export function createChart(stage, explain) {
  const [scenery, trails, spaces, parcels] = [svg("g"), svg("g"), svg("g"), svg("g")];
  const paper = svg("svg", { class: "post-paper" }, scenery, trails, spaces, parcels);
  const pins = el("div", { class: "post-pins" });
  const boats = createBoats();
  const world = el("div", { class: "post-world", "aria-hidden": "true" });
  world.append(paper, boats.element, pins);
  const camera = createCamera(world);
  camera.element.setAttribute("role", "img");

  /** @type {PostView} */
  let game;
  /** @type {Layout} */
  let layout;
  /** @type {SVGElement[]} One for each island, and Last Light's. */
  let prices = [];
  /** @type {Course[]} */
  let courses = [];
  /** @type {PostPosition[]} */
  let subject = [];
  /** @type {Point[]} Where the courses' labels are. */
  let pinned = [];
  let tall = innerHeight > innerWidth;
  let whole = false;

  function draw() {
    layout = layOut(game.chart, tall);
    prices = [...game.island_pay, 0].map(() => svg("text", { class: "post-price", y: 10 }));
    scenery.replaceChildren(...drawScenery(game.chart, layout));
    const lanes = game.chart.reaches.flatMap((reach, number) =>
      /** @type {const} */ (["channel", "coast"]).flatMap((lane) =>
        reach[lane].map((kind, index) =>
          drawSpace(kind, layout.reaches[number][lane][index], kind === "island" && prices[number]),
        ),
      ),
    );
    const buoys = layout.buoys.slice(0, -1).map((point) => drawSpace("buoy", point, false));
    const end = layout.pointOf({ kind: "last_light" });
    const prize = placed(end, ...tokenShapes("island"), prices.at(-1));
    spaces.replaceChildren(...lanes, ...buoys, prize);
  }

  /** @type {(kind: PostSpace | "buoy", point: Point, price: SVGElement | false) => SVGElement} */
  function drawSpace(kind, point, price) {
    const space = placed(point, ...tokenShapes(kind), price);
    space.addEventListener("click", () => explain(text.chart.spaces[kind]));
    return space;
  }

  /** Shows what the islands pay and where parcels float. @param {PostView} now */
  function mark(now) {
    for (const [index, pay] of [...now.island_pay, now.arrival_pay].entries()) {
      setText(prices[index], pay);
    }
    const adrift = now.floating.map((position) => {
      const parcel = svg("g", { class: "post-adrift" }, ...tokenShapes("parcel"));
      return placed(layout.pointOf(position), parcel);
    });
    parcels.replaceChildren(...adrift);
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
        const place = { class: `post-pin ${course.tone}`, "--x": `${x}px`, "--y": `${y}px` };
        pins.append(el("b", place, course.label));
      }
    }
  }

  function aim() {
    const points = [...subject.map(layout.pointOf), ...courses.flatMap(waysOf).flat(), ...pinned];
    camera.look(layout.bounds, whole || points.length === 0 ? null : points);
  }

  return {
    element: camera.element,
    setClear: camera.setClear,
    anchor: boats.anchor,
    mark,
    /** Where the open sea in the middle of the chart is on screen. */
    middle: () => camera.project(layout.middle),

    /** @type {(next: PostView, room: RoomView) => void} */
    update(next, room) {
      // A page that was offline across a rematch is handed a new chart.
      const redraw = JSON.stringify(next.chart) !== JSON.stringify(game?.chart);
      game = next;
      if (redraw) draw();
      mark(game);
      boats.update(game, room, layout);
      const whereabouts = game.ranking.map((seat) =>
        text.chart.boat(stage.nameOf(seat), game.players[seat].spaces_left),
      );
      camera.element.setAttribute("aria-label", text.chart.label(whereabouts));
    },

    /** Draws the mover's choices, and looks at them. @param {Course[]} next */
    plot(next) {
      courses = next;
      subject = game.turn === null ? [] : [game.players[game.turn].position];
      drawCourses();
      aim();
    },

    /** @param {Course["tone"] | null} tone The course to pick out from the others. */
    highlight(tone) {
      world.dataset.highlight = tone ?? "";
    },

    /** Looks at a move that is about to be sailed. @type {(seat: SeatId, way: PostPosition[]) => void} */
    follow(seat, way) {
      const start = boats.positionOf(seat);
      [courses, subject] = [[], start ? [start, ...way] : way];
      drawCourses();
      aim();
    },

    /** @type {(seat: SeatId, to: PostPosition, ms: number) => void} */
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
      draw();
      mark(game);
      boats.moor(layout);
      drawCourses();
      aim();
    },
  };
}
