/** @import { GameKind, SeatId } from "../../wire.js" */
/** @import { Link } from "../net/connection.js" */
/** @import { Part, RoomUpdate } from "../net/session.js" */

import { el, setText } from "../../dom.js";
import { onDemand } from "../../fetch-later.js";
import { loadCard } from "../../games.js";
import { assignBoats } from "../../scene/boat.js";
import { closeDialogs } from "../../scene/dialog.js";
import { setLobbyTune } from "../../scene/tune.js";
import { text } from "../../text/shell.js";
import { followVisibleArea, keepScreenAwake } from "../device/display.js";
import { noteVisit, recall, rememberInTab, tokenFor } from "../device/storage.js";
import { createJoinScreen } from "../entry/join.js";
import { createPasswordScreen } from "../entry/password.js";
import { createTroubleScreen } from "../entry/trouble.js";
import { keepForEachGame } from "../games/kept.js";
import { fetchGame } from "../games/loader.js";
import { wordAsGame } from "../net/http.js";
import { createSession } from "../net/session.js";
import { describeClaim } from "../panels/claiming.js";
import { fillOnDemand } from "../widgets/on-demand.js";
import { toast, toastHolder } from "../widgets/toast.js";
import { createAbsenceStrip } from "./absence.js";
import { createBar } from "./bar.js";
import { watchForHushedNames } from "./hushing.js";
import { createLog } from "./log.js";
import { createReactionLayer } from "./reactions.js";
import { createWatcherStrip } from "./watching.js";

/** The refusals whose cause a page shows while it keeps trying. */
const WORTH_TELLING = ["rate_limited", "room_full", "database_unreachable"];

/** @type {() => Promise<typeof import("./claims.js")>} */
const loadClaims = onDemand("shell/room/claims.js", "shell/room/claims.css");

/**
 * @typedef {object} Hooks
 * @property {(latest: RoomUpdate) => void} [receive]
 * @property {() => void} [showWaiting] The next screen is still on its way.
 * @property {() => void} [destroy]
 */
/** @typedef {Part & Hooks} Screen */

/**
 * Decides which screen a room's page shows, and keeps it up to date.
 * @param {string} code
 * @param {boolean} tv
 */
