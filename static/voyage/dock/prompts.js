// The question of each phase.

import { el } from "../../dom.js";
import { icon } from "../../scene/icons.js";
import {
  choice,
  courseCard,
  gather,
  poseTask,
  shop,
  spinButton,
  ware,
} from "../../sea/dock/prompt.js";
import { text as shared } from "../../text/sea.js";
import { text } from "../../text/voyage.js";
import { seaEmblem } from "../art/seas.js";
import { token } from "../art/tokens.js";
import { isSame, seasCrossed } from "../chart/places.js";
import { entry } from "../help/entry.js";

/** @import { Course } from "../../sea/contract.js" */
/** @import { Asking, Prompt } from "../../sea/dock/prompt.js" */
/** @import { VoyageAction, VoyageItem, VoyagePlayer, VoyageView, VoyageWay } from "../../wire.js" */

const words = text.prompt;

/** @type {(asking: Asking, game: VoyageView, player: VoyagePlayer) => Prompt} */
export function pose(asking, game, player) {
  const { amounts } = game;
  /** @param {VoyageItem} item */
  const describe = (item) => {
    const { name, brief, does } = text.things[item];
    return { mark: token(item), name, does: (brief ?? does)(amounts) };
  };
  /** @type {(action: VoyageAction, item: VoyageItem, verb: (item: VoyageItem) => string) => HTMLElement} */
  const withItem = (action, item, verb) =>
    ware(asking, action, { ...describe(item), name: verb(item) });
  /** @type {(action: VoyageAction, look: string, words: string, aside?: string | false) => HTMLElement} */
  const answer = (action, look, words, aside) =>
    choice(
      asking,
      action,
      { class: `voyage-answer ${look}` },
      words,
      aside && el("small", {}, ` ${aside}`),
    );

  switch (game.phase) {
    case "spin": {
      if (!asking.answer) return plain(whereabouts(game, player));
      const items = game.usable.map((item) =>
        withItem({ kind: "use_item", item }, item, words.use),
      );
      const locker = el("div", { class: "voyage-locker" }, ...items);
      return plain(spinButton(asking), ...(items.length > 0 ? [locker] : []));
    }
    case "lane":
      return gather(game.ways.map((way) => laneOption(asking, game, player, way)));
    case "chandlery": {
      const wares = game.wares.map(({ item, price, affordable }) =>
        ware(
          asking,
          { kind: "buy", item },
          {
            ...describe(item),
            cost: { label: words.buy(item, price), token: "doubloon", price },
            disabled: !affordable,
          },
        ),
      );
      return plain(...shop(asking, wares));
    }
    case "task": {
      const passes = player.items.filter((item) => item === "shore_pass").slice(0, 1);
      return poseTask(asking, { id: game.task_id, text: game.text }, [
        answer({ kind: "task", choice: "done" }, "primary", shared.prompt.done(amounts.task)),
        answer({ kind: "task", choice: "skip" }, "quiet", words.skip(amounts.skipped_task)),
        ...passes.map((pass) => withItem({ kind: "task", choice: "pass" }, pass, words.use)),
      ]);
    }
    case "customs": {
      const fended = player.fender && words.fended;
      return plain(
        answer({ kind: "customs", choice: "pay" }, "", words.pay(amounts.customs), fended),
        answer({ kind: "customs", choice: "back" }, "", words.back(amounts.setback), fended),
        ...[...new Set(player.items)].map((item) =>
          withItem({ kind: "customs", choice: "item", item }, item, words.handOver),
        ),
      );
    }
    case "knife":
      return plain(
        answer({ kind: "use_item", item: "knife" }, "primary", words.cut, words.use("knife")),
        answer({ kind: "decline" }, "quiet", words.stay),
      );
    default:
      return plain();
  }
}

/** @type {(...parts: HTMLElement[]) => Prompt} */
const plain = (...parts) => ({ parts, courses: [] });

/** The sea that a boat is in. @type {(game: VoyageView, player: VoyagePlayer) => HTMLElement} */
function whereabouts(game, { position }) {
  const { reaches } = game.chart;
  const reach = Math.floor(seasCrossed(position, game));
  const { sea } = reaches[reach];
  const label = entry(
    seaEmblem(sea),
    text.seas[sea].name,
    text.seaNumber(reach + 1, reaches.length),
  );
  return el("div", { class: "voyage-whereabouts", "data-sea": sea }, label);
}

/** @type {(asking: Asking, game: VoyageView, player: VoyagePlayer, way: VoyageWay) => { card: HTMLElement, course: Course }} */
function laneOption(asking, game, { position }, way) {
  const { lane, toll, affordable } = way;
  const reach = seasCrossed(position, game);
  const spaces = game.chart.reaches[reach][lane];
  const stays = isSame(way.to, position);
  // A move that is over has no end to show, so its course is the first half of the lane.
  const to = stays
    ? { kind: /** @type {const} */ ("lane"), reach, lane, index: Math.floor(spaces.length / 2) }
    : way.to;
  /** @type {Course} */
  const course = {
    tone: lane === "short" ? "first" : "second",
    label: text.lanes[lane],
    routes: [{ lanes: [lane], to }],
  };
  const price =
    toll > 0 && el("span", { class: "voyage-toll" }, icon("doubloon"), `${words.toll(toll)} `);
  const card = courseCard(
    asking,
    { kind: "lane", lane },
    course,
    [`${course.label} `, price],
    [!stays && describeEnd(way, game), el("span", { class: "sea-lane" }, ...spaces.map(token))],
    affordable
      ? `${shared.prompt.laneLength(spaces.length)}, ${words.risk[lane]}`
      : words.cannotPay,
  );
  card.toggleAttribute("disabled", !affordable);
  return { card, course };
}

/** @type {(way: VoyageWay, game: VoyageView) => HTMLElement} */
function describeEnd({ to, space, acts }, { amounts }) {
  const end = to.kind === "last_light" ? "light" : space;
  const { name, brief } = text.things[end];
  return el(
    "span",
    { class: "voyage-end" },
    token(end),
    el("small", {}, `${to.kind === "lane" ? words.endsOn : words.reaches} `),
    el("span", {}, el("b", {}, `${name} `), acts && brief && el("i", {}, `${brief(amounts)} `)),
  );
}
