/** @import { Level } from "../../wire.js" */
/** @import { Part, RoomUpdate, Session } from "../net/session.js" */
/** @import { LoadedGame } from "../games/loader.js" */

import { button, el, labelled, setText } from "../../dom.js";
import { playsBuiltIn } from "../../games.js";
import { createPacksPanel } from "../../packs/panel.js";
import { askForPack } from "../../packs/tools.js";
import { botPortrait } from "../../scene/cast.js";
import { createGuide } from "../../scene/guide.js";
import { icon } from "../../scene/icons.js";
import { languageName } from "../../text/counting.js";
import { text } from "../../text/shell.js";
import { describeGame } from "../games/blurb.js";
import { createInvite } from "../panels/invite.js";
import { withSheets } from "../panels/later.js";
import { lacksPuzzles, playersOf, startGame } from "../panels/starting.js";
import { createCarryover, createHistoryCard, createTvStandings } from "./history.js";
import { createNotice } from "./planned.js";
import { createPlayerGrid } from "./player-grid.js";
import { createPresets } from "./presets.js";
import { createSetting } from "./settings.js";

const MOST_BOATS_ON_TV = 30;

/**
 * @param {Session} session
 * @param {LoadedGame} loaded
 * @param {boolean} tv
 * @returns {Part}
 */
export function createLobby(session, loaded, tv) {
  const guide = createGuide();
  const invite = createInvite(session.code, tv);
  const inviteCard = el("section", { class: "card paper" }, invite.element);
  const layout = (tv ? layOutForTv : layOutForPlayer)(session, loaded, guide.element, inviteCard);
  return {
    element: layout.element,
    update(latest) {
      guide.say(lineFor(latest, session));
      for (const part of [invite, ...layout.parts]) part.update?.(latest);
    },
  };
}

/**
 * @param {RoomUpdate} latest
 * @param {Session} session
 */
function lineFor({ room, you }, { nameOf, facts }) {
  const says = text.lobby;
  const players = playersOf(room).length;
  const missing = room.places.least - players;
  if (room.host === null) return says.empty;
  if (lacksPuzzles(room)) return lineOnPuzzles(room, you.powers);
  if (!you.powers.includes("start")) {
    const host = room.seats.find(({ id }) => id === room.host);
    if (!host?.online) return says.hostAway(nameOf(room.host), facts().host_gone_seconds);
    return missing > 0 ? says.needsMore(missing) : says.waitingFor(host.name);
  }
  if (missing > 0) return says.inviteMore(missing);
  if (room.crown_lent_by !== null) return says.standingIn(nameOf(room.crown_lent_by));
  const { most } = room.places;
  if (most !== null && players > most) return says.tooMany(most);
  if (room.presenter !== null) return says.presenting;
  return players === 1 ? says.alone : says.ready;
}

/** @type {(room: RoomUpdate["room"], powers: string[]) => string} */
function lineOnPuzzles(room, powers) {
  const { puzzles, puzzles_needed, packs, sealed_packs, settings } = room;
  const says = text.lobby;
  if (needsPack(room)) return says.noneBuiltIn(languageName(settings.language));
  const lack = says.fewPuzzles(puzzles_needed, puzzles.left);
  if (!powers.includes("add_pack")) return lack;
  const mayMix = settings.only_packs && packs.length > sealed_packs.length;
  const mayWipe = puzzles.used > 0 && powers.includes("wipe_used");
  const mayWiden = settings.difficulty !== "any" && playsBuiltIn(room);
  return `${lack} ${says.findPuzzles(mayMix, mayWipe)} ${mayWiden ? says.anyDifficulty : ""}`.trim();
}

/** The room's language has no puzzles, and the host has brought none. @param {RoomUpdate["room"]} room */
function needsPack(room) {
  return lacksPuzzles(room) && room.built_in_puzzles + room.supplied_puzzles === 0;
}

/**
 * @typedef {(session: Session, loaded: LoadedGame, guide: Element, inviteCard: HTMLElement) =>
 *   { element: HTMLElement, parts: Pick<Part, "update">[] }} Layout
 */

/** @type {Layout} */
function layOutForTv(session, loaded, guide, inviteCard) {
  const grid = createPlayerGrid(session, loaded, MOST_BOATS_ON_TV);
  const standings = createTvStandings(session);
  const packs = loaded.module.usesPuzzles ? createPacksPanel(session) : null;
  const blurb = describeGame(loaded);
  const language = el("span", { class: "chip" });
  if (packs) blurb.lastElementChild?.append(language);
  const about = el("div", { class: "tv-game" }, blurb, packs?.element);
  const carryover = createCarryover(loaded, true);
  const game = el("div", { class: "card" }, about, standings.element);
  const door = el("p", { class: "card tv-door" });
  const side = el("div", { class: "stack tv-side" }, inviteCard, door, carryover?.element);
  const notice = createNotice(session, loaded);
  const head = el("div", { class: "spread" }, grid.heading, notice.element);
  const players = el("section", { class: "tv-players" }, head, ...grid.lists);
  const element = el("main", { class: "tv-lobby" }, side, game, players, guide);
  /** @param {RoomUpdate} latest */
  function update({ room: { settings } }) {
    language.hidden = settings.language === document.documentElement.lang;
    setText(language, text.lobby.puzzlesIn(languageName(settings.language)));
    side.classList.toggle("with-carryover", carryover?.element.hidden === false);
    // A code that would be refused is no use to anyone.
    inviteCard.hidden = settings.hide_code || settings.closed;
    door.hidden = !inviteCard.hidden;
    setText(door, settings.closed ? text.doorClosed : text.codeHidden);
  }
  return { element, parts: [grid, notice, standings, carryover ?? {}, { update }, packs ?? {}] };
}

