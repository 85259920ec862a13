import { button, el, keyedList, setText } from "../../dom.js";
import { icon } from "../../scene/icons.js";
import { text } from "../../text/words-desk.js";
import { onePerSide, playersAsSides } from "../sides.js";

/** @import { Stage } from "../../games.js" */
/** @import { SeatId } from "../../wire.js" */
/** @import { Part, Scoring } from "../contract.js" */
/** @import { Shown } from "../view.js" */
/** @import { Sheets } from "./sheets.js" */

/** @typedef {{ seat: SeatId, name: string, avatar: (seat: SeatId) => Element }} Speaker */

/**
 * Right or wrong, for an answer that was said aloud. With nobody on turn, it asks who said it.
 * @param {Stage} stage
 * @param {Scoring<any>} scoring
 * @param {Sheets} sheets
 */
export function createRuling(stage, scoring, sheets) {
  /** @type {SeatId | null} */
  let onTurn = null;
  const speaker = el("bdi");
  const verdicts = [
    button("words-right", () => rule(true), icon("check"), text.aloud.right),
    button("danger", () => rule(false), icon("cross"), text.aloud.wrong),
  ];
  const element = el(
    "div",
    { class: "words-desk-row words-ruling", role: "group", "aria-label": text.aloud.title },
    el("p", {}, el("small", {}, text.aloud.title), speaker),
    ...verdicts,
  );

  /** @param {boolean} right */
  function rule(right) {
    if (onTurn !== null) stage.act({ kind: "said_aloud", target: onTurn, right });
    else sheets.open(text.aloud.who(right), (close) => createChoice(right, close));
  }

  /** @type {(right: boolean, close: () => void) => Part} */
  function createChoice(right, close) {
    const list = el("div", { class: "words-speakers" });
    const show = keyedList(
      list,
      (/** @type {Speaker} */ { seat, name }) => `${seat} ${name}`,
      ({ seat, name, avatar }) => {
        function choose() {
          close();
          stage.act({ kind: "said_aloud", target: seat, right });
        }
        return { element: button("quiet", choose, avatar(seat), el("bdi", {}, name)) };
      },
    );
    return {
      element: list,
      update: (shown) => (isOpen(shown) ? show(speakersOf(shown)) : close()),
    };
  }

  /**
   * A race is run by sides. Otherwise each player has an answer of their own to give.
   * @type {(shown: Shown) => Speaker[]}
   */
  function speakersOf({ game, room, sides }) {
    const { race, playing, awaited, turn } = game;
    const able = (turn === null ? (race?.contenders ?? playing) : awaited).filter(
      (seat) => !race?.out.includes(seat) && !scoring.of(game, seat).done,
    );
    const { name, avatar } = race ? sides : playersAsSides(room, stage.nameOf);
    return (race ? onePerSide(game, able) : able)
      .map((seat) => ({ seat, name: name(seat), avatar }))
      .sort((one, other) => one.name.localeCompare(other.name));
  }

  /** @param {Shown} shown */
  function update(shown) {
    const { game, sides } = shown;
    onTurn = game.turn;
    element.hidden = game.step === null || game.step === "reveal";
    // The tap guard holds back a verdict that was meant for the player before.
    element.dataset.for = String(onTurn);
    setText(speaker, onTurn === null ? text.aloud.anyone : sides.name(onTurn));
    for (const verdict of verdicts) verdict.disabled = !isOpen(shown);
  }

  return { element, update };
}

/** @param {Shown} shown */
function isOpen({ you, held }) {
  return !held && you.directions.includes("said_aloud");
}