export function createRoomPage(code, tv) {
  const cardFor = keepForEachGame(loadCard, reconsider);
  const gameFor = keepForEachGame(fetchWithScreens, reconsider);
  /** @type {Screen & { key?: string }} */
  let screen = { element: el("main", { class: "boot" }, text.connecting) };
  /** @type {RoomUpdate | undefined} */
  let previous;
  let admitted = false;
  let visit = "";

  // A token of its own keeps the TV out of the seat of whoever opened it.
  const session = createSession(code, tokenFor(tv ? `${code}/tv` : code), onLink);
  watchForHushedNames(session, onHushed);
  const log = createLog(session);
  const bar = createBar(session, log, tv);
  const watcherStrip = createWatcherStrip(() => setWatching(false));
  const absenceStrip = createAbsenceStrip(session);
  const claims = el("div", { class: "claims", "aria-live": "assertive" });
  const updateClaims = fillOnDemand(session, claims, {
    wanted: (latest) => latest.you.claims.length > 0 || describeClaim(session, latest),
    load: loadClaims,
    fill: ({ fillClaims }) => fillClaims(session, claims),
  });
  const lost = el("p", { class: "reconnecting", role: "status" });
  const frame = [bar.element, watcherStrip.element, absenceStrip.element, claims];
  const element = el("div", { class: "room" }, lost, ...frame, screen.element);
  element.append(createReactionLayer(session), toastHolder);

  session.onEachUpdate(onUpdate);
  session.onRedraw(draw);
  followVisibleArea();
  keepScreenAwake();
  return element;

  /** @param {Link} link */
  function onLink({ state, refusal }) {
    if (state === "restarting") return setText(lost, text.restarting);
    const waiting = state === "lost" || (state === "blocked" && admitted);
    const told = WORTH_TELLING.includes(refusal?.code ?? "") && refusal?.message;
    const reason = state === "blocked" ? text.trouble.blocked.title : told || "";
    setText(lost, waiting ? text.reconnecting(reason) : "");
    if (state === "open" || waiting) return;
    admitted = false;
    if (state === "locked") {
      // Each refused guess gets a new prompt, with an empty field.
      if (refusal?.code !== "password_required") screen.key = undefined;
      show("password", "", () => createPasswordScreen(session, refusal));
    } else {
      const cause = state === "blocked" ? "blocked" : (refusal?.code ?? "");
      show("trouble", cause, () => createTroubleScreen(cause, refusal?.message));
    }
  }

  /** @type {(seat: SeatId, names: string[]) => void} */
  function onHushed(seat, names) {
    const { you } = session.current();
    log.strike(names);
    if (you.seats.includes(seat)) toast(text.youAreNowCalled(session.nameOf(seat)), "news");
    // A game's captions may hold the name, so it is built afresh. That would close the host's sheets.
    if (screen.key?.startsWith("game") && !you.powers.includes("kick")) screen.key = undefined;
  }

  /** @param {RoomUpdate} latest */
  function onUpdate(latest) {
    admitted = true;
    assignBoats(latest.room.seats);
    const lostSeat = Boolean(previous?.you.seats.length) && latest.you.seats.length === 0;
    if (lostSeat) rememberInTab("watching", false);
    previous = latest;
    if (!tv) keepVisit(latest);
    follow(latest);
  }

  /**
   * A game is handed every update, to act out its moves. Only a new screen is drawn at once.
   * @param {RoomUpdate} latest
   */
  function follow(latest) {
    const before = screen;
    chooseScreen(latest);
    if (screen !== before) draw(latest);
    if (screen.key) screen.receive?.(latest);
  }

  /** @param {RoomUpdate} latest */
  function chooseScreen({ room, game, you }) {
    const [card, loaded] = [cardFor(room.game), gameFor(room.game)];
    const isJoining = !tv && you.seats.length === 0 && !recall("watching");
    if (typeof loaded !== "string") wordAsGame(loaded.module.refusals);
    if (card === "failed" || loaded === "failed") {
      show("trouble", "failed", () => createTroubleScreen("not_loaded"));
    } else if (isJoining && card !== "loading") {
      show("join", room.game, () => createJoinScreen(session, card, () => setWatching(true)));
    } else if (isJoining || loaded === "loading") {
      // The screen of the game before must not be handed this one's view.
      for (const control of screen.element.querySelectorAll("button")) control.disabled = true;
      screen.showWaiting?.();
      screen.key = undefined;
    } else if (game) {
      show("game", `${room.game} ${room.games_started}`, () =>
        loaded.createMatchScreen(session, loaded, log, tv),
      );
    } else {
      show("lobby", room.game, () => loaded.createLobby(session, loaded, tv));
    }
  }

  /** @param {RoomUpdate} latest */
  function draw(latest) {
    const [card, loaded] = [cardFor(latest.room.game), gameFor(latest.room.game)];
    if (!admitted || !screen.key || typeof card === "string") return;
    document.title = text.title(card.name, tv && latest.room.settings.hide_code ? null : code);
    // The join screen shows no frame, and does not wait for the game.
    if (typeof loaded !== "string") {
      bar.update(latest, loaded);
      watcherStrip.update(latest);
      absenceStrip.update(latest);
      updateClaims(latest);
    }
    screen.update?.(latest);
  }

  function reconsider() {
    if (admitted) follow({ ...session.current(), events: [] });
  }

  /**
   * @param {"password" | "trouble" | "join" | "lobby" | "game"} name
   * @param {string} variant A screen is built afresh when this changes.
   * @param {() => Screen} create
   */
  function show(name, variant, create) {
    const key = `${name} ${variant}`;
    if (screen.key === key) return;
    screen.destroy?.();
    closeDialogs();
    const next = { ...create(), key };
    screen.element.replaceWith(next.element);
    screen = next;
    document.body.dataset.screen = name;
    setLobbyTune(name === "lobby");
    next.element.tabIndex = -1;
    const first = next.element.querySelector("[autofocus]");
    (first instanceof HTMLElement ? first : next.element).focus({ preventScroll: true });
  }

  /** @param {boolean} watching */
  function setWatching(watching) {
    rememberInTab("watching", watching);
    reconsider();
  }

  /** @param {RoomUpdate} latest */
  function keepVisit({ room, you }) {
    const names = you.seats.map(session.nameOf);
    const summary = JSON.stringify([room.game, names]);
    if (summary !== visit) noteVisit({ code, game: room.game, names, at: Date.now() });
    visit = summary;
  }
}

/** @param {GameKind} kind */
async function fetchWithScreens(kind) {
  const [game, { createLobby, createMatchScreen }] = await Promise.all([
    fetchGame(kind),
    import("./screens.js"),
  ]);
  return { ...game, createLobby, createMatchScreen };
}