/** @type {Layout} */
function layOutForPlayer(session, loaded, guide, inviteCard) {
  const [players, game, history] = [
    createPlayersCard(session, loaded),
    createGameCard(session, loaded),
    createHistoryCard(session, loaded),
  ];
  const packs = loaded.module.usesPuzzles ? createPacksPanel(session) : null;
  const notice = createNotice(session, loaded);
  const start = button(
    "primary",
    () => startGame(session),
    icon("play"),
    text.start(loaded.card.name),
  );
  const addPack = button("primary", () => askForPack(session));
  const foot = el("div", { class: "lobby-start" }, start, addPack);
  const element = el(
    "main",
    { class: "lobby" },
    el(
      "div",
      { class: "lobby-columns" },
      guide,
      notice.element,
      el("div", { class: "stack" }, inviteCard, players.element),
      el("div", { class: "stack" }, game.element, history.element, packs?.element),
    ),
    foot,
  );
  /** @param {RoomUpdate} latest */
  function update({ room, you }) {
    foot.hidden = !you.powers.includes("start");
    start.hidden = needsPack(room) && you.powers.includes("add_pack");
    addPack.hidden = !start.hidden;
    setText(addPack, text.lobby.addPuzzlesIn(languageName(room.settings.language)));
    // It still answers, so that a press is told why it is too soon.
    start.classList.toggle(
      "primary",
      playersOf(room).length >= room.places.least && !lacksPuzzles(room),
    );
  }
  return { element, parts: [notice, players, game, history, packs ?? {}, { update }] };
}

/**
 * @param {Session} session
 * @param {LoadedGame} loaded
 * @returns {Part}
 */
function createPlayersCard(session, loaded) {
  const grid = createPlayerGrid(session, loaded);
  const manage = button("quiet", () => withSheets((it) => it.openPlayers(session)), text.manage);
  const addPlayer = button(
    "quiet",
    () => withSheets((it) => it.openAddPlayer(session)),
    text.addPlayer,
  );
  const recovery = button(
    "quiet",
    () => withSheets((it) => it.openRecoveryLink(session)),
    text.recoveryLink,
  );
  const bots = el("div", { class: "lobby-bots" }, el("p", { class: "soft" }, text.addABot));
  for (const level of /** @type {Level[]} */ (Object.keys(text.botLevel))) {
    const add = () => session.act({ kind: "add_bot", level });
    const name = session.facts().bot_names[level];
    const choice = labelled(text.addBot(name), button("quiet", add, botPortrait(level), name));
    choice.title = text.botLevel[level];
    bots.append(choice);
  }
  const head = el("div", { class: "spread" }, grid.heading, manage);
  return {
    element: el("section", { class: "card stack" }, head, ...grid.lists, bots, addPlayer, recovery),
    update(latest) {
      const { powers, seats } = latest.you;
      grid.update(latest);
      manage.hidden = seats.length === 0;
      setText(manage, powers.includes("kick") ? text.manage : text.nameAndBoat);
      recovery.hidden = !powers.includes("set_recovery_link") || latest.you.has_recovery_link;
      bots.hidden = !powers.includes("add_bot");
      addPlayer.hidden = seats.length === 0;
    },
  };
}

/**
 * @param {Session} session
 * @param {LoadedGame} loaded
 * @returns {Part}
 */
function createGameCard(session, loaded) {
  const settings = Object.entries(loaded.module.settings).flatMap(([name, words]) => {
    const choice = loaded.listing.settings.find((listed) => listed.name === name);
    return choice ? createSetting(session, choice, words) : [];
  });
  if (loaded.listing.show) settings.push(createPresets(session, loaded));
  const change = button(
    "quiet",
    () => withSheets((it) => it.openGamePicker(session)),
    text.changeGame,
  );
  const rules = button(
    "",
    () => withSheets((it) => it.openHowToPlay(session, loaded)),
    icon("help"),
    text.howToPlay,
  );
  return {
    element: el(
      "section",
      { class: "card stack" },
      describeGame(loaded),
      el("div", { class: "button-row" }, rules, change),
      ...settings.map((setting) => setting.element),
    ),
    update(latest) {
      change.hidden = !latest.you.powers.includes("switch_game");
      for (const setting of settings) setting.update(latest);
    },
  };
}
