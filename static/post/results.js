import { el } from "../dom.js";
import { avatarOf } from "../scene/boat.js";
import { createGuide } from "../scene/guide.js";
import { createPodium } from "../scene/podium.js";
import { text } from "../text/post.js";
import { formatTime } from "./instruments.js";

/** @import { Update, Stage } from "../games.js" */
/** @import { PostLedger, PostSource, PostView } from "../wire.js" */

const words = text.results;

/**
 * The podium, and the ledger of where each boat's stamps came from.
 * @param {Stage} stage
 */
export function createResults(stage) {
  const guide = createGuide();
  const podium = createPodium({ token: "stamp" });
  const ledger = el("table");
  const element = el(
    "div",
    { class: "post-results" },
    el("div", { class: "post-places" }, guide.element, podium.element),
    el("div", { class: "post-ledger card paper" }, ledger),
    el("div", { class: "post-after" }, stage.createAfterGame()),
  );

  /** @param {Update<PostView>} latest */
  function drawLedger({ game, room }) {
    const players = game.ranking.map((seat) => game.players[seat]);
    /** @type {(label: string, amounts: number[], sign: (amount: number) => string, mark?: string) => HTMLElement | null} */
    function row(label, amounts, sign, mark) {
      const most = Math.max(...amounts);
      const standsOut = amounts.some((amount) => amount < most);
      const cells = amounts.map((amount) =>
        el("td", { class: standsOut && amount === most && mark }, amount ? sign(amount) : ""),
      );
      return most > 0 ? el("tr", {}, el("th", { scope: "row" }, label), ...cells) : null;
    }
    /** @type {(side: keyof PostLedger, sign: (amount: number) => string) => (HTMLElement | null)[]} */
    const rows = (side, sign) =>
      Object.entries(words[side]).map(([entry, label]) => {
        const amounts = players.map(
          ({ ledger }) => /** @type {Record<string, number>} */ (ledger[side])[entry] ?? 0,
        );
        return row(label, amounts, sign, side);
      });
    const heads = game.ranking.map((seat) =>
      el("th", { scope: "col" }, avatarOf(seat, room), el("bdi", {}, stage.nameOf(seat))),
    );
    const time = words.time(formatTime((game.ended ?? game.began) - game.began));
    const totals = players.map(({ stamps }) => el("td", {}, String(stamps)));
    ledger.replaceChildren(
      el("caption", {}, words.heading),
      el("thead", {}, el("tr", {}, el("td", {}, time), ...heads)),
      el("tbody", {}, ...rows("earned", String), ...rows("lost", text.minus)),
      el("tfoot", {}, el("tr", {}, el("th", { scope: "row" }, words.total), ...totals)),
    );
  }

  return {
    element,

    /** @param {Update<PostView>} latest */
    update(latest) {
      const { game, room, you } = latest;
      const standings = game.ranking.map((seat) => {
        const { place, stamps, ledger } = game.players[seat];
        return {
          seat,
          place,
          score: stamps,
          name: stage.nameOf(seat),
          moment: bestOf(ledger, game),
        };
      });
      // On a shared device "you" would be everyone.
      podium.update({ room, you: you.seats.length > 1 ? undefined : you, standings });
      if (game.ending)
        guide.say([text.marram.ending[game.ending], ...tieBreaks(game, stage)].join(" "));
      drawLedger(latest);
      if (latest.events.some(({ kind }) => kind === "finished")) podium.celebrate();
    },
  };
}

/**
 * Why boats with the same stamps have different places.
 * @type {(game: PostView, stage: Stage) => string[]}
 */
function tieBreaks({ ranking, players }, { nameOf }) {
  return ranking.slice(1).flatMap((behind, index) => {
    const ahead = ranking[index];
    const { stamps, place, arrived } = players[ahead];
    const wasBroken = players[behind].stamps === stamps && players[behind].place > place;
    return wasBroken ? text.marram.tieBreak(nameOf(ahead), nameOf(behind), arrived) : [];
  });
}

/**
 * A line about the source in which a boat most outdid the fleet.
 * @type {(ledger: PostLedger, game: PostView) => string}
 */
function bestOf({ earned }, game) {
  const fleet = Object.values(game.players);
  const entries = /** @type {[PostSource, number][]} */ (Object.entries(earned));
  /** @param {[PostSource, number]} entry */
  const lead = ([source, amount]) =>
    fleet.reduce((sum, { ledger }) => sum + amount - (ledger.earned[source] ?? 0), 0);
  const won = entries.filter(([source]) => source !== "start");
  const [source, amount] = won.sort((one, other) => lead(other) - lead(one))[0] ?? ["start", 0];
  return words.moment[source](amount);
}
