import { button, el, keyedList, setText } from "../dom.js";
import { createCountdown } from "../scene/countdown.js";
import { createDialog } from "../scene/dialog.js";
import { drawing, line } from "../scene/paper.js";
import { text } from "../text/sea.js";

/** @import { Update, Stage } from "../games.js" */
/** @import { SeatId } from "../wire.js" */
/** @import { SeaView } from "./contract.js" */
/** @typedef {{ seat: SeatId, asked: boolean, alone: boolean, decides: boolean }} Voter */

const words = text.vote;
const FLAG = "M5 22V3m0 1h15l-4 5 4 5H5";

/**
 * Ending early. It always takes two taps, since one player may be enough.
 * @param {Stage} stage
 * @param {string} placing How places are then decided.
 */
export function createVote(stage, placing) {
  const flag = drawing("icon", "0 0 24 24", line(FLAG, "text", 2.2, { stroke: "currentColor" }));
  const opener = button(
    "sea-tool sea-end",
    () => dialog.open(document.body),
    flag,
    el("span", {}, words.open),
  );
  const [news, countdown] = [el("span"), createCountdown(stage)];
  const notice = el("div", { class: "sea-notice chip" }, news, countdown.element);
  /** @type {number | null} */
  let endsAt = null;
  const [rule, tally, ballots] = [el("p"), el("p"), el("div", { class: "sea-ballots" })];
  const dialog = createDialog(
    { class: "sea-vote", "aria-label": words.heading },
    el("h2", {}, words.heading),
    rule,
    tally,
    ballots,
    el(
      "button",
      { type: "button", class: "primary", autofocus: true, onclick: () => dialog.close() },
      words.close,
    ),
  );
  const showBallots = keyedList(ballots, (/** @type {Voter} */ voter) => voter.seat, createBallot);

  /** @param {Voter} voter */
  function createBallot(voter) {
    const cast = () => stage.act({ kind: voter.asked ? "play_on" : "end" }, voter.seat);
    const element = button("", cast);
    /** @param {Voter} next */
    function update(next) {
      voter = next;
      const [plain, named] = voter.asked
        ? [words.withdraw, words.withdrawAs]
        : [voter.decides ? words.confirm : words.ask, words.askAs];
      setText(element, voter.alone ? plain : named(stage.nameOf(voter.seat)));
      element.classList.toggle("danger", voter.decides);
    }
    return { element, update };
  }

  return {
    opener,
    notice,
    destroy: countdown.destroy,

    /** @param {Update<SeaView>} latest */
    update({ game, room, you }) {
      const seats = you.seats.filter((seat) =>
        you.actions[seat]?.some((kind) => kind === "end" || kind === "play_on"),
      );
      const asked = game.asked_to_end;
      const decides = game.end_needs_majority === false;
      const voters = decides ? seats.slice(0, 1) : seats;
      const alone = voters.length === 1;
      showBallots(voters.map((seat) => ({ seat, asked: asked.includes(seat), alone, decides })));
      setText(rule, `${decides ? words.atOnce : words.rule} ${placing}`);
      const lines = [words.asked(asked.map(stage.nameOf))];
      const absent = room.seats.filter(({ id, online }) => !online && game.playing.includes(id));
      const unheard = absent.filter(({ id }) => !asked.includes(id)).map(({ name }) => name);
      if (game.ends_at !== null && unheard.length > 0) lines.push(words.waiting(unheard));
      for (const line of [news, tally]) setText(line, lines.join(" "));
      for (const part of [notice, tally]) part.hidden = asked.length === 0;
      if (game.ends_at !== endsAt) {
        endsAt = game.ends_at;
        countdown.set(
          endsAt === null ? null : { deadline: endsAt, duration: endsAt - stage.now() },
        );
      }
      opener.hidden = seats.length === 0;
      opener.classList.toggle("danger", asked.length > 0);
      if (opener.hidden) dialog.close();
    },
  };
}
