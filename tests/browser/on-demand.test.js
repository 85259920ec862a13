// What is fetched late must cope with a network that has gone by then.

import assert from "node:assert/strict";
import { button, joinAs, openMenu, sees, start, test, until } from "./support/index.js";

test("a sheet that cannot be fetched says so, and opens at the next try", async (party) => {
  const ann = await party.join(await party.makeRoom("haul"), "Ann");
  await ann.route("**/assets/**", (route) => route.abort());

  await button(ann, "How to play").click();
  await sees(ann, "That didn't load.");

  await ann.unroute("**/assets/**");
  await button(ann, "How to play").click();
  await ann.getByRole("dialog", { name: "How to play One More Haul" }).waitFor();
});

test("taps made while the sheets are on their way open one sheet, the last", async (party) => {
  const ann = await party.join(await party.makeRoom("haul"), "Ann");
  let letThrough;
  const gate = new Promise((resolve) => {
    letThrough = resolve;
  });
  await ann.route("**/sheets/all.js", (route) => gate.then(() => route.continue()));

  for (const name of ["Menu", "Menu", "How to play"]) await button(ann, name).click();
  letThrough();

  await ann.getByRole("dialog", { name: /^How to play/ }).waitFor();
  assert.equal(await ann.locator("dialog").count(), 1);
});

test("once a game is under way, the menu opens with no network", async (party) => {
  const ann = await party.device();
  await ann.clock.install();
  await ann.goto(`${party.url}/r/${await party.makeRoom("haul")}`);
  await joinAs(ann, "Ann");
  await start(ann);
  const fetched = ann.waitForResponse("**/sheets/all.js");
  await ann.clock.runFor(10_000);
  await fetched;
  await ann.evaluate(() => {
    const { root, build } = document.documentElement.dataset;
    return import(new URL(`${root}assets/${build}/shell/panels/sheets/all.js`, location.href));
  });
  const stylesHaveCome = () =>
    [...document.querySelectorAll("link[rel=stylesheet]")].every(({ sheet }) => sheet);
  await until(() => ann.evaluate(stylesHaveCome));

  await ann.context().setOffline(true);

  await button(await openMenu(ann), "How to play").waitFor();
});

test("teams that could not be fetched can be asked for again", async (party) => {
  const code = await party.makeRoom("classic");
  const ann = await party.guest(code, "Ann");
  const ben = await party.join(code, "Ben");
  await ben.route("**/plan/**", (route) => route.abort());
  await ann.act({ kind: "deal_teams", count: 2 });
  await sees(ben, "That didn't load.");

  await ben.unroute("**/plan/**");
  await button(ben, "Try again").first().click();

  await sees(ben, "Puffins");
  await button(ben, "Try again").first().waitFor({ state: "hidden" });
});
