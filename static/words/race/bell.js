import { el, keyedList, setText, svg } from "../../dom.js";
import { cut, disc, drawing } from "../../scene/paper.js";
import { text } from "../../text/words.js";
import { onGameKey } from "../controls/focus.js";

/** @import { Stage } from "../../games.js" */
/** @import { GameAction, SeatId } from "../../wire.js" */
/** @import { Words } from "../contract.js" */
/** @import { Shown } from "../view.js" */

/**
 * The race's bell: one to ring for each player on this device, or else one to look at.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 * @param {Words<any>} words
 * @param {{ ask: (action: GameAction, seat: SeatId) => void, focus: () => void }} answer
 */
export function createBell(stage, signal, words, answer) {
  /** @type {Shown | undefined} */
  let latest;
  /** @type {SeatId[]} */
  let ringers = [];

  const pulls = el("div", { class: "words-pulls" });
  const caption = el("b");
  const ornament = el("div", { class: "words-pull" }, drawBell(), caption);
  const element = el("div", { class: "words-bell essential" }, pulls, ornament);
  const showPulls = keyedList(pulls, (/** @type {SeatId} */ seat) => seat, createPull);

  /** @param {SeatId} seat */
  function mayRing(seat) {
    return latest?.you.actions[seat]?.includes("ring") ?? false;
  }

  /** @param {SeatId} seat */
  function ring(seat) {
    if (mayRing(seat)) answer.ask({ kind: "ring" }, seat);
  }

  /** @param {SeatId} seat */
  function createPull(seat) {
    const label = el("b");
    const key = el("kbd", { "aria-hidden": "true" });
    const pull = el(
      "button",
      {
        class: "words-pull",
        "data-tap": "race",
        // A click would come only when the thumb lifts.
        onpointerdown: (event) => event.button === 0 && ring(seat),
        // Some phones open a keyboard only as the thumb lifts.
        onpointerup: answer.focus,
        onclick: () => ring(seat),
        // By then the answer form may have the focus, and must keep it.
        onmousedown: (event) => event.preventDefault(),
      },
      drawBell(),
      label,
      key,
    );
    const update = () => {
      const shared = ringers.length > 1;
      const out = Boolean(latest?.game.race?.out.includes(seat));
      const state = out ? text.bell.out : text.bell.ring;
      pull.classList.toggle("out", out);
      setText(label, shared ? stage.nameOf(seat) : state);
      pull.setAttribute("aria-label", shared ? text.bell.shared(stage.nameOf(seat), state) : state);
      setText(key, shared ? ringers.indexOf(seat) + 1 : text.bell.key);
      pull.setAttribute("aria-disabled", String(!mayRing(seat)));
      pull.toggleAttribute("data-lead", seat === ringers[0]);
    };
    return { element: pull, update };
  }

  // Whoever rang first has the focus in the answer field, and a rival may share the keyboard.
  const evenInField = () => latest?.game.step !== "answering";
  onGameKey(signal, onKey, evenInField);

  /** @type {(event: KeyboardEvent, onButton: boolean) => void} */
  function onKey(event, onButton) {
    const onOwnBell = ringers.length === 1 && pulls.contains(document.activeElement);
    const anyKey = event.key === " " && (!onButton || onOwnBell);
    const seat = ringers[anyKey ? 0 : Number(event.key) - 1];
    if (seat === undefined) return;
    event.preventDefault();
    ring(seat);
  }

  /** @param {Shown} shown */
  function update(shown) {
    latest = shown;
    const { game, you, sides } = shown;
    const { race, playing, turn } = game;
    ringers = you.seats.filter((seat) => race && (race.contenders ?? playing).includes(seat));
    element.hidden = !race;
    element.classList.toggle("rung", game.step !== "lighting");
    pulls.classList.toggle("named", ringers.length > 1);
    // More than two stand in two rows, so that their names fit.
    pulls.style.setProperty("--columns", String(Math.max(2, Math.ceil(ringers.length / 2))));
    ornament.hidden = ringers.length > 0;
    setText(caption, turn === null ? (words.bell?.(game) ?? text.bell.waiting) : sides.name(turn));
    showPulls(ringers);
  }

  return { element, update };
}

export function drawBell() {
  return drawing(
    "",
    "-10 -6 140 140",
    svg("circle", { class: "words-halo", cx: 60, cy: 64, r: 68 }),
    svg(
      "g",
      { class: "words-swing" },
      cut("M58 92h4v16l3 3-1 9h-8l-1-9 3-3z", "paper-shade"),
      disc(60, 93, 8, "lantern-dark"),
      cut("M53 14h14v16H53z", "lantern-dark"),
      cut(
        "M60 25c-17 0-24 12-25 28-1 15-4 23-13 31h76c-9-8-12-16-13-31-1-16-8-28-25-28z",
        "lantern",
      ),
      cut("M66 25.6c14 3 18 13 19 27.4 1 15 4 23 13 31H79c-8-16 0-44-13-58.4z", "brass"),
      cut("M51 33c-8 5-9 14-10 24 0 3 4 3 5 0 1-9 2-15 7-21 2-2 0-4-2-3z", "lantern-light"),
      cut("M33.5 66h53l1 4h-55z", "lantern-dark"),
      cut("M23 82h74a4.5 4.5 0 0 1 0 9H23a4.5 4.5 0 0 1 0-9z", "lantern-light"),
    ),
    cut("M36 10l48-1 2 9-52 1z", "wood"),
  );
}
