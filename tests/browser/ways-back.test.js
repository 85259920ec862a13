// Nobody is locked out: of a room, of a seat, or of the crown.

import assert from "node:assert/strict";
import {
  addPlayer,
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

async function guess(page, password) {
  await page.getByLabel("Password").fill(password);
  await button(page, "Enter").click();
}

test("a recovery link makes a new phone the host, and leaves no trace", async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.join(code, "Ann");
  const field = ann.getByRole("textbox", { name: "Recovery link" });
  await button(ann, "Get a recovery link").click();
  await sees(ann, "for you alone");
  await inspect(ann, "recovery-offer");
  await button(ann, "Make my link").click();
  const link = await field.inputValue();
  await inspect(ann, "recovery-link");
  await ann.mouse.click(2, 2);
  assert.ok(await field.isVisible(), "a tap beside the sheet lost the link");
  const secret = new URL(link).hash.split("=")[1];
  assert.ok(
    !(await ann.evaluate(() => JSON.stringify([localStorage, history.state]))).includes(secret),
  );

  // Pasted over the room's own page, which only changes the fragment.
  const newPhone = await party.open(`/r/${code}`);
  const sent = [];
  newPhone.on("request", (request) => sent.push(JSON.stringify(request.headers())));
  await screenIs(newPhone, "join");
  await newPhone.goto(link);
  await button(newPhone, "Start One More Haul").waitFor();
  assert.equal(newPhone.url(), `${party.url}/r/${code}`);
  assert.ok(sent.length > 0 && !sent.join().includes(secret));
  await sees(ann, "Your seat has moved to another device.");

  await choose(newPhone, "Get a recovery link", "Make a new link");
  await sees(newPhone, "shown only once");
  await ann.goto(link);
  await sees(ann, "This link no longer works");
  await inspect(ann, "recovery-refused");
  await button(ann, "Go to the room").click();
  await screenIs(ann, "join");
});

test("a host alone on a new phone is told each wait, and gets the seat back", async (party) => {
  const code = await party.makeRoom("quaylight");
  const token = "the-token-of-a-phone-that-will-be-lost";
  const oldPhone = await party.guest(code, "Ann", { token });
  await fetch(`${party.url}/api/rooms/${code}/packs?name=Ours`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}` },
    body: "The blue caravan",
  });
  oldPhone.close();
  const restartWith = (flags) =>
    party.restart({ flags: ["--no-rate-limits", ...flags.split(" ")] });
  await restartWith("--host-gone-seconds 3600");
  const ann = await party.open(`/r/${code}`);

  await button(ann, "That's me: Ann").click();
  await sees(ann, /can be given from \d.*lapses at \d/);
  await sees(ann, "within 1 hour you can start");
  await inspect(ann, "claim-unheard");
  await joinAs(ann, "Annie");
  await sees(ann, "Within 1 hour, someone here can start.");
  await inspect(ann, "host-away");
  const tv = await party.tv(code);
  await sees(tv, "Within 1 hour, someone here can start.");

  await restartWith("--host-gone-seconds 0.01");
  await sees(ann, "An earlier host's packs are put away");
  await sees(tv, "An earlier host's packs are put away");
  await inspect(tv, "sealed-packs");
  await tv.close();
  await button(ann, "Approve").click();
  await sees(ann, "The host may yet come back.");
  await inspect(ann, "own-claim");
  await button(ann, "Add Dab").click();
  await start(ann);
  await button(ann, "Approve").waitFor({ state: "hidden" });
  await sees(await openMenu(ann), "If they stay away 3 days");

  await restartWith("--host-gone-seconds 0.01 --host-claim-wait-seconds 0.01");
  await ann.reload();
  await button(ann, "Approve").click();
  await button(await openMenu(ann), "Get a recovery link").waitFor();
});

test("two players of one phone move to another, and a lapse is told", async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.guest(code, "Ann");
  const oldPhone = await party.guest(code, "Ben");
  await oldPhone.act({ kind: "join", name: "Bea" });
  const phone = await party.open(`/r/${code}`);
  const askForBea = async () => {
    await button(phone, "Add a player on this device").click();
    await button(phone, "That's me: Bea").waitFor();
    await inspect(phone, "add-or-claim");
    await button(phone, "That's me: Bea").click();
    await sees(phone, "You've asked for Bea's seat.");
  };
  const approve = async () => {
    await ann.until(() => ann.you.claims.length > 0);
    await ann.act({ kind: "approve_claim", claim: ann.you.claims[0].id });
  };
  await button(phone, "That's me: Ben").click();
  await approve();

  await askForBea();
  const { flags } = party.server;
  await party.restart({ flags: [...flags, "--claim-seconds", "0.01"] });
  await sees(phone, "your request for Bea's seat lapsed");
  await party.restart({ flags });
  await phone.reload();
  await sees(phone, "your request for Bea's seat lapsed");
  await askForBea();
  await approve();

  await sees(phone.getByRole("listitem").filter({ hasText: "Bea" }), "you");
  await phone.locator(".claim").waitFor({ state: "hidden" });
});

test("a locked room lets in again whom it let in once, and says why it shuts", async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.guest(code, "Ann");
  await ann.act({ kind: "lock", password: "low tide " });
  const [tv, ben] = [await party.tv(code), await party.open(`/r/${code}`)];

  await guess(ben, "x".repeat(130));
  await sees(ben, "128");
  await guess(ben, "x".repeat(5000));
  await sees(ben, "too long to be the password");
  for (const page of [tv, ben]) await guess(page, "low tide");
  await screenIs(tv, "lobby");
  await screenIs(ben, "join");
  await party.restart({ signal: "SIGKILL" });
  await Promise.all([tv.reload(), ben.reload()]);
  await screenIs(tv, "lobby");
  assert.doesNotMatch(
    await tv.evaluate(() => JSON.stringify([localStorage, history.state])),
    /tide/,
  );
  await joinAs(ben, "Ben");

  await ann.act({ kind: "kick", target: 2 });
  await screenIs(ben, "password");
  await ben.reload();
  await sees(ben, "The host removed you from this room");
  await inspect(ben, "removed-and-locked");
  await ann.act({ kind: "lock", password: "high tide" });
  await screenIs(tv, "password");
});

test("a mended name shows at once, in the lobby and in every game", async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.join(code, "Ann 0");
  await addPlayer(ann, "Bea");
  const cat = await party.guest(code, "Cat");
  await choose(ann, "Players");
  await button(ann, "Rename: Cat").waitFor();
  await inspect(ann, "players-rename");
  await button(ann, "Rename: Cat").click();
  await ann.getByLabel("New name").fill("bea");
  await button(ann, "Save").click();
  await sees(ann, "Someone here is already called Bea.");
  await inspect(ann, "rename");
  await ann.getByLabel("New name").fill("Kit");
  await button(ann, "Save").click();
  await button(ann, "Make host: Kit").click();
  await button(ann, "Hand it over").click();
  await cat.until(({ room }) => room.host === cat.seat);

  const games = await (await fetch(`${party.url}/api/games`)).json();
  for (const [index, { id }] of games.entries()) {
    await cat.act({ kind: "switch_game", game: id });
    await screenIs(ann, "lobby");
    await cat.act({ kind: "start" });
    await screenIs(ann, "game");
    await sees(ann.locator("main"), `Ann ${index}`);
    await cat.act({ kind: "rename", target: 1, name: `Ann ${index + 1}` });
    await sees(ann.locator("main"), `Ann ${index + 1}`);
    await ann
      .locator("main")
      .getByText(`Ann ${index}`)
      .filter({ visible: true })
      .first()
      .waitFor({ state: "detached" });
  }
});
