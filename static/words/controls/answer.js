import { el, setText } from "../../dom.js";
import { keepDraft, readDraft, unsent } from "../../drafts.js";
import { onDemand } from "../../fetch-later.js";
import { icon } from "../../scene/icons.js";
import { shake } from "../../scene/motion.js";
import { text } from "../../text/words.js";
import { createLaterPart } from "../later-part.js";
import { fillDark } from "../phrase/spots.js";
import { protectTyping } from "./typing.js";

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
 * @property {boolean} [staysOpen] A wrong answer leaves it open for the next.
 * @property {boolean} darkOnly The player may type just the dark letters, or else the whole phrase.
 */

/** Names the draft whose form is open, so that a reload opens it again. */
const OPEN_FORM = "open form";

/** @type {() => Promise<typeof import("./spelling-keys.js")>} */
const loadKeys = onDemand("words/controls/spelling-keys.js", "words/controls/spelling-keys.css");

/**
 * The form for an answer, and the button that opens it. It may change its purpose as the turn comes
 * and goes, and nobody loses what they have typed.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 * @param {Controls<any>} controls
 * @param {object} listeners
 * @param {(typed: string, darkOnly: boolean) => void} listeners.onDraft
 * @param {(action: GameAction) => Promise<boolean>} listeners.onSend
 * @param {() => void} listeners.onToggle
 */
export function createAnswer(stage, signal, controls, { onDraft, onSend, onToggle }) {
  /** @type {AnswerForm} */
  let form;
  /** @type {Shown} */
  let shown;
  let opened = false;
  let showing = false;
  /** An answer has gone, and the player may try again. Letters typed now are the next try. */
  let retrying = false;
  /** @type {{ seat: SeatId | undefined, from: Shown["game"] } | undefined} Who has asked to answer. */
  let asking;
  let lastTyped = "";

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
    oninput() {
      lastTyped = draftName();
      keepDraft(lastTyped, input.value.trimStart());
      showDraft();
    },
    onkeydown: (event) => event.key === "Escape" && close(),
  });
  const send = el("button", { class: "primary" });
  const back = el("button", { class: "quiet", type: "button", onclick: goBack });
  const keysRow = el("div");
  const keys = createLaterPart(
    () => !keysRow.hidden,
    async () => (await loadKeys()).createSpellingKeys(stage, input),
  );
  keysRow.append(keys.element);
  const element = el(
    "form",
    { class: "words-answer", hidden: true, onsubmit: submit },
    label,
    input,
    send,
    back,
    keysRow,
  );

  const opener = el("button", { onclick: open });

  protectTyping(input, signal, {
    holdsFocus: () => asking !== undefined || (showing && form.forced),
    onOverrun: (key) => keepDraft(lastTyped, readDraft(lastTyped) + key),
    reclaim() {
      if (retrying && !showing) toggle(true);
      focus();
      return document.activeElement === input;
    },
  });

  /** Each puzzle has its own draft, and so has each of the players who share a device. */
  function draftName(seat = asking?.seat ?? shown.seat) {
    return `answer ${puzzleOf(shown)} ${seat}`;
  }

  function showDraft() {
    const typed = readDraft(draftName());
    if (input.value !== typed) input.value = typed;
    onDraft(showing ? typed : "", form.darkOnly);
  }

  function focus() {
    if (!element.hidden) input.focus({ preventScroll: true });
  }

  /**
   * Asks for the right to answer. The field takes the focus at once, though it cannot be seen yet:
   * an iPhone opens its keyboard only inside a tap, and a quick typist does not wait.
   * @param {GameAction} action
   * @param {SeatId | undefined} seat
   */
  async function ask(action, seat) {
    const own = { seat, from: shown.game };
    asking ??= own;
    draw();
    focus();
    if ((await stage.act(action, seat)) || asking !== own) return;
    asking = undefined;
    toggle(false);
  }

  function open() {
    if (form.onOpen) ask(form.onOpen, shown.seat);
    else toggle(true);
  }

  function close() {
    retrying = false;
    toggle(false);
  }

  /** @param {boolean} wanted */
  function toggle(wanted) {
    opened = wanted;
    draw();
    onToggle();
  }

  function goBack() {
    if (form.forced) stage.act({ kind: "pass" }, shown.seat);
    else close();
  }

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    const { game } = shown;
    const [typed, name, { action, darkOnly, staysOpen }] = [input.value, draftName(), form];
    if (!showing || typed.trim() === "") return focus();
    const answer = darkOnly ? fillDark(game.ropes, typed, game.alphabet) : typed;
    const sending = onSend(/** @type {GameAction} */ ({ kind: action, text: answer }));
    retrying = action === "solve";
    if (await sending) {
      keepDraft(name, unsent(readDraft(name), typed));
      toggle(opened && Boolean(staysOpen || readDraft(name)));
    } else shake(element);
    focus();
  }

  function draw() {
    const { may, seat } = shown;
    const wasShowing = showing;
    opener.hidden = !may(form.action);
    opener.classList.toggle("primary", !form.modest && !may("spin") && !may("suggest_letter"));
    if (opener.textContent !== form.open) {
      opener.replaceChildren(form.icon ? icon(form.icon) : "", form.open);
    }
    showing = may(form.action) && (form.forced || opened);
    element.hidden = !showing && !asking;
    element.classList.toggle("unseen", !showing);
    setText(label, showing ? form.label : text.answer.label);
    send.hidden = !showing;
    setText(send, form.send);
    send.dataset.means = form.action;
    setText(back, form.forced ? text.giveUp : text.back);
    back.hidden = !showing || (form.forced && !may("pass"));
    keepDraft(OPEN_FORM, opened ? draftName(seat) : "");
    showDraft();
    if (showing && !wasShowing) focus();
  }

  /** @param {Shown} next */
  function update(next) {
    const { game, room, seat, may, spinning, began, ended } = next;
    const own = controls.answer?.(next);
    form = {
      ...text.answer,
      action: "solve",
      label: own?.darkOnly ? text.answer.darkLabel : text.answer.label,
      forced: game.step === "answering" && game.turn === seat,
      darkOnly: false,
      ...own,
    };
    const [first, movedOn] = [!shown, began || ended || seat !== shown?.seat];
    shown = next;
    if (movedOn) opened = first && readDraft(OPEN_FORM) === draftName();
    if (!may(form.action) && !room.paused && !spinning) opened = false;
    if (movedOn || !may("solve")) retrying = false;
    if (asking && (began || room.paused || isDecided(asking.from, game))) asking = undefined;
    input.lang = game.alphabet.language;
    keysRow.hidden = !/[^A-Z]/.test(game.alphabet.letters);
    keys.update(next);
    draw();
  }

  return { element, opener, update, open, close, ask, focus, isShowing: () => showing };
}

/** @param {Shown} shown */
function puzzleOf({ room, game }) {
  return [room.games_started, room.puzzles.used, game.phase, game.puzzle].join();
}

/**
 * Whether the server has said who answers. While the bell is `ringing`, rivals may still ring.
 * @type {(asked: Shown["game"], game: Shown["game"]) => boolean}
 */
function isDecided(asked, { step, turn }) {
  return step !== "ringing" && (step !== asked.step || turn !== asked.turn);
}
