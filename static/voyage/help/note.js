import { button, el, labelled } from "../../dom.js";
import { icon } from "../../scene/icons.js";
import { text } from "../../text/voyage.js";
import { isSame, spaceAt } from "../chart/places.js";
import { entryOn } from "./entry.js";

/** @import { Place } from "../../sea/contract.js" */
/** @import { VoyageView } from "../../wire.js" */

/** What a tapped space does. It stays until it is put away, however fast the others play. */
export function createNote() {
  const words = el("div", { role: "status" });
  const cross = labelled(text.help.close, button("quiet", close, icon("cross")));
  const element = el(
    "div",
    { class: "voyage-note paper", hidden: true, onclick: close },
    words,
    cross,
  );

  function close() {
    element.hidden = true;
  }

  return {
    element,
    close,

    /** @type {(place: Place, game: VoyageView) => void} */
    explain(place, game) {
      const isFouled = game.floats.some((float) => isSame(float, place));
      element.hidden = false;
      words.replaceChildren(entryOn(isFouled ? "stray_float" : spaceAt(place, game), game.amounts));
    },
  };
}
