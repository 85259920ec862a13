// The language of a pack's puzzles, which decides their alphabet.

/** @import { Language } from "../wire.js" */
/** @import { Finding } from "./findings.js" */

import { button, el, setText } from "../dom.js";
import { languageName } from "../text/counting.js";
import { text } from "../text/packs-own.js";
import { languageThatSuits } from "./findings.js";

/** @type {Language[]} */
const LANGUAGES = ["en", "es", "de", "fr", "pl", "tr", "el", "ru"];

/** @param {(language: Language) => void} onChange */
export function createLanguageChoice(onChange) {
  const options = LANGUAGES.map((value) => el("option", { value }, languageName(value)));
  const select = el("select", {}, ...options);
  select.onchange = () => onChange(LANGUAGES[select.selectedIndex]);
  return {
    element: el("label", { class: "packs-field" }, text.language, select),
    /** @param {Language} language */
    set(language) {
      if (select.value !== language) select.value = language;
    },
  };
}

/**
 * Shows itself when another language would mend a problem.
 * @param {(language: Language) => void} onAccept
 */
export function createLanguageOffer(onAccept) {
  /** @type {Language | undefined} */
  let offered;
  const why = el("p");
  const accept = button("primary", () => offered && onAccept(offered));
  const element = el("div", { class: "packs-question", hidden: true }, why, accept);
  return {
    element,
    /** @param {Finding[]} problems */
    update(problems) {
      offered = languageThatSuits(problems);
      element.hidden = !offered;
      if (!offered) return;
      setText(why, text.lettersOf(languageName(offered)));
      setText(accept, text.switchTo(languageName(offered)));
    },
  };
}
