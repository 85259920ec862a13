import { el } from "../dom.js";
import { createGuide } from "../scene/guide.js";
import { createPodium } from "../scene/podium.js";
import { text } from "../text/haul.js";
import { createCarryover } from "./carryover.js";
import { remarkOnResults } from "./remarks.js";

/** @import { Update, Stage } from "../games.js" */
/** @import { HaulView } from "../wire.js" */

/** @param {Stage} stage */
export function createResults(stage) {
  const guide = createGuide();
  const podium = createPodium({ token: "fish" });
  const carryover = createCarryover();
  const heading = el("h2", { tabindex: -1 }, text.results);
  const element = el(
    "div",
    { class: "haul-results" },
    el("div", { class: "haul-places" }, heading, guide.element, podium.element),
    el("div", { class: "haul-after" }, stage.createAfterGame()),
    carryover.element,
  );

  return {
    element,

    celebrate() {
      podium.celebrate();
      if (document.activeElement === document.body) heading.focus();
    },

    /** @param {Update<HaulView>} latest */
    update({ game, room, you }) {
      const standings = game.standings.map((standing) => {
        const moment = game.players[standing.seat].best_moment;
        const name = stage.nameOf(standing.seat);
        return { ...standing, name, moment: moment ? text.moment(moment) : undefined };
      });
      podium.update({ room, you, standings });
      guide.say(remarkOnResults(game, room, stage.nameOf));
      carryover.update(room);
    },
  };
}
