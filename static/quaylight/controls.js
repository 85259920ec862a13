import { el, setText } from "../dom.js";
import { icon } from "../scene/icons.js";
import { text } from "../text/quaylight.js";
import { createAnswer } from "./answer.js";
import { keepFocus, onGameKey } from "./focus.js";
import { createKeyboard } from "./keyboard.js";
import { createOwnPick } from "./pick.js";

/** @import { Stage } from "../games.js" */
/** @import { Shown } from "./game.js" */

/**
 * What the player can do now, at the foot of the screen.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 * @param {ReturnType<typeof import("./lanterns.js").createLanterns>} lanterns
 */
export function createControls(stage, signal, lanterns) {
  /** @type {Shown} */
  let shown;

  const ownPick = createOwnPick();
  const keyboard = createKeyboard(signal, (kind, letter) => {
    ownPick.remember(shown, letter);
    stage.act({ kind, letter }, shown.seat);
  });
  const answer = createAnswer(stage, {
    onDraft: lanterns.pencilIn,
    onSend: () => ownPick.remember(shown, ""),
    onToggle: refresh,
  });
  const pass = el("button", {
    class: "quiet",
    onclick: () => stage.act({ kind: "pass" }, shown.seat),
  });
  const spin = el(
    "button",
    {
      class: "primary quay-spin",
      "data-lead": true,
      onclick: () => stage.act({ kind: "spin" }, shown.seat),
    },
    text.spin,
  );
  const solve = el("button", { onclick: answer.open }, text.answer.open);
  const seal = el("button", { onclick: answer.open }, icon("bottle"), text.bottle.open);
  const buttons = el("div", { class: "quay-buttons" }, pass, spin, solve, seal);
  // On a full rope, a lantern is narrower than a fingertip.
  const spyglass = el(
    "div",
    { class: "quay-spyglass" },
    el("button", { "aria-label": text.spyglass.previous, onclick: () => lanterns.aim(-1) }, "←"),
    el("button", { class: "primary", onclick: lanterns.spyAimed }, text.spyglass.light),
    el("button", { "aria-label": text.spyglass.next, onclick: () => lanterns.aim(1) }, "→"),
  );
  const choices = el(
    "div",
    { class: "quay-choices" },
    keyboard.element,
    spyglass,
    ownPick.element,
    buttons,
  );
  const element = el("div", { class: "quay-controls" }, choices, answer.element);

  onGameKey(signal, (event, onButton) => {
    if (event.key !== "Enter" || onButton || !(shown.may("solve") || shown.may("seal"))) return;
    event.preventDefault();
    answer.open();
  });

  /** The form takes the place of the other controls, and of all that a phone's keyboard crowds out. */
  function refresh() {
    const typing = !answer.element.hidden;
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
    const { game, may } = shown;
    spyglass.hidden = !may("spy");
    spin.hidden = !may("spin");
    solve.hidden = !may("solve");
    solve.classList.toggle("primary", game.phase !== "round" || !["spin", "call", "spy"].some(may));
    seal.hidden = !may("seal");
    pass.hidden = !may("pass");
    setText(pass, game.phase === "round" ? text.pass : text.giveUp);
    buttons.hidden = [pass, spin, solve, seal].every((button) => button.hidden);
    ownPick.update(shown);
    answer.update(shown);
    refresh();
  }

  return { element, update };
}
