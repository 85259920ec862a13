import assert from "node:assert/strict";
import { control } from "./support/haul.js";
import {
  button,
  choose,
  inspect,
  joinAs,
  openMenu,
  screenIs,
  sees,
  start,
  test,
} from "./support/index.js";

const timeLeft = ({ state, now }) => state.game.deadline - now;
const seatOf = (state, name) => state.room.seats.find((seat) => seat.name === name);

test("two tabs play one seat, which stays online when the older one closes", async (party) => {
  const code = await party.makeRoom("haul");
  const first = await party.join(code, "Ann");
  const second = await first.context().newPage();
  await second.goto(`${party.url}/r/${code.toLowerCase()}`);
  await start(second, first);
  const watcher = await party.guest(code);

  await first.close();
  await control(second, "Cast").click();

  await watcher.until(({ game }) => game && game.landed !== null);
  assert.deepEqual(
    watcher.state.room.seats.map(({ name, online }) => [name, online]),
    [["Ann", true]],
  );
});

test("the host frees the seat of a browser that died in the lobby, and starts", async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.join(code, "Ann");
  const ben = await party.join(code, "Ben");
  await ben.context().close();
  await sees(ann.getByRole("listitem").filter({ hasText: "Ben" }), "away");

  await button(ann, "Manage players").click();
  await button(ann, "Remove: Ben").waitFor();
  await inspect(ann, "players");
  await button(ann, "Remove: Ben").click();
  await inspect(ann, "confirm");
  await button(ann, "Remove").click();
  await button(ann.getByRole("dialog", { name: "Players" }), "Close").click();
  await start(ann);

  const { state } = await party.guest(code);
  assert.deepEqual(Object.keys(state.game.players), ["1"]);
});

const impatient = { flags: ["--crown-wait-seconds", "1"] };
test("the crown is lent while the host's tab is closed, and returns", impatient, async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.join(code, "Ann");
  const ben = await party.join(code, "Ben");
  await start(ann, ben);
  const annsPhone = ann.context();
  await ann.close();

  await ben.getByRole("img", { name: "You hold the crown while the host is away" }).waitFor();
  const menu = await openMenu(ben);
  await sees(menu, "You're the host while Ann is away.");
  assert.equal(await button(menu, "Lock the room").isVisible(), false);
  await button(menu, "Skip Ann's turn").click();
  await ben.getByRole("button", { name: /^Cast/, disabled: false }).waitFor();

  const annAgain = await annsPhone.newPage();
  await annAgain.goto(`${party.url}/r/${code}`);
  await annAgain.getByRole("img", { name: "You're the host" }).waitFor();
  await sees(await openMenu(ben), "Ann is the host.");
});

test("a pause outlives the host's reload, with the time left", async (party) => {
  const code = await party.makeRoom("quaylight");
  const ann = await party.join(code, "Ann");
  const ben = await party.join(code, "Ben");
  const watcher = await party.guest(code);
  await start(ann, ben);
  await choose(ann, "Skip ahead");
  await watcher.until(({ game }) => game?.deadline);
  await button(ann, "Pause").click();
  await sees(ben, "Waiting for Ann to resume.");
  await watcher.until(({ room }) => room.paused);
  const before = timeLeft(watcher);

  await ann.reload();
  await button(ann, "Resume").waitFor();
  await inspect(ann, "paused");
  assert.equal(timeLeft(await party.guest(code)), before);
  await button(ann, "Resume").click();

  await ben.getByRole("heading", { name: "Paused" }).waitFor({ state: "hidden" });
});

test("a player removed by mistake is let back in without a tap", async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.join(code, "Ann");
  const ben = await party.join(code, "Ben");

  await choose(ann, "Players", "Remove: Ben", "Remove");
  await sees(ben, "The host removed you from this room.");
  assert.equal(await button(ben, "Join").isVisible(), false);
  await inspect(ben, "removed");
  await button(ann, "Let back in: Ben").click();

  await sees(ben, "Waiting for Ann to start.");
});

