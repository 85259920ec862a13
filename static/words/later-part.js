import { button } from "../dom.js";
import { text } from "../text/words.js";

/** @import { Part } from "./contract.js" */
/** @import { Shown } from "./view.js" */

/**
 * Stands in for a part that only some rooms use, until it is wanted and has been fetched.
 * @template {Part<any>} Made
 * @param {(shown: Shown<any>) => unknown} isWanted
 * @param {() => Promise<Made>} create
 */
export function createLaterPart(isWanted, create) {
  const element = button("quiet words-missing", fetch, text.notLoaded);
  element.hidden = true;
  /** @type {Shown} */
  let shown;
  /** @type {Made | undefined} */
  let part;
  /** @type {Promise<void> | undefined} */
  let coming;

  async function fetch() {
    coming ??= create().then(
      (made) => {
        part = made;
        element.replaceWith(part.element);
        part.update(shown);
      },
      (fault) => {
        console.warn(fault);
        element.hidden = false;
        coming = undefined;
      },
    );
    await coming;
    return part;
  }

  /** @param {Shown} next */
  function update(next) {
    shown = next;
    if (part) part.update(shown);
    else if (isWanted(shown)) fetch();
    else element.hidden = true;
  }

  return { element, update, fetch };
}
