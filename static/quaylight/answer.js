import { el, setText } from "../dom.js";
import { shake } from "../scene/motion.js";
import { text } from "../text/quaylight.js";

/** @import { Stage } from "../games.js" */
/** @import { SeatId } from "../wire.js" */
/** @import { Shown } from "./game.js" */

const LONGEST_ANSWER = 200;

/**
 * The form for an answer or a bottle. It turns from one into the other as the turn comes and goes,
 * so that nobody loses what they have typed.
 * @param {Stage} stage
 * @param {{ onDraft: (typed: string) => void, onSend: () => void, onToggle: () => void }} listeners
 */
export function createAnswer(stage, { onDraft, onSend, onToggle }) {
  /** @type {Shown} */
  let shown;
  let opened = false;
  let puzzle = "";
  /** @type {Map<SeatId | undefined, string>} Players who share a device each keep their own. */
  const drafts = new Map();

  const label = el("label", { for: "quay-answer" });
  const input = el("input", {
    id: "quay-answer",
    "data-lead": true,
    maxlength: LONGEST_ANSWER,
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
    oninput: () => setDraft(input.value),
    onkeydown: (event) => event.key === "Escape" && toggle(false),
  });
  const send = el("button", { class: "primary" });
  const back = el("button", { class: "quiet", type: "button", onclick: goBack });
  const element = el(
    "form",
    { class: "quay-answer", hidden: true, onsubmit: submit },
    label,
    input,
    send,
    back,
  );

  /** Whoever won the bell has nothing else to do. */
  const isForced = () => shown.game.step === "answering" && shown.may("solve");

  /** @param {string} typed */
  function setDraft(typed) {
    drafts.set(shown.seat, typed);
    if (input.value !== typed) input.value = typed;
    onDraft(element.hidden ? "" : typed);
  }

  /** @param {boolean} open */
  function toggle(open) {
    opened = open;
    update(shown);
    onToggle();
  }

  function goBack() {
    if (isForced()) stage.act({ kind: "pass" }, shown.seat);
    else toggle(false);
  }

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    const { seat, may } = shown;
    if (input.value.trim() === "") return input.focus();
    onSend();
    if (await stage.act({ kind: may("solve") ? "solve" : "seal", text: input.value }, seat)) {
      drafts.delete(seat);
      toggle(false);
    } else {
      shake(element);
      input.focus();
    }
  }

  /** @param {Shown} next */
  function update(next) {
    const { game, room, seat, may, spinning } = next;
    const offered = may("solve") || may("seal");
    const newPuzzle = [game.phase, game.round, game.step === "reveal"].join();
    if (newPuzzle !== puzzle) drafts.clear();
    if (newPuzzle !== puzzle || seat !== shown?.seat) opened = false;
    if (!offered && !room.paused && !spinning) opened = false;
    puzzle = newPuzzle;
    shown = next;

    const wasHidden = element.hidden;
    element.hidden = !(isForced() || (opened && offered));
    setText(label, may("solve") ? text.answer.label : text.bottle.label(game.bottle_prize));
    setText(send, may("solve") ? text.answer.send : text.bottle.send);
    setText(back, isForced() ? text.giveUp : text.back);
    setDraft(drafts.get(seat) ?? "");
    if (wasHidden && !element.hidden) input.focus({ preventScroll: true });
  }

  return { element, update, open: () => toggle(true) };
}
