// The server settles a spin at once, and the shell must not tell how while the wheel still turns.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { button, openMenu, sees, test } from "./support/index.js";
import { flags, pageOf } from "./support/words.js";

for (const [game, move] of Object.entries({ haul: "cast", post: "spin" })) {
  test(`the shell names no next player while the wheel turns: ${game}`, {
    flags,
  }, async (party) => {
    const [code, token] = [await party.makeRoom(game), randomUUID()];
    const ann = await party.guest(code, "Ann", { token });
    const ben = await party.guest(code, "Ben");
    await ann.act({ kind: "start" });
    if (ann.state.game.turn !== ann.seat) await ann.act({ kind: "skip" });
    const page = await pageOf(party, { code, token }, { prepare: (page) => page.clock.install() });
    const menu = await openMenu(page);
    await button(menu, "Skip Ann's turn").waitFor();

    await ann.act({ kind: move });
    assert.equal(await button(menu, "Skip ahead").isDisabled(), true);
    ben.close();
    await ann.until(({ room }) => !room.seats[1].online);
    while (ann.state.game.turn === ann.seat) await ann.act({ kind: "skip" });
    await ann.until(({ room }) => room.absence);
    await ann.act({ kind: "configure", settings: { reactions: false } });
    await menu.getByRole("button", { name: /reactions on/i }).waitFor();
    assert.equal(await page.locator(".absence").isVisible(), false);

    await page.clock.fastForward("10:00");
    await button(menu, "Skip Ben's turn").waitFor();
    await sees(page, "Waiting for Ben, who is offline");
  });
}
