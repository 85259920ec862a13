/** @import { Reaction } from "../../wire.js" */
/** @import { Session } from "../net/session.js" */

import { button, el, labelled, repeatable, svg } from "../../dom.js";
import { text } from "../../text/shell.js";

const FLOAT_MS = 3000;
const MOST_AFLOAT = 16;
const DISC = "M12 1a11 11 0 1 0 .01 0z";

/**
 * Each is cut from coloured paper, with ink on top.
 * @type {Record<Reaction, [colour: string, cut: string, ink: string]>}
 */
const SHAPES = {
  cheer: [
    "lantern",
    "M12 .5l3.8 6.5 7.7 1.9-5.2 5.8.8 7.8-7.1-3.2-7.1 3.2.8-7.8L.5 8.9 8.2 7z",
    "M9.5 10v1m5-1v1m-5 3q2.5 2.5 5 0",
  ],
  laugh: ["lantern-light", DISC, "M6 10q2-3 4 0m4 0q2-3 4 0M7 13.5h10a5 5 0 0 1-10 0z"],
  gasp: ["sea-glass", DISC, "M8.5 7.5v2m7-2v2M12 13a2.3 3 0 1 0 .01 0z"],
  heart: ["coral", "M12 22C-7 10 5-4 12 6 19-4 31 10 12 22z", ""],
  hurry: ["paper", DISC, "M12 6v6l4 3"],
};

/** @param {Reaction} reaction */
function draw(reaction) {
  const [colour, cut, ink] = SHAPES[reaction];
  return svg(
    "svg",
    { class: "reaction", viewBox: "0 0 24 24", "aria-hidden": "true", "--cut": `var(--${colour})` },
    svg("path", { d: cut }),
    svg("path", { d: ink }),
  );
}

/**
 * The bar's button, and the tray that it drops.
 * @param {Session} session
 */
export function createReactionPicker(session) {
  const choices = /** @type {Reaction[]} */ (Object.keys(SHAPES)).map((reaction) => {
    const send = () => session.act({ kind: "react", reaction });
    const choice = repeatable(button("quiet bare", send, draw(reaction)));
    return labelled(text.reactions[reaction], choice);
  });
  const tray = el("div", { class: "card reaction-tray" }, ...choices);
  const flip = () => setOpen(Boolean(tray.hidden));
  const toggle = labelled(text.react, button("quiet bare", flip, draw("laugh")));
  const element = el("div", {}, toggle, tray);

  /** @param {boolean} open */
  function setOpen(open) {
    tray.hidden = !open;
    toggle.setAttribute("aria-expanded", String(open));
  }
  setOpen(false);
  for (const leaving of ["pointerdown", "focusin"]) {
    addEventListener(leaving, (event) => event.composedPath().includes(element) || setOpen(false));
  }
  element.onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    setOpen(false);
    toggle.focus();
  };
  return element;
}

/** @param {Session} session */
export function createReactionLayer(session) {
  const layer = el("div", { class: "reaction-layer" });
  let lane = 0;
  session.onEachUpdate(({ events }) => {
    for (const event of events) {
      if (event.kind !== "reacted" || !(event.reaction in SHAPES)) continue;
      const name = event.seat === null ? text.aWatcher : session.nameOf(event.seat);
      // Steps of the golden ratio keep neighbours in time apart on the screen.
      lane = (lane + 0.618) % 1;
      const float = el("div", { role: "img", "--lane": lane }, draw(event.reaction));
      float.append(el("span", { class: "chip" }, name));
      layer.append(labelled(`${name}: ${text.reactions[event.reaction]}`, float));
      if (layer.childElementCount > MOST_AFLOAT) layer.firstChild?.remove();
      setTimeout(() => float.remove(), FLOAT_MS);
    }
  });
  return layer;
}
