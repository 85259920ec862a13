/** @import { ListedGame } from "../games/loader.js" */

import { button, el, labelled, setText } from "../../dom.js";
import { marram } from "../../scene/cast.js";
import { icon } from "../../scene/icons.js";
import { text } from "../../text/shell.js";
import { needsCreateKey, place, urlOf } from "../address.js";
import { forgetVisit, visits } from "../device/storage.js";
import { createCatalogue } from "../games/catalogue.js";
import { listGames } from "../games/loader.js";
import { request } from "../net/http.js";
import { createForm } from "../widgets/form.js";
import { createLanguageSwitch } from "../widgets/languages.js";
import { toast, toastHolder } from "../widgets/toast.js";
import { createKeyBox } from "./create-key.js";

const isForTv = place.path === "tv";
const isStandingIn = place.path !== "" && !isForTv;

export function createHomePage() {
  document.body.dataset.screen = "home";
  const box = needsCreateKey ? createKeyBox() : undefined;
  const offers = el("section", { class: "home-games stack" }, el("h2", {}, text.pickAGame));
  const recent = el("div", { class: "home-recent" });
  const latest = el("a", { class: "home-latest", hidden: true });
  const field = { autocapitalize: "characters", class: "code-field" };
  const words = { label: text.roomCode, verb: text.goToRoom, field, draft: "code" };
  const byCode = createForm(words, goToRoom);

  listGames().then((games) => {
    const catalogue = createCatalogue(games, (game) => createPlayButton(game, box));
    offers.append(box?.element ?? "", catalogue);
    function showVisits() {
      recent.replaceChildren(createVisits(games, showVisits) ?? "");
      const [visit] = visits();
      latest.hidden = !visit;
      if (!visit) return;
      latest.href = addressOf(visit.code);
      setText(latest, text.backToRoom(visit.code));
    }
    showVisits();
    // Going back from a room can show this page as it was left.
    addEventListener("pageshow", showVisits);
  });

  return el(
    "main",
    { class: "home" },
    el(
      "header",
      { class: "home-title" },
      marram(),
      el("h1", {}, text.product),
      el("p", {}, isStandingIn ? text.noSuchPage : text.tagline),
    ),
    el(
      "section",
      { class: "card paper home-join" },
      el("h2", {}, isForTv ? text.showOnTv : text.joinFriends),
      latest,
      byCode.element,
    ),
    offers,
    recent,
    createLanguageSwitch(),
    toastHolder,
  );
}

/** @param {string} code */
const addressOf = (code) => urlOf(`r/${code}${isForTv ? "/tv" : ""}`);

/** @param {string} typed A code, however it is spaced, or a whole invite. */
async function goToRoom(typed) {
  const code = (/\/r\/(\w+)/.exec(typed)?.[1] ?? typed).replace(/[^a-z\d]/gi, "");
  if (code.length !== 6) return text.codeHasSixLetters;
  const { answer, refusal } = await request(`api/rooms/${code}`);
  if (answer) location.assign(addressOf(answer.code));
  return refusal?.message;
}

/**
 * @param {ListedGame} game
 * @param {ReturnType<typeof createKeyBox>} [box]
 */
function createPlayButton({ kind, card }, box) {
  const play = button("primary", makeRoom, text.play(card.name));

  async function makeRoom() {
    if (play.getAttribute("aria-disabled")) return;
    play.setAttribute("aria-disabled", "true");
    const room = { game: kind, language: document.documentElement.lang, key: box?.key() };
    const { answer, refusal } = await request("api/rooms", room);
    if (refusal) {
      if (!refusal.code.includes("create_key")) toast(refusal.message);
      else if (box) box.showProblem(refusal.message);
      // The server has gained a key since this page was loaded.
      else location.reload();
      play.removeAttribute("aria-disabled");
    } else location.assign(urlOf(`r/${answer.code}`));
  }
  addEventListener("pageshow", () => play.removeAttribute("aria-disabled"));

  return play;
}

/**
 * @param {ListedGame[]} games
 * @param {() => void} redraw
 */
function createVisits(games, redraw) {
  const rows = visits().map(({ code, game, names, at }) => {
    const card = games.find(({ kind }) => kind === game)?.card;
    const forget = () => {
      forgetVisit(code);
      redraw();
    };
    return el(
      "li",
      { class: "card visit" },
      card?.emblem(),
      el(
        "a",
        { href: addressOf(code) },
        el("b", { class: "room-code" }, code),
        el("small", { class: "soft" }, text.visit(card?.name, names, at)),
      ),
      labelled(text.forget(code), button("quiet bare", forget, icon("cross"))),
    );
  });
  if (rows.length === 0) return null;
  const list = el("ul", { class: "plain" }, ...rows);
  return el("section", { class: "stack" }, el("h2", {}, text.yourRooms), list);
}
