import { el, setText } from "../../dom.js";
import { keepDraft, readDraft } from "../../drafts.js";
import { text } from "../../text/quaylight.js";

/** @import { GameAction } from "../../wire.js" */
/** @import { Shown } from "../game.js" */

const DRAFT = "regatta pick";

/** The player's secret regatta pick. The server never echoes it, so the tab remembers it. */
export function createOwnPick() {
  /** @type {{ beat?: string, letter?: string }} */
  let kept = JSON.parse(readDraft(DRAFT) || "{}");
  const bead = el("b", { class: "words-bead" });
  const words = el("span");
  const element = el("p", { class: "quay-pick" }, words, " ", bead);

  /**
   * @param {GameAction} action
   * @param {Shown} shown
   */
  function remember(action, shown) {
    if (shown.game.step !== "picking") return;
    kept = { beat: beatOf(shown), letter: "letter" in action ? action.letter : "" };
    keepDraft(DRAFT, JSON.stringify(kept));
  }

  /** @param {Shown} shown */
  function update(shown) {
    const { game, seat, you } = shown;
    element.hidden = game.step !== "picking" || seat === undefined || !game.scores[seat]?.acted;
    // On a shared device it stays a secret from the next to hold it.
    const letter = kept.beat === beatOf(shown) && you.seats.length === 1 ? kept.letter : undefined;
    const { ownPick, ownAnswer, ownMove } = text.beat;
    setText(words, letter ? ownPick : letter === "" ? ownAnswer : ownMove);
    setText(bead, letter ?? "");
    bead.hidden = !letter;
  }

  return { element, remember, update };
}

/** @param {Shown} shown */
function beatOf({ room, game }) {
  return [room.code, room.puzzles.used, game.puzzle, game.regatta?.beat].join();
}
