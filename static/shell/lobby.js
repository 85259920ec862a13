/** @import { Level } from "../wire.js" */
/** @import { Part, RoomMoment, Session } from "./session.js" */
/** @import { Box } from "./shelf.js" */

import { button, el, labelled } from "../dom.js";
import { botPortrait } from "../scene/cast.js";
import { createGuide } from "../scene/guide.js";
import { icon } from "../scene/icons.js";
import { text } from "../text/shell.js";
import { createCrew } from "./crew.js";
import { createPastResults, createStandings } from "./evening.js";
import { openGamePicker, openHowToPlay, startGame } from "./game-choice.js";
import { createInvite } from "./invite.js";
import { openAddPlayer, openPlayers } from "./players.js";
import { createSetting } from "./settings.js";
import { describeGame } from "./shelf.js";

const MOST_BOATS_ON_TV = 30;

/**
 * @param {Session} session
 * @param {Box} box
 * @param {boolean} tv
 * @returns {Part}
 */
export function createLobby(session, box, tv) {
  const guide = createGuide();
  const invite = createInvite(session.code, tv);
  const ticket = el("section", { class: "card paper lobby-ticket" }, invite.element);
  const layout = (tv ? layOutTv : layOutHand)(session, box, guide.element, ticket);
  return {
    element: layout.element,
    update(moment) {
      guide.say(lineFor(moment, session.nameOf));
      for (const part of [invite, ...layout.parts]) part.update?.(moment);
    },
  };
}

/**
 * @param {RoomMoment} moment
 * @param {Session["nameOf"]} nameOf
 */
function lineFor({ room, you }, nameOf) {
  const says = text.lobby;
  const missing = room.places.least - room.seats.length;
  if (room.host === null) return says.empty;
  if (!you.powers.includes("start")) {
    const host = room.seats.find(({ id }) => id === room.host);
    if (!host?.online) return says.hostAway(nameOf(room.host));
    return missing > 0 ? says.needsMore(missing) : says.waitingFor(host.name);
  }
  if (missing > 0) return says.inviteMore(missing);
  if (room.crown_lent_by !== null) return says.standingIn(nameOf(room.crown_lent_by));
  const { most } = room.places;
  if (most !== null && room.seats.length > most) return says.tooMany(most);
  return room.seats.length === 1 ? says.alone : says.ready;
}

/**
 * @typedef {(session: Session, box: Box, guide: Element, ticket: Element) =>
 *   { element: HTMLElement, parts: Pick<Part, "update">[] }} Layout
 */

/** @type {Layout} */
function layOutTv(session, box, guide, ticket) {
  const crew = createCrew(MOST_BOATS_ON_TV);
  const standings = createStandings(session, 3);
  const packs = box.module.usesPuzzles ? createPacksCard(session) : null;
  const about = el("div", { class: "tv-game" }, describeGame(box.card), packs?.element);
  const keepsake = createKeepsake(box, true);
  const game = el("div", { class: "card" }, about, standings.element);
  const side = el("div", { class: "stack tv-side" }, ticket, keepsake?.element);
  const harbour = el("section", { class: "tv-crew" }, crew.heading, crew.list);
  const element = el("main", { class: "tv-lobby" }, side, game, harbour, guide);
  return { element, parts: [crew, standings, keepsake ?? {}, packs ?? {}] };
}

/** @type {Layout} */
function layOutHand(session, box, guide, ticket) {
  const [crew, game, history] = [
    createCrewCard(session),
    createGameCard(session, box),
    createHistoryCard(session, box),
  ];
  const packs = box.module.usesPuzzles ? createPacksCard(session) : null;
  const start = button(
    "primary",
    () => startGame(session),
    icon("play"),
    text.start(box.card.name),
  );
  const foot = el("div", { class: "lobby-start" }, start);
  const element = el(
    "main",
    { class: "lobby" },
    el(
      "div",
      { class: "lobby-columns" },
      guide,
      el("div", { class: "stack" }, ticket, crew.element),
      el("div", { class: "stack" }, game.element, history.element, packs?.element),
    ),
    foot,
  );
  /** @param {RoomMoment} moment */
  function update({ room, you }) {
    foot.hidden = !you.powers.includes("start");
    // It still answers, so that a press is told why it is too soon.
    start.classList.toggle("primary", room.seats.length >= room.places.least);
  }
  return { element, parts: [crew, game, history, packs ?? {}, { update }] };
}

