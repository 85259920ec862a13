import { button, el, repeatable, setText } from "../../dom.js";
import { text } from "../../text/words.js";

/** @import { Stage } from "../../games.js" */
/** @import { LessonCard } from "../contract.js" */

const TV_CARD_MS = 8000;

/**
 * The game in a few cards. A player turns them, and on a TV they turn by themselves.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 * @param {() => LessonCard[]} getCards Asked each time that it opens.
 * @param {() => void} onDone
 */
export function createLesson(stage, signal, getCards, onDone) {
  /** @type {LessonCard[]} */
  let cards = [];
  let index = 0;
  let lastWord = "";
  let timer = 0;
  signal.addEventListener("abort", () => clearInterval(timer));

  const page = el("div", { class: "words-page", "aria-live": stage.tv ? "off" : "polite" });
  const dots = el("p", { class: "words-dots", role: "img" });
  const back = repeatable(button("quiet", () => turnTo(index - 1), text.back));
  const skip = button("quiet", onDone, text.lesson.skip);
  const next = repeatable(button("primary", () => (isLast() ? onDone() : turnTo(index + 1))));
  next.toggleAttribute("data-lead", true);
  const element = el(
    "section",
    { class: "words-lesson", "aria-label": text.lesson.title, hidden: true },
    el("div", { class: "card paper" }, page, dots),
    !stage.tv && el("div", { class: "words-buttons" }, skip, back, next),
  );

  const isLast = () => index === cards.length - 1;

  /** @param {number} wanted */
  function turnTo(wanted) {
    index = wanted % cards.length;
    const { title, line, picture } = cards[index];
    page.replaceChildren(
      el("div", { class: "words-picture", "aria-hidden": "true" }, picture()),
      el("div", {}, el("h3", {}, title), el("p", {}, line)),
    );
    dots.setAttribute("aria-label", text.lesson.card(index + 1, cards.length));
    for (const dot of dots.children) dot.classList.toggle("here", dot === dots.children[index]);
    if (index === 0 && document.activeElement === back) next.focus();
    back.disabled = index === 0;
    setText(next, isLast() ? lastWord : text.lesson.next);
  }

  /**
   * @param {boolean} open It opens at its first card.
   * @param {string} leadsTo On the last card's button.
   */
  function show(open, leadsTo) {
    lastWord = leadsTo;
    if (element.hidden !== open) return;
    element.hidden = !open;
    clearInterval(timer);
    if (!open) return;
    cards = getCards();
    dots.replaceChildren(...cards.map(() => el("i")));
    turnTo(0);
    if (stage.tv) timer = setInterval(() => turnTo(index + 1), TV_CARD_MS);
  }

  return { element, show, isUnturned: () => index === 0 };
}
