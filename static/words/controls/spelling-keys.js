// Keys in the answer form, for the letters that a phone's own keyboard may lack.

import { button, el, labelled, repeatable } from "../../dom.js";
import { text } from "../../text/words-letters.js";

/** @import { Stage } from "../../games.js" */
/** @import { Alphabet } from "../../wire.js" */
/** @import { Shown } from "../view.js" */

/**
 * A few letters stand beside the phone's keyboard. A whole script takes its place, unless the device
 * is set to that language, and a switch overrules either guess.
 * @param {Stage} stage
 * @param {HTMLInputElement} field
 */
export function createSpellingKeys(stage, field) {
  /** @type {Alphabet | undefined} */
  let drawn;
  const element = el("div", {
    class: "words-spelling",
    role: "group",
    "aria-label": text.keys,
    // The field keeps the focus, and so the phone's keyboard stays as it is.
    onmousedown: (event) => event.preventDefault(),
  });

  /** @type {(letters: string, back?: number) => void} */
  function type(letters, back = 0) {
    const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
    if (letters && start === end && field.value.length >= field.maxLength) return;
    field.setRangeText(letters, start === end ? Math.max(0, start - back) : start, end, "end");
    if (field.selectionEnd === field.value.length) field.scrollLeft = field.scrollWidth;
    field.dispatchEvent(new Event("input"));
  }

  /** @param {Alphabet} alphabet */
  function createScriptKeys({ language, letters }) {
    const choice = `letters-on-screen:${language}`;
    const isOwn = navigator.languages.some((tag) => tag.split("-")[0] === language);
    const sample = letters.slice(0, 3);
    const toggle = labelled(`${sample}: ${text.onScreen}`, button("quiet", flip, sample));

    function flip() {
      const wanted = field.inputMode !== "none";
      stage.remember(choice, wanted);
      show(wanted);
      // A phone looks at the field's mode only as it takes the focus.
      field.blur();
      field.focus({ preventScroll: true });
    }

    /** @param {boolean} wanted */
    function show(wanted) {
      replaceKeyboard(wanted);
      toggle.setAttribute("aria-pressed", String(wanted));
    }

    show(Boolean(stage.recall(choice) ?? !isOwn));
    return [
      labelled(text.space, repeatable(button("", () => type(" "), "␣"))),
      labelled(text.erase, repeatable(button("", () => type("", 1), "⌫"))),
      toggle,
    ];
  }

  /** @param {boolean} wanted */
  function replaceKeyboard(wanted) {
    field.inputMode = wanted ? "none" : "text";
    field.closest(".words")?.classList.toggle("own-keys", wanted);
  }

  /** @param {Shown} shown */
  function update({ game: { alphabet } }) {
    if (alphabet.language === drawn?.language) return;
    drawn = alphabet;
    const missing = missingLetters(alphabet);
    const isScript = missing.length === alphabet.letters.length;
    const keys = missing.map((letter) =>
      repeatable(
        el(
          "button",
          { type: "button", lang: alphabet.language, onclick: () => type(letter) },
          letter,
        ),
      ),
    );
    replaceKeyboard(false);
    element.classList.toggle("script", isScript);
    element.replaceChildren(...keys, ...(isScript ? createScriptKeys(alphabet) : []));
  }

  return { element, update };
}

/**
 * Those that an English keyboard lacks in either case, as it does the small form of Turkish I.
 * @param {Alphabet} alphabet
 */
function missingLetters({ language, letters }) {
  return [...letters].filter((it) => /[^A-Za-z]/.test(it + it.toLocaleLowerCase(language)));
}