/**
 * @param {Session} session
 * @returns {Part}
 */
function createCrewCard(session) {
  const crew = createCrew();
  const manage = button("quiet", () => openPlayers(session), text.manage);
  const addPlayer = button("quiet", () => openAddPlayer(session), text.addPlayer);
  const bots = el("div", { class: "lobby-bots" }, el("p", { class: "soft" }, text.addABot));
  for (const level of /** @type {Level[]} */ (["easy", "medium", "hard"])) {
    const add = () => session.act({ kind: "add_bot", level });
    const name = text.botName[level];
    const choice = labelled(text.addBot(name), button("quiet", add, botPortrait(level), name));
    choice.title = text.botLevel[level];
    bots.append(choice);
  }
  const head = el("div", { class: "spread" }, crew.heading, manage);
  return {
    element: el("section", { class: "card stack" }, head, crew.list, bots, addPlayer),
    update(moment) {
      const { powers, seats } = moment.you;
      crew.update(moment);
      manage.hidden = !powers.includes("kick");
      bots.hidden = !powers.includes("add_bot");
      addPlayer.hidden = seats.length === 0;
    },
  };
}

/**
 * @param {Session} session
 * @param {Box} box
 * @returns {Part}
 */
function createGameCard(session, box) {
  const settings = box.module.settings.map((choice) => createSetting(session, choice));
  const change = button("quiet", () => openGamePicker(session), text.changeGame);
  const rules = button("", () => openHowToPlay(session, box), icon("help"), text.howToPlay);
  return {
    element: el(
      "section",
      { class: "card stack" },
      describeGame(box.card),
      el("div", { class: "button-row" }, rules, change),
      ...settings.map((setting) => setting.element),
    ),
    update(moment) {
      change.hidden = !moment.you.powers.includes("switch_game");
      for (const setting of settings) setting.update(moment);
    },
  };
}

/**
 * @param {Session} session
 * @param {Box} box
 * @returns {Part}
 */
function createHistoryCard(session, box) {
  const standings = createStandings(session, 10);
  const results = createPastResults();
  const keepsake = createKeepsake(box, false);
  const content = [standings.element, keepsake?.element, results.element];
  const element = el("section", { class: "card stack" }, ...content);
  return {
    element,
    update(moment) {
      element.hidden = moment.room.results.length === 0;
      standings.update(moment);
      results.update(moment);
      keepsake?.update(moment);
    },
  };
}

/**
 * @param {Box} box
 * @param {boolean} tv
 * @returns {Required<Part> | undefined}
 */
function createKeepsake(box, tv) {
  const keepsake = box.module.createKeepsake?.(tv);
  if (!keepsake) return;
  const element = el("div", { class: "lobby-keepsake" }, keepsake.element);
  return {
    element,
    update({ room }) {
      element.hidden = room.results.length === 0;
      keepsake.update(room);
    },
  };
}

/**
 * @param {Session} session
 * @returns {Part}
 */
function createPacksCard(session) {
  const element = el("div", { class: "lobby-packs" });
  /** @type {Required<Part>["update"]} */
  let update = () => {};
  import("../packs/panel.js").then(({ createPacksPanel }) => {
    const panel = createPacksPanel(session);
    update = panel.update;
    update(session.current());
    element.append(panel.element);
  }, console.error);
  return { element, update: (moment) => update(moment) };
}
