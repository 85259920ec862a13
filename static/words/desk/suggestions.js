import { button, el, keyedList, labelled } from "../../dom.js";
import { text } from "../../text/words-desk.js";

/** @import { Stage } from "../../games.js" */
/** @import { CategoryView } from "../../wire.js" */
/** @import { Shown } from "../view.js" */

/**
 * What players have added to the ballot, for the host to delete.
 * @param {Stage} stage
 */
export function createSuggestions(stage) {
  const list = el("ul");
  const none = el("p", {}, text.suggestions.none);
  const element = el(
    "div",
    { class: "words-desk-part words-suggestions" },
    el("h3", {}, text.suggestions.title),
    list,
    none,
  );
  const show = keyedList(list, (/** @type {CategoryView} */ { name }) => name, createRow);

  /** @param {CategoryView} category */
  function createRow({ name, suggested_by: seat }) {
    const remove = () => stage.act({ kind: "delete_suggestion", category: name });
    const by = seat !== null && el("small", {}, stage.nameOf(seat));
    return {
      element: el(
        "li",
        {},
        el("p", {}, el("bdi", {}, name), by),
        labelled(
          text.suggestions.removeOne(name),
          button("quiet", remove, text.suggestions.remove),
        ),
      ),
    };
  }

  /** @param {Shown} shown */
  function update({ game: { ballot }, room }) {
    const suggested = ballot?.categories.filter(({ suggested_by }) => suggested_by !== null) ?? [];
    none.hidden = suggested.length > 0;
    element.hidden = !ballot || !(room.settings.suggestions || suggested.length > 0);
    show(suggested);
  }

  return { element, update };
}
