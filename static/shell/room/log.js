/** @import { AnyEvent } from "../../wire.js" */
/** @import { Session } from "../net/session.js" */

import { el } from "../../dom.js";
import { play } from "../../scene/sound.js";
import { text } from "../../text/shell.js";
import { openSheet } from "../widgets/sheets.js";
import { toast } from "../widgets/toast.js";

/** @typedef {ReturnType<typeof createLog>} Log */

const KEPT_LINES = 200;
/** Enough that no line of a busy moment goes before a screen reader has queued it. */
const LIVE_LINES = 8;

/**
 * What has happened since this page opened. `ticker` speaks each line, and shows the last unless
 * it is a game's, since a game shows its own news.
 * @param {Session} session
 */
export function createLog(session) {
  const ticker = el("div", { class: "ticker", role: "log", "aria-live": "polite" });
  const record = el("ol", { class: "plain record", tabindex: 0, "data-empty": text.logIsEmpty });

  /** @type {(line: string, source: "room" | "game") => void} */
  function write(line, source) {
    ticker.append(el("p", { "data-source": source }, line));
    record.prepend(el("li", {}, line));
    if (ticker.childElementCount > LIVE_LINES) ticker.firstChild?.remove();
    record.children[KEPT_LINES]?.remove();
  }

  /** @type {string[]} Whose turn was skipped would tell how a spin ends. */
  const heldBack = [];
  session.onRedraw(() => {
    if (!session.inSuspense()) for (const line of heldBack.splice(0)) write(line, "room");
  });

  session.onEachUpdate(({ game, events, you }) => {
    for (const event of events) {
      const line = describe(event, session.nameOf);
      if (line && event.kind === "turn_skipped" && session.inSuspense()) heldBack.push(line);
      else if (line) write(line, "room");
      if (event.kind === "joined") play("pop");
      // The lobby has a notice of it, and a game has none.
      const isUnseen = event.kind === "answers_shown" && game && !you.seats.includes(event.seat);
      if (isUnseen && line) toast(line, "news");
      if (event.kind === "renamed" && line) {
        // A player who is let back in may find their name taken, which nobody asked for.
        const readmitted = you.powers.includes("readmit") && events[0].kind === "joined";
        if (readmitted || you.seats.includes(event.seat)) toast(line, "news");
      }
      if (event.kind === "crowned" && you.seats.includes(event.seat)) {
        const foundedRoom = events.some(({ kind }) => kind === "joined");
        if (!foundedRoom) toast(event.lent ? text.crownLentToYou : text.crownIsYours, "news");
      }
    }
  });

  return {
    ticker,
    add: (/** @type {string} */ line) => write(line, "game"),
    /** Takes out every line that holds one of these. @param {string[]} names */
    strike(names) {
      for (const line of [...ticker.children, ...record.children]) {
        if (names.some((name) => line.textContent?.includes(name))) line.remove();
      }
    },
    open: () => openSheet(session, text.log, () => ({ element: record })),
  };
}

/**
 * @param {AnyEvent} event
 * @param {Session["nameOf"]} nameOf
 */
function describe(event, nameOf) {
  const says = text.events;
  switch (event.kind) {
    case "joined":
    case "seat_moved":
    case "answers_shown":
      return says[event.kind](nameOf(event.seat));
    case "left":
    case "removed":
      return says[event.kind](event.name);
    case "paused":
    case "resumed":
      return says[event.kind](nameOf(event.by));
    case "game_started":
    case "used_wiped":
      return says[event.kind];
    case "renamed":
      return says.renamed(event.from, nameOf(event.seat));
    case "crowned":
      return says.crowned(nameOf(event.seat), event.lent);
    case "turn_skipped":
      return says.turn_skipped(event.seat ? nameOf(event.seat) : null);
    case "pack_added":
      return says.pack_added(event.name, event.puzzles);
    default:
      return null;
  }
}
