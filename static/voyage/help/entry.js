import { el } from "../../dom.js";
import { text } from "../../text/voyage.js";
import { token } from "../art/tokens.js";

/** @import { Thing } from "../../text/voyage.js" */
/** @import { VoyageAmounts } from "../../wire.js" */

/** A picture, a name and a sentence. @type {(mark: Element, name: string, does?: string) => HTMLElement} */
export const entry = (mark, name, does) =>
  el(
    "span",
    { class: "voyage-entry" },
    mark,
    el("b", {}, `${name} `),
    does && el("span", {}, does),
  );

/** What a space, a card or an item does. @type {(thing: Thing, amounts: VoyageAmounts) => HTMLElement} */
export function entryOn(thing, amounts) {
  const { name, does } = text.things[thing];
  return entry(token(thing), name, does(amounts));
}
