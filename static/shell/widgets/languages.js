import { button, el } from "../../dom.js";
import { text } from "../../text/shell.js";
import { root } from "../address.js";

const { lang, dataset } = document.documentElement;
const YEAR_SECONDS = 365 * 86_400;

const codes = (dataset.languages ?? lang).split(" ");

/** The server names them, since loading `Intl` would hold up the join screen. @param {string} code */
export const ownName = (code) => dataset.languageNames?.split(",")[codes.indexOf(code)] ?? code;

/** Each language by its own name. Without cookies, the browser's own setting is the only switch. */
export function createLanguageSwitch() {
  const choices = codes.map((code) => {
    const choice = button("quiet", () => switchTo(code), el("span", { lang: code }, ownName(code)));
    choice.setAttribute("aria-pressed", String(code === lang));
    return choice;
  });
  const hidden = !navigator.cookieEnabled;
  const group = { class: "languages", role: "group", "aria-label": text.language, hidden };
  return el("div", group, ...choices, text.modelWritten && el("small", {}, text.modelWritten));
}

/** Seats and drafts outlive a reload. @param {string} code */
function switchTo(code) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS and a new browser.
  document.cookie = `wheelhouse-language=${code}; path=${root.pathname}; max-age=${YEAR_SECONDS}; samesite=lax`;
  if (code !== lang) location.reload();
}