test("a host who hands over the crown and leaves is back at the door", async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.join(code, "Ann");
  const ben = await party.guest(code, "Ben");

  await choose(ann, "Players", "Make host: Ben", "Hand it over");
  await ben.until(({ room }) => room.host === ben.seat);
  await button(ann, "Leave: Ann").click();
  await button(ann, "Leave").click();

  await screenIs(ann, "join");
  await ben.until(({ room }) => room.seats.length === 1);
});

test("a taken name offers its seat, which moves once the host approves", async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.join(code, "Ann");
  const oldPhone = await party.join(code, "Ben");
  await start(ann, oldPhone);
  const newPhone = await party.open(`/r/${code}`);

  await newPhone.getByLabel("Your name").fill(" BEN ");
  await button(newPhone, "Join").click();
  await sees(newPhone, "Someone here is already called Ben.");
  await inspect(newPhone, "name-taken");
  await button(newPhone.locator(".namesake"), "That's me: Ben").click();
  const digits = await newPhone.getByText(/^\d{4}$/).innerText();
  await sees(ann, digits);
  await sees(ann, "Ben is still online");
  await inspect(newPhone, "claim-waiting");
  await inspect(ann, "claim-prompt", ["small", "laptop"]);
  await button(ann, "Approve").click();

  await screenIs(newPhone, "game");
  await sees(oldPhone, "Your seat has moved to another device.");
});

test("an asker is told of a denial, and can join under a new name", async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.join(code, "Ann");
  (await party.guest(code, "Ben")).close();
  const asker = await party.open(`/r/${code}`);

  await button(asker, "That's me: Ben").click();
  await sees(ann, "Ben is offline.");
  await button(ann, "Deny").click();

  await sees(asker, "The host didn't give you Ben's seat.");
  await joinAs(asker, "Cleo");
});

test("a lock keeps the seated in, and asks everyone else for the password", async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.join(code, "Ann");
  const tv = await party.tv(code);
  await screenIs(tv, "lobby");

  await choose(ann, "Lock the room");
  await ann.getByLabel("Password").fill("low tide");
  await button(ann, "Lock").click();
  await screenIs(tv, "password");
  await ann.reload();
  await screenIs(ann, "lobby");

  const ben = await party.open(`/r/${code}`);
  await ben.getByLabel("Password").fill("high tide");
  await button(ben, "Enter").click();
  await ben
    .getByRole("alert")
    .filter({ hasText: /password/i })
    .waitFor();
  await inspect(ben, "password");
  assert.doesNotMatch(await ben.innerText("body"), /Ann/);
  await ben.getByLabel("Password").fill("low tide");
  await button(ben, "Enter").click();
  await joinAs(ben, "Ben");

  await choose(ann, "Unlock the room");
  await screenIs(tv, "lobby");
});

test("a watcher takes a seat during a game, and waits to be dealt in", async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.guest(code, "Ann");
  await ann.act({ kind: "start" });
  const ben = await party.open(`/r/${code}`, { size: "small" });

  await button(ben, "Just watch").click();
  await screenIs(ben, "game");
  await ben.reload();
  await sees(ben, "You're watching.");
  await inspect(ben, "watching");
  await button(ben, "Take a seat").click();
  await joinAs(ben, "Ben");

  await sees(ben, "Watch until you're dealt in.");
  await ann.until((state) => seatOf(state, "Ben"));
});

test("a half-typed name outlives the host's change of game", async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.guest(code, "Ann");
  const ben = await party.open(`/r/${code}`);
  await ben.getByLabel("Your name").fill("Be");

  await ann.act({ kind: "switch_game", game: "quaylight" });

  await sees(ben, `Quaylight in room ${code}`);
  assert.equal(await ben.getByLabel("Your name").inputValue(), "Be");
});

test("a browser that blocks storage keeps its seat through a reload", async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.device();
  await ann.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  await ann.goto(`${party.url}/r/${code}`);
  await sees(ann, "keep this tab open");
  await joinAs(ann, "Ann");

  await ann.reload();

  await button(ann, "Start One More Haul").waitFor();
});
