import { el, keyedList, setText } from "../../dom.js";
import { text } from "../../text/words.js";
import { fold, isLit } from "../phrase/alphabet.js";
import { isSideAmong } from "../sides.js";
import { onGameKey } from "./focus.js";

/** @import { Controls } from "../contract.js" */
/** @import { Shown } from "../view.js" */

const LEAST_COLUMNS = 7;
const MOST_WIDE_COLUMNS = 15;

/**
 * @typedef {object} KeyMark
 * @property {boolean} [picked] Chosen, and not yet tried on the phrase.
 * @property {{ figure: number | string, words: string }} [price]
 */

/**
 * The letters to call, to buy, or to suggest to a team-mate. A physical keyboard presses them too.
 * @param {AbortSignal} signal
 * @param {Controls<any>} controls
 * @param {(kind: "call" | "buy_vowel" | "suggest_letter", letter: string) => void} onLetter
 */
export function createKeyboard(signal, controls, onLetter) {
  /** @type {Shown} */
  let shown;
  /** @type {"none" | "vowels" | "consonants" | "alphabet"} */
  let layout = "none";
  const ownAction = () => (layout === "vowels" ? "buy_vowel" : "call");
  const action = () => (shown.may("suggest_letter") ? "suggest_letter" : ownAction());

  const caption = el("p");
  const keys = el("div", { class: "words-keys" });
  const showKeys = keyedList(keys, (/** @type {string} */ letter) => keys.lang + letter, createKey);
  const element = el(
    "div",
    {
      class: "words-keyboard",
      role: "group",
      "aria-label": text.letters,
      tabindex: -1,
      "data-lead": true,
    },
    caption,
    keys,
  );

  onGameKey(signal, (event) => {
    if (layout === "none") return;
    // A keyboard that was left in Latin must not call a Russian letter.
    const letter = fold(event.key, { ...shown.game.alphabet, spellings: {} });
    const key = [...keys.querySelectorAll("button")].find((each) => each.textContent === letter);
    if (!key || key.hidden) return;
    event.preventDefault();
    key.click();
  });

  /** @param {string} letter */
  function createKey(letter) {
    const { vowels, keyboard } = shown.game.alphabet;
    const isVowel = vowels.includes(letter);
    const onclick = () => onLetter(action(), letter);
    const key = el("button", { class: isVowel && "vowel", onclick }, letter);
    key.classList.toggle(
      "starts-row",
      keyboard.some((row) => row.startsWith(letter)),
    );

    function update() {
      const { game, you, seat, may } = shown;
      const open = action() === "call" ? game.callable : game.buyable;
      const backers = you.suggested_letters
        .filter((each) => each.letter === letter && isSideAmong(game, each.seat, [seat]))
        .map((each) => each.seat);
      const { picked, price } = controls.keyMark?.(game, letter) ?? {};
      const outcome = isLit(game, letter) ? "lit" : "missed";
      const state = picked ? "picked" : game.called.includes(letter) ? outcome : "fresh";
      const isOpen = may("suggest_letter") ? state === "fresh" : open.includes(letter);
      key.hidden = layout === (isVowel ? "consonants" : "vowels");
      key.disabled = !may(action()) || !isOpen;
      key.dataset.means = action();
      key.dataset.state = state;
      key.dataset.price = String(price?.figure ?? "");
      if (backers.length > 0) key.dataset.backers = String(backers.length);
      else delete key.dataset.backers;
      key.toggleAttribute(
        "data-own-suggestion",
        backers.some((backer) => backer === seat),
      );
      key.setAttribute("aria-label", text.key(letter, state, price?.words, backers.length));
    }
    return { element: key, update };
  }

  /** @param {Shown} shown */
  function layoutOf({ game, may }) {
    if (may("suggest_letter")) return "alphabet";
    if (may("call")) return controls.callsVowels(game) ? "alphabet" : "consonants";
    // Vowels that cannot be afforded still show, so that the player learns that they are for sale.
    return may("buy_vowel") || (may("spin") && !game.no_vowels) ? "vowels" : "none";
  }

  /**
   * @param {Shown} next
   * @param {boolean} wanted
   */
  function update(next, wanted) {
    shown = next;
    layout = wanted ? layoutOf(shown) : "none";
    element.hidden = layout === "none";
    element.dataset.layout = layout;
    caption.hidden = layout !== "vowels";
    if (!caption.hidden) setText(caption, controls.vowelPrice(shown));
    const { language, vowels, keyboard } = shown.game.alphabet;
    const rows = keyboard.filter((row) => layout !== "consonants" || row !== vowels);
    const columns = Math.max(LEAST_COLUMNS, ...rows.map((row) => row.length));
    const count = rows.join("").length;
    const wideRows = Math.ceil(count / MOST_WIDE_COLUMNS);
    element.style.setProperty("--columns", String(columns));
    element.style.setProperty("--wide-columns", String(Math.ceil(count / wideRows)));
    // The vowels leave no room in their row for a caption or a button.
    element.classList.toggle("full", vowels.length > columns - 2);
    keys.lang = language;
    showKeys([...keyboard.join("")]);
  }

  return { element, update, layout: () => layout };
}
