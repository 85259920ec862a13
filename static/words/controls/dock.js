import { el, setText } from "../../dom.js";
import { text } from "../../text/words.js";
import { createAnswer } from "./answer.js";
import { keepFocus, onGameKey } from "./focus.js";
import { createKeyboard } from "./keyboard.js";

/** @import { Stage } from "../../games.js" */
/** @import { GameAction } from "../../wire.js" */
/** @import { Controls, Kit, OwnParts } from "../contract.js" */
/** @import { Shown } from "../view.js" */

/**
 * What the player can do now, at the foot of the screen.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 * @param {{ controls: Controls<any>, own: OwnParts<any>, lanterns: Kit["lanterns"] }} parts
 */
export function createDock(stage, signal, { controls, own, lanterns }) {
  /** @type {Shown} */
  let shown;

  /** @param {GameAction} action */
  function act(action) {
    own.onAct?.(action, shown);
    return stage.act(action, shown.seat);
  }

  // The form comes first, so that it hears a key before the letters do.
  const answer = createAnswer(stage, signal, controls, {
    onDraft: lanterns.pencilIn,
    onSend: act,
    onToggle: refresh,
  });
  const keyboard = createKeyboard(signal, controls, (kind, letter) => {
    answer.close();
    const action = /** @type {import("../../wire.js").GameAction} */ ({ kind, letter });
    if (kind === "suggest_letter") stage.act(action, shown.seat);
    else if (controls.isLastLetter?.(shown.game)) answer.ask(action, shown.seat);
    else act(action);
  });
  const pass = el("button", { class: "quiet", onclick: () => act({ kind: "pass" }) });
  const spin = el(
    "button",
    { class: "primary words-spin", "data-lead": true, onclick: () => act({ kind: "spin" }) },
    text.spin,
  );
  const buttons = el("div", { class: "words-buttons" }, pass, spin, answer.opener);
  const extras = own.controls ?? [];
  const choices = el(
    "div",
    { class: "words-choices" },
    keyboard.element,
    ...extras.map((part) => part.element),
    buttons,
  );
  const element = el("div", { class: "words-controls" }, choices, answer.element);

  onGameKey(signal, (event, onButton) => {
    if (event.key !== "Enter" || onButton || answer.opener.hidden) return;
    event.preventDefault();
    answer.open();
  });

  /** The form takes the place of the other controls, and of all that a phone's keyboard crowds out. */
  function refresh() {
    const typing = answer.isShowing();
    choices.hidden = typing;
    keyboard.update(shown, !typing);
    const screen = element.parentElement;
    if (!screen) return;
    screen.dataset.controls = typing ? "form" : keyboard.layout();
    if (shown.seat !== undefined) keepFocus(screen);
  }

  /** @param {Shown} next */
  function update(next) {
    shown = next;
    element.dataset.for = String(shown.seat);
    spin.hidden = !shown.may("spin");
    pass.hidden = !shown.may("pass");
    setText(pass, controls.passIsFinal?.(shown.game) ? text.giveUp : text.pass);
    for (const part of [...extras, answer]) part.update(shown);
    buttons.hidden = [pass, spin, answer.opener].every((button) => button.hidden);
    refresh();
  }

  return { element, update, answer };
}
