// The question of each phase.

import { el } from "../dom.js";
import { icon } from "../scene/icons.js";
import {
  choice,
  courseCard,
  gather,
  poseTask,
  shop,
  spinButton,
  ware,
} from "../sea/dock/prompt.js";
import { inRow } from "../text/counting.js";
import { text } from "../text/post.js";
import { text as shared } from "../text/sea.js";
import { describeRoutes, LANES } from "./outlook.js";
import { token } from "./tokens.js";

/** @import { Course } from "../sea/contract.js" */
/** @import { Asking as SeaAsking, Prompt as SeaPrompt } from "../sea/dock/prompt.js" */
/** @import { PostGear, PostPlayer, PostPreview, PostSpace, PostView } from "../wire.js" */

/**
 * `gear` is picked from the locker, and not used until a number is taken.
 * @typedef {SeaAsking & { game: PostView, player: PostPlayer, gear: PostGear | null }} Asking
 */

/** @typedef {(asking: Asking) => SeaPrompt} Prompt */

const words = text.prompt;

/** @type {Record<Exclude<PostView["phase"], "over">, Prompt>} */
export const PROMPTS = {
  spin(asking) {
    const spin = asking.answer
      ? spinButton(asking)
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
          el("span", { class: "sea-lane" }, ...reach[lane].map(sight)),
        ],
        shared.prompt.laneLength(reach[lane].length),
      );
      return { card, course };
    });
    return gather(options);
  },

  chandlery(asking) {
    const wares = asking.game.wares.map(({ gear, price, affordable, useful }) =>
      ware(
        asking,
        { kind: "buy", gear },
        {
          mark: token(gear),
          name: text.gear[gear].name,
          does: useful ? text.gear[gear].does : words.tooLate,
          cost: { label: words.buy(gear, price), token: "stamp", price },
          disabled: !affordable || !useful,
        },
      ),
    );
    const [{ spaces, routes }] = asking.game.previews;
    return {
      parts: shop(asking, wares),
      courses: spaces > 0 ? [{ tone: "first", label: String(spaces), routes }] : [],
    };
  },

  task(asking) {
    const { stamps, ...task } = asking.game.task ?? { id: null, text: "", stamps: 0 };
    return poseTask(asking, task, [
      choice(
        asking,
        { kind: "task", done: true },
        { class: "primary" },
        shared.prompt.done(stamps),
      ),
      choice(asking, { kind: "task", done: false }, { class: "quiet" }, words.notDone),
    ]);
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
  const causes = [
    gear && words.with(gear),
    player.pull && text.pulls[player.pull],
    player.head_start && words.headStart(player.head_start),
  ];
  const head = [
    el("span", { class: "visually-hidden" }, `${words.sail(spaces)} `),
    el("b", { class: "post-number", "aria-hidden": "true" }, course.label),
    `${(game.spun === game.wake ? words.either : words.take[take])(number)} `,
    el("small", {}, `${inRow(causes.flatMap((cause) => cause || []))} `),
  ];
  const foot = leaves === null ? words.afterSpin : words.leaves(leaves);
  const outlook = describeRoutes(routes);
  return { card: courseCard(asking, { kind: "sail", take }, course, head, outlook, foot), course };
}

/** @param {PostSpace} space */
const sight = (space) => (space === "island" ? icon("stamp") : token(space));
