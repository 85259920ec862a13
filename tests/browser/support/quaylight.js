// What Quaylight's browser tests share, beside what every word game's do.

import { button } from "./steps.js";
import { openOnSpin, openWordGame } from "./words.js";

export * from "./words.js";
export { winRace as winLookout } from "./words.js";

export const openGame = (party, names, options) => openWordGame(party, "quaylight", names, options);
export const spinUntil = (party, kind, names) => openOnSpin(party, "quaylight", kind, names);

export async function seal(page, words) {
  await button(page, "Seal a guess in a bottle").click();
  await page.getByLabel("Your secret answer").fill(words);
  await button(page, "Seal").click();
}
