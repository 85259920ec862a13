// What the server made of a list, the ways to correct it, and the last choices before it is added.

/** @import { PackPreview } from "../wire.js" */
/** @import { Reading, ReadingState } from "./reading.js" */

import { button, el, setText } from "../dom.js";
import { bindDraft } from "../drafts.js";
import { text } from "../text/packs-own.js";
import { createColumns } from "./columns.js";
import { doubtsOn } from "./findings.js";
import { createHeaderSwitch } from "./header.js";
import { createLanguageChoice, createLanguageOffer } from "./language.js";
import { createMixChoice } from "./mix.js";
import { createOrderChoice } from "./order.js";
import { isPlayable, summaryOf } from "./summary.js";

/** @typedef {{ only_packs: boolean, in_order: boolean }} Play How the room plays its packs. */

/**
 * @param {Reading} reading
 * @param {object} options
 * @param {Play} options.play
 * @param {number} options.longestName
 * @param {string} options.nameDraft Where a name typed for it is kept.
 * @param {(name: string, play: Play) => void} options.onConfirm
 * @param {() => void} options.onBack
 */
export function createPreview(reading, { play, longestName, nameDraft, onConfirm, onBack }) {
  /** @type {ReadingState} */
  let state;
  /** @type {string[]} The doubts that the host has dismissed. */
  let settled = [];

  const heading = el("h3", { tabindex: -1, "aria-live": "polite" });
  // The list of them may be out of sight, under the table.
  const leftOut = el("p", { class: "problem" });
  const question = el("div", { class: "packs-question" });
  const offer = createLanguageOffer((suited) => {
    reading.setLanguage(suited);
    heading.focus();
  });
  const columns = createColumns(reading.setRole);
  const header = createHeaderSwitch(reading.setHeader);
  const file = el("div", {}, header.element, columns.element);
  const summary = el("div");
  const language = createLanguageChoice(reading.setLanguage);
  const name = el("input", { maxlength: longestName, autocomplete: "off" });
  bindDraft(name, nameDraft);
  const mix = createMixChoice((only) => choose({ only_packs: only, in_order: false }));
  const order = createOrderChoice((in_order) =>
    choose({ only_packs: in_order || play.only_packs, in_order }),
  );
  const nameField = el("label", { class: "packs-field" }, text.name, name);
  const choices = el("div", { class: "stack" }, nameField, mix.element, order.element);
  const retry = button("", reading.read, text.tryAgain);
  const agree = button("", settle, text.confirmReading);
  const add = el("button", { class: "primary" });
  const element = el(
    "form",
    { class: "stack", onsubmit },
    heading,
    leftOut,
    offer.element,
    question,
    file,
    summary,
    language.element,
    choices,
    el("div", { class: "sheet-foot" }, button("quiet", onBack, text.back), retry, agree, add),
  );
  choose(play);

  /** @param {Play} chosen */
  function choose(chosen) {
    play = chosen;
    mix.set(play.only_packs);
    order.set(play.in_order);
  }

  function settle() {
    if (state.isWaiting || !state.pack) return;
    settled = state.pack.doubts;
    update(state);
    add.focus();
  }

  /** Enter in the name's field comes here too, whichever button shows. @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (!add.hidden && !state.isWaiting) onConfirm(name.value.trim() || text.pastedName, play);
  }

  /** @param {ReadingState} latest */
  function update(latest) {
    state = latest;
    const { table, layout, isWaiting } = state;
    file.hidden = !table;
    if (table) {
      columns.update(table, layout);
      header.update(table, layout.header);
    }
    language.set(state.language);
    for (const each of [retry, agree, add]) each.setAttribute("aria-disabled", String(isWaiting));
    if (!isWaiting) showOutcome(state);
  }

  /** @param {ReadingState} state */
  function showOutcome({ pack, layout, refusal }) {
    const mayPlay = pack !== undefined && isPlayable(pack);
    const isDoubted = mayPlay && pack.doubts.some((doubt) => !settled.includes(doubt));
    const lacksAnswers = !pack && !layout.answer;
    const asked = isDoubted ? doubtsOn(pack) : [];
    if (lacksAnswers) asked.push(text.pickAnswers);

    if (isDoubted) setText(heading, text.isThisRight);
    else if (pack) setText(heading, findingOn(pack));
    else if (lacksAnswers) setText(heading, text.whichColumn);
    heading.hidden = !pack && !lacksAnswers;
    leftOut.hidden = !mayPlay || pack.problem_count === 0;
    setText(leftOut, text.problems(pack?.problem_count ?? 0));
    question.replaceChildren(...asked.map((sentence) => el("p", {}, sentence)));
    question.hidden = asked.length === 0;
    offer.update(pack?.problems ?? []);
    summary.replaceChildren(pack ? summaryOf(pack) : "");
    summary.hidden = !pack;
    if (pack) {
      name.value ||= pack.name;
      setText(add, text.confirm(pack.puzzle_count));
    }
    choices.hidden = !mayPlay;
    retry.hidden = !refusal || lacksAnswers;
    agree.hidden = !isDoubted;
    add.hidden = !mayPlay || isDoubted;
  }

  function focus() {
    heading.focus();
    columns.scrollToAnswers();
  }

  return { element, update, focus };
}

/** @param {PackPreview} pack */
const findingOn = (pack) => (pack.same_as === null ? text.found(pack) : text.sameAs(pack.same_as));
