import { el } from "../dom.js";
import { avatarOf } from "../scene/boat.js";
import { createGuide } from "../scene/guide.js";
import { createPodium } from "../scene/podium.js";
import { text } from "../text/sea.js";
import { formatTime } from "./instruments.js";

/** @import { Update, Stage } from "../games.js" */
/** @import { SeatId } from "../wire.js" */
/** @import { Race, ResultWords, SeaView } from "./contract.js" */

/**
 * The podium, and the ledger of where each boat's score came from.
 * @template {SeaView} View
 * @param {Stage} stage
 * @param {Race<View>} race
 */
export function createResults(stage, { token, scoreOf, results }) {
  const { words } = results;
  const guide = createGuide();
  const podium = createPodium({ token });
  const ledger = el("table");
  const element = el(
    "div",
    { class: "sea-results" },
    el("div", { class: "sea-places" }, guide.element, podium.element),
    el("div", { class: "sea-ledger card paper" }, ledger),
    el("div", { class: "sea-after" }, stage.createAfterGame()),
  );

  /** @param {Update<View>} latest */
  function drawLedger({ game, room }) {
    /** @type {(side: "earned" | "lost", sign: (amount: number) => string) => (HTMLElement | null)[]} */
    const rows = (side, sign) =>
      [...new Set(Object.values(words[side]))].map((label) => {
        const causes = Object.keys(words[side]).filter((cause) => words[side][cause] === label);
        const amounts = game.ranking.map((seat) =>
          causes.reduce((sum, cause) => sum + (game.players[seat].ledger[side][cause] ?? 0), 0),
        );
        return drawRow(label, amounts, sign, side);
      });
    const heads = game.ranking.map((seat) =>
      el("th", { scope: "col" }, avatarOf(seat, room), el("bdi", {}, stage.nameOf(seat))),
    );
    const time = text.results.time(formatTime((game.ended ?? game.began) - game.began));
    const totals = game.ranking.map((seat) => el("td", {}, String(scoreOf(game, seat))));
    ledger.replaceChildren(
      el("caption", {}, words.heading),
      el("thead", {}, el("tr", {}, el("td", {}, time), ...heads)),
      el("tbody", {}, ...rows("earned", String), ...rows("lost", text.minus)),
      el("tfoot", {}, el("tr", {}, el("th", { scope: "row" }, text.results.total), ...totals)),
    );
  }

  return {
    element,

    /** @param {Update<View>} latest */
    update(latest) {
      const { game, room, you } = latest;
      const standings = game.ranking.map((seat) => ({
        seat,
        place: game.players[seat].place,
        score: scoreOf(game, seat),
        name: stage.nameOf(seat),
        moment: results.remarkOn?.(game, seat) ?? bestOf(game, seat, words),
      }));
      // On a shared device "you" would be everyone.
      podium.update({ room, you: you.seats.length > 1 ? undefined : you, standings });
      guide.say(results.verdictOf(game, stage).join(" "));
      drawLedger(latest);
      if (latest.events.some(({ kind }) => kind === "finished")) podium.celebrate();
    },
  };
}

/** @type {(label: string, amounts: number[], sign: (amount: number) => string, mark: string) => HTMLElement | null} */
function drawRow(label, amounts, sign, mark) {
  const most = Math.max(...amounts);
  const standsOut = amounts.some((amount) => amount < most);
  const cells = amounts.map((amount) =>
    el("td", { class: standsOut && amount === most && mark }, amount ? sign(amount) : ""),
  );
  return most > 0 ? el("tr", {}, el("th", { scope: "row" }, label), ...cells) : null;
}

/**
 * A line about the source in which a boat most outdid the fleet.
 * @type {(game: SeaView, seat: SeatId, words: ResultWords) => string}
 */
function bestOf({ players }, seat, { moment }) {
  const { earned } = players[seat].ledger;
  /** @param {string} source */
  const lead = (source) =>
    Object.values(players).reduce(
      (sum, { ledger }) => sum + (earned[source] ?? 0) - (ledger.earned[source] ?? 0),
      0,
    );
  const won = Object.keys(earned).filter((source) => source !== "start" && source in moment);
  const [best = "start"] = won.sort((one, other) => lead(other) - lead(one));
  return moment[best](earned[best] ?? 0);
}
