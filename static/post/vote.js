import { button, el, keyedList, setText } from "../dom.js";
import { createDialog } from "../scene/dialog.js";
import { drawing, line } from "../scene/paper.js";
import { text } from "../text/post.js";

/** @import { Update, Stage } from "../games.js" */
/** @import { PostView, SeatId } from "../wire.js" */
/** @typedef {{ seat: SeatId, asked: boolean, alone: boolean }} Voter */

const words = text.vote;
const FLAG = "M5 22V3m0 1h15l-4 5 4 5H5";

/**
 * Asking to end early. It takes two taps, since one player among bots is a majority.
 * @param {Stage} stage
 */
export function createVote(stage) {
  const flag = drawing("icon", "0 0 24 24", line(FLAG, "text", 2.2, { stroke: "currentColor" }));
  const opener = button(
    "post-tool post-end",
    () => dialog.open(document.body),
    flag,
    el("span", {}, words.open),
  );
  const notice = el("p", { class: "post-notice chip" });
  const [tally, ballots] = [el("p"), el("div", { class: "post-ballots" })];
  const dialog = createDialog(
    { class: "post-vote", "aria-label": words.heading },
    el("h2", {}, words.heading),
    el("p", {}, words.rule),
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
      setText(element, voter.alone ? words.ask : words.askAs(stage.nameOf(voter.seat)));
      element.setAttribute("aria-pressed", String(voter.asked));
    }
    return { element, update };
  }

  return {
    opener,
    notice,

    /** @param {Update<PostView>} latest */
    update({ game, you }) {
      const seats = you.seats.filter((seat) =>
        you.actions[seat]?.some((kind) => kind === "end" || kind === "play_on"),
      );
      const asked = game.asked_to_end;
      const alone = seats.length === 1;
      showBallots(seats.map((seat) => ({ seat, asked: asked.includes(seat), alone })));
      for (const line of [notice, tally]) {
        setText(line, words.asked(asked.map(stage.nameOf)));
        line.hidden = asked.length === 0;
      }
      opener.hidden = seats.length === 0;
      opener.classList.toggle("danger", asked.length > 0);
      if (opener.hidden) dialog.close();
    },
  };
}
