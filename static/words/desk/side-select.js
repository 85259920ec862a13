import { el, keyedList, setText } from "../../dom.js";

/** @import { SeatId } from "../../wire.js" */

/** @typedef {{ seat: SeatId | null, label: string }} Choice */

/**
 * A labelled list to choose a player or a team from. The choice outlasts an update.
 * @param {string} label
 */
export function createSideSelect(label) {
  const select = el("select");
  const show = keyedList(
    select,
    (/** @type {Choice} */ { seat }) => String(seat),
    ({ seat }) => {
      const option = el("option", { value: seat ?? "" });
      return { element: option, update: (choice) => setText(option, choice.label) };
    },
  );
  return {
    element: el("label", {}, el("span", {}, label), select),
    select,
    show,
    chosen: () => (select.value === "" ? null : Number(select.value)),
  };
}
