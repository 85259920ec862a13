import { el, keyedList, setText } from "../../dom.js";

let groups = 0;

/**
 * A row of options, one of which is in force, and a line on what it does.
 * @template Value
 * @param {string} label
 * @param {[value: Value, words: string][]} options
 * @param {(value: Value) => Promise<unknown>} choose
 */
export function createChoice(label, options, choose) {
  const name = `choice-${++groups}`;
  const truth = followTruth((/** @type {Value | undefined} */ chosen) => {
    for (const [index, radio] of radios.entries()) radio.checked = options[index][0] === chosen;
  });
  const radios = options.map(([value]) =>
    el("input", { type: "radio", name, onchange: () => truth.after(choose(value)) }),
  );
  const labels = options.map(([, words], at) => el("label", {}, radios[at], el("span", {}, words)));
  const row = el("div", { class: "segments" }, ...labels);
  const hint = el("p", { class: "soft setting-hint", role: "status" });

  return {
    element: el("fieldset", { class: "setting" }, el("legend", {}, label), row, hint),
    row,
    /** @param {Value | undefined} chosen */
    show(chosen, meaning = "") {
      truth.set(chosen);
      setText(hint, meaning);
    },
  };
}

/**
 * A drop-down list, whose options may change while it is open.
 * @param {(value: any) => Promise<unknown>} choose
 */
export function createList(choose) {
  const element = el("select", { onchange: () => truth.after(choose(JSON.parse(element.value))) });
  const truth = followTruth((value) => {
    const key = JSON.stringify(value);
    if (element.value !== key) element.value = key;
  });
  const showOptions = keyedList(
    element,
    (/** @type {[unknown, string]} */ option) => JSON.stringify(option),
    ([value, words]) => ({ element: el("option", { value: JSON.stringify(value) }, words) }),
  );
  return {
    element,
    /** @type {(options: [value: unknown, words: string][], chosen: unknown) => void} */
    show(options, chosen) {
      showOptions(options);
      truth.set(chosen);
    },
  };
}

/**
 * Keeps a control to the server's value, but leaves it as it was set while a change is on its way.
 * @template Value
 * @param {(value: Value) => void} draw
 */
export function followTruth(draw) {
  /** @type {Value} */
  let truth;
  let inFlight = 0;
  const redraw = () => inFlight === 0 && draw(truth);
  return {
    /** @param {Value} value */
    set(value) {
      truth = value;
      redraw();
    },
    /** @param {Promise<unknown>} change */
    async after(change) {
      inFlight++;
      await change;
      // The patch that came before the answer is drawn in the next frame.
      await new Promise(requestAnimationFrame);
      inFlight--;
      redraw();
    },
  };
}
