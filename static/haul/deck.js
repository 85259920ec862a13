import { el } from "../dom.js";
import { createQuay } from "../luck/quay.js";
import { createGuide } from "../scene/guide.js";
import { buzz, play } from "../scene/sound.js";
import { board } from "./carryover.js";
import { createControls } from "./controls.js";
import { createLogbook } from "./logbook.js";
import { createOdds } from "./odds.js";
import { remarkOnPlay } from "./remarks.js";
import { createSea } from "./sea.js";
import { createFrayingWheel } from "./wheel.js";

/** @import { Update, Stage } from "../games.js" */
/** @import { HaulView } from "../wire.js" */

/**
 * The screen while boats are out.
 * @param {Stage} stage
 */
export function createDeck(stage) {
  const roster = createQuay("fish", board);
  const logbook = createLogbook(stage);
  const wheel = createFrayingWheel();
  const sea = createSea();
  const odds = createOdds();
  const guide = createGuide();
  const controls = createControls(stage);
  const element = el(
    "div",
    { class: "haul-deck" },
    ...[roster, logbook, wheel, sea, odds, guide, controls].map((part) => part.element),
  );
  /** @type {HaulView["turn"] | undefined} */
  let atSea;

  /** @param {Update<HaulView>} latest */
  function update(latest) {
    const { game, room, you } = latest;
    if (game.turn === null) return;
    const rows = Object.entries(game.players).map(([id, { score }]) => {
      const active = Number(id) === game.turn;
      return { seat: Number(id), score, active, extra: active ? game.net : 0 };
    });
    roster.update({ room, you, rows });
    logbook.update(latest);
    wheel.update(game);
    sea.net.launch(game.turn, game.trip);
    sea.net.fill(game.net);
    sea.wreck.fill(game.wreck);
    odds.update(game);
    guide.say(remarkOnPlay(game));
    controls.update(latest);

    if (game.turn !== atSea && you.seats.includes(game.turn)) {
      play("turn");
      buzz("turn");
    }
    atSea = game.turn;
  }

  return { element, update, destroy: wheel.destroy, wheel, sea, roster, guide, controls };
}
