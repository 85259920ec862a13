// German has the longest words, so it is the first to outgrow a button.

import { text as packs } from "../../static/text-de/packs.js";
import { text as own } from "../../static/text-de/packs-own.js";
import { text as shell } from "../../static/text-de/shell.js";
import { button, screenIs, sees, test } from "./support/index.js";
import { assertNothingSpills } from "./support/looks.js";
import { seatOnOnePhone, settled } from "./support/sea.js";
import { flags, NARROW, reach, skipTo } from "./support/shows.js";

const german = { locale: "de", size: NARROW };

test("German fits the narrowest phone", { flags }, async (party) => {
  const { code, page, table } = await seatOnOnePhone(party, "classic", ["Ann"], german);
  await party.guest(code, "Ben");
  await sees(page, shell.aboard(2));
  await button(page, packs.add).waitFor();
  await assertNothingSpills(page, "de-lobby");

  await button(page, shell.manage).click();
  await sees(page.getByRole("dialog"), "Ben");
  await assertNothingSpills(page, "de-players");
  await page.keyboard.press("Escape");

  await button(page, packs.add).click();
  await page.getByLabel(own.paste).fill("Kategorie,Lösung\nObst,Apfel\nObst,Apfel");
  await button(page, own.check).click();
  await sees(page, "„Apfel“: die Lösung steht schon in Zeile 2");
  await assertNothingSpills(page, "de-pack");
  await page.keyboard.press("Escape");

  const games = {
    classic: async () => {
      await skipTo(table, "round");
      await reach(page, "round", "choose");
    },
    post: () => settled(page, table),
    voyage: () => settled(page, table),
    haul: () => page.locator(".haul-controls").waitFor(),
    starboard: () => sees(page, "Steuerbord"),
  };
  for (const [game, shown] of Object.entries(games)) {
    if (game !== "classic") await table.act({ kind: "switch_game", game });
    await table.act({ kind: "start" });
    await screenIs(page, "game");
    await shown();
    await assertNothingSpills(page, `de-${game}`);
    await table.act({ kind: "to_lobby" });
    await screenIs(page, "lobby");
  }

  await page.goto(party.url);
  await page.locator(".catalogue button").first().waitFor();
  await assertNothingSpills(page, "de-home");
});
