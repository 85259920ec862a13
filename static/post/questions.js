import { el } from "../dom.js";
import { text } from "../text/post.js";
import { PROMPTS } from "./prompt.js";
import { token } from "./tokens.js";

/** @import { Update } from "../games.js" */
/** @import { Parts } from "../sea/contract.js" */
/** @import { GameAction, PostGear, PostView, SeatId } from "../wire.js" */

/**
 * Fills the dock with the hold of the boat on turn, and what its player must decide.
 * @param {Parts<PostView>} parts
 */
export function createQuestions({ stage, dock }) {
  /** @type {PostGear | null} */
  let picked = null;

  /** @type {(latest: Update<PostView>, seat: SeatId) => void} */
  function ask(latest, seat) {
    const { game } = latest;
    if (game.phase === "over") return;
    const prompt = PROMPTS[game.phase];
    /** @param {GameAction} action */
    async function send(action) {
      if (picked && !(await stage.act({ kind: "use_gear", gear: picked }, seat))) return;
      await stage.act(action, seat);
    }
    const player = game.players[seat];
    dock.ask(latest, seat, (asking) => prompt({ ...asking, game, player, gear: picked }), send);
  }

  /** @type {(latest: Update<PostView>, seat: SeatId) => void} */
  function drawHold(latest, seat) {
    const { game, you } = latest;
    const { parcels, gear } = game.players[seat];
    // Gear may be used before the spin too, but nothing is gained by it.
    const mayUse = game.phase === "sail" && you.actions[seat]?.includes("use_gear");
    /** @type {HTMLElement[]} */
    const locker = gear.map((piece) => {
      const { name, does } = text.gear[piece];
      if (!mayUse || !game.previews.some((preview) => preview.gear === piece)) {
        return el("span", { class: "post-stowed", title: does }, token(piece), name);
      }
      const face = el("span", {}, `${name} `, el("small", {}, does));
      const toggle = el(
        "button",
        { type: "button", "aria-pressed": "false", onclick: pick },
        token(piece),
        face,
      );
      function pick() {
        picked = toggle.getAttribute("aria-pressed") === "true" ? null : piece;
        for (const other of locker.filter((piece) => piece.matches("button"))) {
          other.setAttribute("aria-pressed", String(other === toggle && picked !== null));
        }
        ask(latest, seat);
      }
      return toggle;
    });
    const cargo = { class: "post-stowed", role: "img", "aria-label": text.parcels(parcels) };
    dock.hold(el("span", cargo, token("parcel"), String(parcels)), ...locker);
  }

  /** @type {(latest: Update<PostView>, seat: SeatId) => string} */
  function lineFor({ game, you }, seat) {
    const name = stage.nameOf(seat);
    if (game.phase === "over") return "";
    const { position, head_start } = game.players[seat];
    if (game.phase === "spin" && head_start) return text.marram.headStart(name, head_start);
    if (!you.seats.includes(seat)) return text.marram.theirs[game.phase](name);
    if (game.phase === "sail" && game.spun === game.wake) return text.marram.noChoice;
    const atHome = position.kind === "buoy" && position.reach === 0;
    const rule = atHome && text.marram.settingOut[game.phase];
    const needsName = game.phase === "spin" && you.seats.length > 1;
    return rule || (needsName ? text.marram.yourSpin(name) : text.marram.yours[game.phase]);
  }

  /** @param {Update<PostView>} latest */
  return (latest) =>
    dock.update(latest, [latest.game.previews, latest.game.task], (seat) => {
      picked = null;
      drawHold(latest, seat);
      ask(latest, seat);
      return lineFor(latest, seat);
    });
}
