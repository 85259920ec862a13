import { el, setText } from "../dom.js";
import { icon } from "../scene/icons.js";
import { text } from "../text/haul.js";

/** @import { Update, Stage } from "../games.js" */
/** @import { HaulEntry, HaulView } from "../wire.js" */

/**
 * Whose trip this is, how their others went, and the mends that they have left.
 * @param {Stage} stage
 */
export function createLogbook(stage) {
  const skipper = el("h2");
  const count = el("span");
  const mends = el("span", { class: "haul-mends", role: "img" });
  const trips = el("ol", { "aria-label": text.logbook });
  const element = el("div", { class: "haul-logbook" }, skipper, el("p", {}, count, mends), trips);

  return {
    element,

    /** @param {Update<HaulView>} latest */
    update({ game, you }) {
      if (game.turn === null) return;
      const player = game.players[game.turn];
      const mine = you.seats.includes(game.turn);
      const onlyMine = mine && you.seats.length === 1;
      setText(skipper, onlyMine ? text.yourTrip : text.tripOf(stage.nameOf(game.turn)));
      setText(count, text.tripCount(game.trip, game.trips));
      element.classList.toggle("mine", mine);
      mends.setAttribute("aria-label", text.mendsLeft(player.mends));
      mends.replaceChildren(...Array.from({ length: player.mends }, () => icon("mend")));
      trips.replaceChildren(
        ...Array.from({ length: game.trips }, (_, index) => {
          const entry = player.logbook[index];
          if (entry) return drawTrip(entry.ending, text.entry(entry), markOf(entry));
          return index + 1 === game.trip
            ? drawTrip("now", text.tripUnderWay, icon("fish"))
            : drawTrip("later", text.tripToCome, "");
        }),
      );
    },
  };
}

/** @param {HaulEntry} entry */
function markOf({ ending, net }) {
  if (ending === "snagged") return icon("snag");
  return ending === "skipped" ? text.skippedMark : String(net);
}

/** @type {(state: string, label: string, mark: Node | string) => HTMLElement} */
function drawTrip(state, label, mark) {
  return el("li", { "data-trip": state }, el("span", { role: "img", "aria-label": label }, mark));
}
