/** @import { Attributes } from "../../dom.js" */

import { el, setText } from "../../dom.js";
import { bindDraft } from "../../drafts.js";

let fields = 0;

/**
 * One field, its button, and a place for what went wrong.
 * @param {{ label: string, verb: string, field?: Attributes, draft?: string }} words What is typed
 *   is kept under the name `draft` until it is accepted. A password has none.
 * @param {(value: string) => Promise<string | undefined>} submit Resolves to the problem, if any.
 */
export function createForm({ label, verb, field, draft }, submit) {
  const id = `field-${++fields}`;
  const input = el("input", {
    id,
    required: true,
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    "aria-describedby": `${id}-problem`,
    oninput: () => showProblem(""),
    ...field,
  });
  const forgetDraft = draft ? bindDraft(input, draft) : undefined;
  const problem = el("p", { id: `${id}-problem`, class: "problem", role: "alert" });

  /** @param {string} message */
  function showProblem(message) {
    setText(problem, message);
    input.setAttribute("aria-invalid", String(message !== ""));
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    showProblem("");
    const problem = await submit(input.value);
    if (problem) showProblem(problem);
    else forgetDraft?.();
  }

  const element = el(
    "form",
    { class: "one-field", onsubmit },
    el("label", { for: id }, label),
    input,
    el("button", { class: "primary" }, verb),
    problem,
  );
  return { element, input, showProblem };
}
