// The question before the player on turn. Everyone sees it, and for that player it is buttons.

import { el } from "../../dom.js";
import { icon } from "../../scene/icons.js";
import { text } from "../../text/post.js";
import { token } from "../tokens.js";
import { describeRoutes, LANES } from "./outlook.js";

/** @import { Attributes, Child } from "../../dom.js" */
/** @import { PostAction, PostGear, PostPlayer, PostPreview, PostSpace, PostView } from "../../wire.js" */
/** @import { Course } from "../chart/chart.js" */

/**
 * @typedef {object} Asking
 * @property {PostView} game
 * @property {PostPlayer} player
 * @property {PostGear | null} gear Picked from the locker, and not used until a number is taken.
 * @property {((action: PostAction) => void) | null} answer Null for those who only watch.
 * @property {(tone: Course["tone"] | null) => void} highlight
 */

/** @typedef {(asking: Asking) => { parts: HTMLElement[], courses: Course[] }} Prompt */

const words = text.prompt;

/** @type {Record<Exclude<PostView["phase"], "over">, Prompt>} */
export const PROMPTS = {
  spin(asking) {
    const spin = asking.answer
      ? choice(asking, { kind: "spin" }, { class: "primary post-spin" }, words.spin)
      : el("p", { class: "post-unspun" }, words.unspun);
    // The wake cannot be taken before the spin, but it is there to be weighed.
    const wake = numberOption({ ...asking, answer: null }, asking.game.previews[0]);
    return { parts: [spin, wake.card], courses: [wake.course] };
  },

  sail(asking) {
    const { game, gear } = asking;
    const previews = game.previews.filter((preview) => preview.gear === gear);
    const different = previews.slice(0, game.spun === game.wake ? 1 : 2);
    return gather(different.map((preview) => numberOption(asking, preview)));
  },

  lane(asking) {
    const { game, player } = asking;
    const reach = game.chart.reaches["reach" in player.position ? player.position.reach : 0];
    const options = LANES.map((lane) => {
      const routes = game.previews[0].routes.filter((route) => route.lanes[0] === lane);
      /** @type {Course} */
      const course = {
        tone: lane === "channel" ? "first" : "second",
        label: text.lanes[lane],
        routes,
      };
      const card = courseCard(
        asking,
        { kind: "lane", lane },
        course,
        [`${course.label} `],
        [
          ...describeRoutes(routes, 1),
          el("span", { class: "post-lane" }, ...reach[lane].map(sight)),
        ],
        words.laneLength(reach[lane].length),
      );
      return { card, course };
    });
    return gather(options);
  },

  chandlery(asking) {
    const wares = asking.game.wares.map(({ gear, price, affordable, useful }) =>
      choice(
        asking,
        { kind: "buy", gear },
        { class: "post-ware", disabled: !affordable || !useful },
        token(gear),
        el("span", { class: "visually-hidden" }, `${words.buy(gear, price)} `),
        el("b", { "aria-hidden": "true" }, text.gear[gear].name),
        el("span", { class: "post-cost", "aria-hidden": "true" }, icon("stamp"), String(price)),
        el("small", {}, useful ? text.gear[gear].does : words.tooLate),
      ),
    );
    const leave = { class: "quiet post-wide" };
    const decline = asking.answer && choice(asking, { kind: "decline" }, leave, words.decline);
    const [{ spaces, routes }] = asking.game.previews;
    return {
      parts: decline ? [...wares, decline] : wares,
      courses: spaces > 0 ? [{ tone: "first", label: String(spaces), routes }] : [],
    };
  },

  task(asking) {
    const { text: task = "", stamps = 0 } = asking.game.task ?? {};
    const card = el("p", { class: "post-task paper" }, token("gathering"), task);
    const answers = [
      choice(asking, { kind: "task", done: true }, { class: "primary" }, words.done(stamps)),
      choice(asking, { kind: "task", done: false }, { class: "quiet" }, words.notDone),
    ];
    return { parts: asking.answer ? [card, ...answers] : [card], courses: [] };
  },
};

/** @type {(asking: Asking, preview: PostPreview) => { card: HTMLElement, course: Course }} */
function numberOption(asking, { spaces, leaves, routes, ...preview }) {
  const { game, player } = asking;
  const take = preview.take ?? "wake";
  const number = (take === "spun" && game.spun) || game.wake;
  /** @type {Course} */
  const course = { tone: take === "spun" ? "first" : "second", label: String(spaces), routes };
  const gear = preview.gear ?? game.used;
  const causes = [gear && words.with(gear), player.pull && text.pulls[player.pull]];
  const head = [
    el("span", { class: "visually-hidden" }, `${words.sail(spaces)} `),
    el("b", { class: "post-number", "aria-hidden": "true" }, course.label),
    `${(game.spun === game.wake ? words.either : words.take[take])(number)} `,
    el("small", {}, `${causes.filter(Boolean).join(", ")} `),
  ];
  const foot = leaves === null ? words.afterSpin : words.leaves(leaves);
  const outlook = describeRoutes(routes);
  return { card: courseCard(asking, { kind: "sail", take }, course, head, outlook, foot), course };
}

/** @param {{ card: HTMLElement, course: Course }[]} options */
function gather(options) {
  return { parts: options.map(({ card }) => card), courses: options.map(({ course }) => course) };
}

/** @param {PostSpace} space */
const sight = (space) => (space === "island" ? icon("stamp") : token(space));

/** @type {(asking: Asking, action: PostAction, attributes: Attributes, ...children: Child[]) => HTMLElement} */
function choice({ answer }, action, attributes, ...children) {
  if (!answer) return el("div", attributes, ...children);
  return el(
    "button",
    { type: "button", onclick: () => answer(action), ...attributes },
    ...children,
  );
}

/** @type {(asking: Asking, action: PostAction, course: Course, head: Child[], outlook: Child[], foot: string) => HTMLElement} */
function courseCard(asking, action, { tone }, head, outlook, foot) {
  const unlight = () => asking.highlight(null);
  return choice(
    asking,
    action,
    {
      class: `post-course ${tone}${asking.answer ? " paper" : ""}`,
      onpointermove: () => asking.highlight(tone),
      onpointerleave: unlight,
      onkeyup: () => asking.highlight(tone),
      onblur: unlight,
    },
    el("span", { class: "post-course-head" }, ...head),
    ...outlook,
    el("small", { class: "post-course-foot" }, foot),
  );
}
