import { el, setText } from "../dom.js";
import { text } from "../text/quaylight.js";
import { onGameKey } from "./focus.js";
import { lightsAny } from "./phrase.js";

/** @import { Shown } from "./game.js" */

const VOWELS = "AEIOU";
const CONSONANTS = "BCDFGHJKLMNPQRSTVWXYZ";

/**
 * The letters to call or to buy. A physical keyboard presses them too.
 * @param {AbortSignal} signal
 * @param {(kind: "call" | "buy_vowel", letter: string) => void} onLetter
 */
export function createKeyboard(signal, onLetter) {
  /** @type {"call" | "buy_vowel"} */
  let action = "call";
  /** @type {"none" | "vowels" | "consonants" | "alphabet"} */
  let layout = "none";

  const keys = [...VOWELS, ...CONSONANTS].map((letter) =>
    createKey(letter, () => onLetter(action, letter)),
  );
  const caption = el("p");
  const element = el(
    "div",
    {
      class: "quay-keyboard",
      role: "group",
      "aria-label": text.letters,
      tabindex: -1,
      "data-lead": true,
    },
    caption,
    ...keys.map((key) => key.element),
  );

  onGameKey(signal, (event) => {
    const key = keys.find(({ letter }) => letter === event.key.toUpperCase());
    if (!key || layout === "none" || key.element.hidden) return;
    event.preventDefault();
    key.element.click();
  });

  /**
   * @param {Shown} shown
   * @param {boolean} wanted
   */
  function update(shown, wanted) {
    const { game, may, seat } = shown;
    layout = wanted ? layoutOf(shown) : "none";
    element.hidden = layout === "none";
    element.dataset.layout = layout;
    action = layout === "vowels" ? "buy_vowel" : "call";
    const open = may(action) ? game[action === "call" ? "callable" : "buyable"] : "";

    caption.hidden = layout !== "vowels";
    const free = seat !== undefined && game.scores[seat]?.free_vowel;
    setText(caption, free ? text.freeVowel : text.vowelPrice(game.vowel_price));
    for (const key of keys) {
      const isVowel = VOWELS.includes(key.letter);
      key.element.hidden = layout === (isVowel ? "consonants" : "vowels");
      key.element.disabled = !open.includes(key.letter);
      const outcome = lightsAny(game.ropes, key.letter) ? "lit" : "missed";
      key.mark(
        game.called.includes(key.letter) ? outcome : "fresh",
        game.lighthouse?.prices[key.letter],
      );
    }
  }

  return { element, update, layout: () => layout };
}

/** @param {Shown} shown */
function layoutOf({ game, may }) {
  if (may("call")) return game.phase === "round" ? "consonants" : "alphabet";
  // Vowels that cannot be afforded still show, so that the player learns that they are for sale.
  return may("buy_vowel") || (may("spin") && !game.no_vowels) ? "vowels" : "none";
}

/**
 * @param {string} letter
 * @param {() => void} onclick
 */
function createKey(letter, onclick) {
  const element = el("button", { class: VOWELS.includes(letter) && "vowel", onclick }, letter);
  /**
   * @param {"fresh" | "lit" | "missed"} state
   * @param {number | undefined} price
   */
  function mark(state, price) {
    element.dataset.state = state;
    element.setAttribute("aria-label", text.key(letter, state, price));
    element.dataset.price = String(price ?? "");
  }
  return { letter, element, mark };
}
