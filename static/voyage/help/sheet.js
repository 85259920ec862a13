import { button, el, labelled } from "../../dom.js";
import { createDialog } from "../../scene/dialog.js";
import { icon } from "../../scene/icons.js";
import { text } from "../../text/voyage.js";

/** @import { Child } from "../../dom.js" */
/** @typedef {ReturnType<typeof createSheet>} Sheet */

/** A page to read, which faces one edge of a table and can be turned to face the other. */
export function createSheet() {
  const heading = el("h2", { id: "voyage-sheet-heading" });
  const body = el("div", { class: "voyage-sheet-body", tabindex: 0 });
  const turn = button("quiet", () => face(facing + 2), text.help.turn);
  const cross = labelled(
    text.help.close,
    button("quiet", () => dialog.close(), icon("cross")),
  );
  const dialog = createDialog(
    {
      class: "voyage-sheet paper",
      "aria-labelledby": heading.id,
      onclick: ({ target }) => target === dialog.element && dialog.close(),
    },
    el("header", {}, heading, turn, cross),
    body,
  );
  let facing = 0;

  /** @param {number} turns */
  function face(turns) {
    facing = turns;
    dialog.element.style.setProperty("--turns", String(turns));
    dialog.element.classList.toggle("sideways", turns % 2 === 1);
  }

  return {
    close: dialog.close,

    /** @type {(title: string, edge: number | undefined, ...content: Child[]) => void} */
    open(title, edge, ...content) {
      heading.replaceChildren(el("bdi", {}, title));
      body.replaceChildren(el("div", {}, ...content));
      turn.hidden = edge === undefined;
      face(edge ?? 0);
      dialog.open(document.body);
    },
  };
}
