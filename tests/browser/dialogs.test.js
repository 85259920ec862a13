import assert from "node:assert/strict";
import { button, joinAs, openMenu, Relay, sees, start, test } from "./support/index.js";

/** Counts the page's dialogs, open or not, in the very task in which `control` is pressed. */
function dialogsLeftBy(control) {
  return control.evaluate((element) => {
    element.click();
    return document.querySelectorAll("dialog").length;
  });
}

test("a sheet leaves the page as it closes, and hands the focus back", async (party) => {
  const ann = await party.join(await party.makeRoom("haul"), "Ann");

  assert.equal(await dialogsLeftBy(button(await openMenu(ann), "Close")), 0);

  await openMenu(ann);
  await ann.keyboard.press("Escape");
  assert.equal(await ann.locator("dialog").count(), 0);
  assert.equal(await ann.locator(":focus").getAttribute("aria-label"), "Menu");
});

test("a game's dialog is in the page only while it is open", async (party) => {
  const ann = await party.join(await party.makeRoom("post"), "Ann");
  await button(ann, "Add Dab").click();
  await sees(ann, "2 aboard");
  await start(ann);
  await button(ann, "End early").waitFor();
  assert.equal(await ann.locator("dialog").count(), 0);

  for (const opening of ["first", "second"]) {
    await button(ann, "End early").click();
    assert.equal(await dialogsLeftBy(ann.locator("dialog .primary")), 0, opening);
  }
});

test("the menu closes at the host's tap, however slow the server's answer", async (party) => {
  const relay = await Relay.start(party);
  const ann = await party.open(`${relay.url}/r/${await party.makeRoom("haul")}`);
  await joinAs(ann, "Ann");
  await start(ann);
  const skip = button(await openMenu(ann), "Skip Ann's turn");
  await skip.waitFor();
  relay.dropTraffic();

  await skip.click();

  assert.equal(await button(ann, "Pause").count(), 1);
  assert.equal(await ann.locator("dialog").count(), 0);
});
