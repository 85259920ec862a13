import { el, keyedList, setText } from "../../dom.js";
import { text } from "../../text/words.js";
import { isLit } from "./alphabet.js";

/** @import { Stage } from "../../games.js" */
/** @import { WrongAnswerView } from "../../wire.js" */
/** @import { Shown } from "../view.js" */

/**
 * What has been tried: the called letters, and the wrong answers.
 * @param {Stage} stage
 */
export function createClues(stage) {
  const letters = el("span", { "aria-hidden": "true" });
  const reading = el("span", { class: "visually-hidden" });
  const called = el(
    "p",
    { class: "words-called" },
    el("small", { "aria-hidden": "true" }, text.called),
    letters,
    reading,
  );
  const wrong = el("ul", { class: "words-wrong", "aria-label": text.wrongAnswers });
  const element = el("div", {}, called, wrong);

  const showLetters = keyedList(
    letters,
    (/** @type {{ letter: string, missed: boolean }} */ { letter }) => letter,
    ({ letter }) => {
      const element = el("b", {}, letter);
      return { element, update: ({ missed }) => void element.classList.toggle("missed", missed) };
    },
  );
  const showWrong = keyedList(
    wrong,
    (/** @type {WrongAnswerView & { key: number }} */ { key, seat, text }) =>
      `${key} ${seat} ${text}`,
    (answer) => ({
      element: el(
        "li",
        {},
        el("s", { lang: letters.lang }, answer.text),
        " ",
        el("bdi", {}, stage.nameOf(answer.seat)),
      ),
    }),
  );

  /** @param {Shown} shown */
  function update({ game }) {
    const sorted = [...game.alphabet.letters].filter((letter) => game.called.includes(letter));
    letters.lang = game.alphabet.language;
    const covered = game.ropes.length === 0;
    element.hidden = game.step === "reveal";
    called.hidden = sorted.length === 0;
    showLetters(sorted.map((letter) => ({ letter, missed: !covered && !isLit(game, letter) })));
    setText(reading, text.calledReading(sorted));
    wrong.hidden = game.wrong_answers.length === 0;
    showWrong(game.wrong_answers.slice(-3).map((answer, key) => ({ ...answer, key })));
  }

  return { element, update };
}
