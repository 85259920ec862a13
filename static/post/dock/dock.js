import { el } from "../../dom.js";
import { avatarOf } from "../../scene/boat.js";
import { createGuide } from "../../scene/guide.js";
import { buzz, play } from "../../scene/sound.js";
import { text } from "../../text/post.js";
import { token } from "../tokens.js";
import { PROMPTS } from "./prompt.js";

/** @import { Update, Stage } from "../../games.js" */
/** @import { PostAction, PostGear, PostView, SeatId } from "../../wire.js" */
/** @import { Course } from "../chart/chart.js" */

/**
 * Marram's line, the hold of the boat on turn, and what its player must decide.
 * @param {Stage} stage
 * @param {{ plot: (courses: Course[]) => void, highlight: (tone: Course["tone"] | null) => void }} chart
 */
export function createDock(stage, chart) {
  const guide = createGuide();
  const hold = el("div", { class: "post-hold" });
  const prompt = el("div", { class: "post-prompt" });
  const underWay = el("div", { class: "post-under-way", "aria-hidden": "true" });
  const panel = el("div", { class: "post-panel", role: "group" }, hold, prompt, underWay);
  const element = el("div", { class: "post-dock" }, guide.element, panel);
  /** @type {PostGear | null} */
  let picked = null;
  /** What is drawn, so that an unrelated change leaves the buttons and their focus alone. */
  let shown = "";

  /** @type {(latest: Update<PostView>, seat: SeatId) => void} */
  function ask({ game, you }, seat) {
    if (game.phase === "over") return;
    /** @param {PostAction} action */
    async function answer(action) {
      buzz("tap");
      if (picked && !(await stage.act({ kind: "use_gear", gear: picked }, seat))) return;
      await stage.act(action, seat);
    }
    const { parts, courses } = PROMPTS[game.phase]({
      game,
      player: game.players[seat],
      gear: picked,
      answer: you.actions[seat]?.length ? answer : null,
      highlight: chart.highlight,
    });
    Object.assign(prompt.dataset, { phase: game.phase, seat });
    prompt.replaceChildren(...parts);
    chart.highlight(null);
    chart.plot(courses);
  }

  /** @type {(latest: Update<PostView>, seat: SeatId) => void} */
  function drawHold(latest, seat) {
    const { game, room, you } = latest;
    const { parcels, gear } = game.players[seat];
    // Gear may be used before the spin too, but nothing is gained by it.
    const mayUse = game.phase === "sail" && you.actions[seat]?.includes("use_gear");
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
        for (const other of hold.querySelectorAll("button")) {
          other.setAttribute("aria-pressed", String(other === toggle && picked !== null));
        }
        ask(latest, seat);
      }
      return toggle;
    });
    const cargo = { class: "post-stowed", role: "img", "aria-label": text.parcels(parcels) };
    hold.replaceChildren(
      avatarOf(seat, room),
      el("bdi", {}, stage.nameOf(seat)),
      el("span", cargo, token("parcel"), String(parcels)),
      ...locker,
    );
  }

  /** @type {(latest: Update<PostView>, seat: SeatId) => string} */
  function lineFor({ game, room, you }, seat) {
    const name = stage.nameOf(seat);
    if (game.phase === "over") return "";
    if (game.phase === "task" && room.seats.find(({ id }) => id === seat)?.bot) {
      return text.marram.botTask(name);
    }
    if (!you.seats.includes(seat)) return text.marram.theirs[game.phase](name);
    if (game.phase === "sail" && game.spun === game.wake) return text.marram.noChoice;
    const { position } = game.players[seat];
    const atHome = position.kind === "buoy" && position.reach === 0;
    const rule = atHome && text.marram.settingOut[game.phase];
    const needsName = game.phase === "spin" && you.seats.length > 1;
    return rule || (needsName ? text.marram.yourSpin(name) : text.marram.yours[game.phase]);
  }

  return {
    element,
    say: guide.say,

    /** @param {Update<PostView>} latest */
    update(latest) {
      const { game, you } = latest;
      const seat = game.turn;
      if (seat === null) return;
      const mine = you.seats.includes(seat);
      const offers = you.actions[seat]?.filter((kind) => kind !== "end" && kind !== "play_on");
      const state = JSON.stringify([
        seat,
        stage.nameOf(seat),
        game.phase,
        game.previews,
        game.task,
        offers,
      ]);
      if (state === shown) return;
      shown = state;
      picked = null;
      panel.classList.toggle("mine", mine);
      panel.setAttribute("aria-label", text.prompt.label(stage.nameOf(seat)));
      guide.say(lineFor(latest, seat));
      drawHold(latest, seat);
      underWay.replaceChildren(avatarOf(seat, latest.room));
      ask(latest, seat);
      if (!mine) return;
      if (document.activeElement === document.body) {
        prompt.querySelector("button")?.focus({ preventScroll: true });
      }
      if (latest.events.some(({ kind }) => kind === "turn_began")) {
        play("turn");
        buzz("turn");
      }
    },

    /** Takes the question away while its answer is acted out. */
    clear() {
      shown = "";
      prompt.replaceChildren();
      for (const toggle of hold.querySelectorAll("button")) toggle.disabled = true;
    },
  };
}
