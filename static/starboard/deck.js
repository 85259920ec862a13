import { el, setText } from "../dom.js";
import { createQuay } from "../luck/quay.js";
import { createGuide } from "../scene/guide.js";
import { buzz, play } from "../scene/sound.js";
import { text } from "../text/starboard.js";
import { board } from "./carryover.js";
import { createHelm } from "./helm.js";
import { createLedger } from "./ledger.js";
import { createNote } from "./note.js";
import { createStall } from "./stall.js";
import { createWheels } from "./wheels.js";

/** @import { Stage, Update } from "../games.js" */
/** @import { StarboardView } from "../wire.js" */

/**
 * The screen while anyone has a call left.
 * @param {Stage} stage
 */
export function createDeck(stage) {
  const quay = createQuay("star", board);
  const heading = el("h2", { class: "starboard-heading" });
  const note = createNote();
  const wheels = createWheels(note.explain, note.element);
  const stall = createStall(note.explain, stage.tv);
  const ledger = createLedger(stage);
  const guide = createGuide();
  const helm = createHelm(stage, note.clear);
  const parts = { wheels, stall, ledger, guide, helm };
  const elements = Object.values(parts).map((part) => part.element);
  const element = el("div", { class: "starboard-deck" }, quay.element, heading, ...elements);
  /** @type {StarboardView | undefined} */
  let shown;

  /** @param {Update<StarboardView>} latest */
  function update(latest) {
    const { game, room, you } = latest;
    if (game.turn === null) return;
    const mine = you.seats.includes(game.turn);
    const name = mine && you.seats.length === 1 ? null : stage.nameOf(game.turn);
    setText(heading, text.turnOf(name, game.phase === "prize"));
    heading.classList.toggle("mine", mine);
    quay.update({ room, you, rows: game.playing.map((seat) => rowOf(seat, game)) });
    wheels.update(game);
    stall.update(game);
    helm.update(latest);

    // Otherwise what Marram said of the last spin stands.
    const isNewToIt = mine && game.players[game.turn].spins === 0;
    if (!shown || isNewToIt) guide.say(promptFor(game));
    if (mine && game.turn !== shown?.turn) {
      play("turn");
      buzz("turn");
    }
    shown = game;
  }

  return { ...parts, quay, element, update, destroy: wheels.destroy };
}

/** @type {(seat: number, game: StarboardView) => import("../scene/roster.js").RosterRow} */
function rowOf(seat, { players, turn }) {
  const { score, port, starboard } = players[seat];
  const active = seat === turn;
  const done = !active && port + starboard === 0;
  return {
    seat,
    score,
    active,
    dimmed: done,
    note: done ? text.done : text.tally(port, starboard),
  };
}

/** @param {StarboardView} game */
function promptFor({ phase, stake }) {
  if (phase === "again" || phase === "prize") return text.marram[phase][0];
  return text.marram.opening(stake);
}
