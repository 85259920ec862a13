import { el, setText } from "../../dom.js";
import { icon } from "../../scene/icons.js";
import { shake } from "../../scene/motion.js";
import { text } from "../../text/words.js";
import { fillDark } from "../phrase/spots.js";

/** @import { Stage } from "../../games.js" */
/** @import { IconName } from "../../scene/icons.js" */
/** @import { GameAction, SeatId } from "../../wire.js" */
/** @import { Controls } from "../contract.js" */
/** @import { Shown } from "../view.js" */

/**
 * @typedef {object} AnswerForm
 * @property {string} action It is sent with the `text`, and the form shows only while it is offered.
 * @property {string} open On the button that opens the form.
 * @property {IconName} [icon] On that button.
 * @property {boolean} [modest] That button is not the main thing to press.
 * @property {GameAction} [onOpen] Sent as the form is opened.
 * @property {string} label
 * @property {string} send
 * @property {boolean} forced There is nothing else to do, so it opens by itself and stays open.
 * @property {boolean} darkOnly The player may type just the dark letters, or else the whole phrase.
 */

/**
 * The form for an answer, and the button that opens it. It may change its purpose as the turn comes
 * and goes, and nobody loses what they have typed.
 * @param {Stage} stage
 * @param {Controls<any>} controls
 * @param {object} listeners
 * @param {(typed: string, darkOnly: boolean) => void} listeners.onDraft
 * @param {(action: GameAction) => Promise<boolean>} listeners.onSend
 * @param {() => void} listeners.onToggle
 */
export function createAnswer(stage, controls, { onDraft, onSend, onToggle }) {
  /** @type {AnswerForm} */
  let form;
  /** @type {Shown} */
  let shown;
  let opened = false;
  /** @type {Map<SeatId | undefined, string>} Players who share a device each keep their own. */
  const drafts = new Map();

  const label = el("label", { for: "words-answer" });
  const input = el("input", {
    id: "words-answer",
    "data-lead": true,
    maxlength: stage.facts.longest_answer,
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
    { class: "words-answer", hidden: true, onsubmit: submit },
    label,
    input,
    send,
    back,
  );

  const opener = el("button", { onclick: open });

  /** @param {string} typed */
  function setDraft(typed) {
    drafts.set(shown.seat, typed);
    if (input.value !== typed) input.value = typed;
    onDraft(element.hidden ? "" : typed, form.darkOnly);
  }

  function open() {
    if (form.onOpen) stage.act(form.onOpen, shown.seat);
    toggle(true);
  }

  /** @param {boolean} wanted */
  function toggle(wanted) {
    opened = wanted;
    draw();
    onToggle();
  }

  function goBack() {
    if (form.forced) stage.act({ kind: "pass" }, shown.seat);
    else toggle(false);
  }

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    const { seat, game } = shown;
    const typed = input.value;
    if (typed.trim() === "") return input.focus();
    const answer = form.darkOnly ? fillDark(game.ropes, typed, game.alphabet) : typed;
    if (await onSend(/** @type {GameAction} */ ({ kind: form.action, text: answer }))) {
      drafts.delete(seat);
      toggle(false);
    } else shake(element);
    if (!element.hidden) input.focus({ preventScroll: true });
  }

  function draw() {
    const { may, seat } = shown;
    const wasHidden = element.hidden;
    opener.hidden = !may(form.action);
    opener.classList.toggle("primary", !form.modest && !may("spin"));
    if (opener.textContent !== form.open) {
      opener.replaceChildren(form.icon ? icon(form.icon) : "", form.open);
    }
    element.hidden = !may(form.action) || !(form.forced || opened);
    setText(label, form.label);
    setText(send, form.send);
    send.dataset.means = form.action;
    setText(back, form.forced ? text.giveUp : text.back);
    back.hidden = form.forced && !may("pass");
    setDraft(drafts.get(seat) ?? "");
    if (wasHidden && !element.hidden) input.focus({ preventScroll: true });
  }

  /** @param {Shown} next */
  function update(next) {
    const { game, room, seat, may, spinning, began, ended } = next;
    const own = controls.answer?.(next);
    form = {
      ...text.answer,
      action: "solve",
      label: own?.darkOnly ? text.answer.darkLabel : text.answer.label,
      forced: game.step === "answering",
      darkOnly: false,
      ...own,
    };
    if (began || ended) drafts.clear();
    if (began || ended || seat !== shown?.seat) opened = false;
    if (!may(form.action) && !room.paused && !spinning) opened = false;
    shown = next;
    draw();
  }

  return { element, opener, update, open };
}
