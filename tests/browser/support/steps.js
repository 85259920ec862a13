// What a player does on the shell's screens, whatever the game.

export function button(within, name) {
  return within.getByRole("button", { name, exact: true });
}

/** Waits until the words (a string or a pattern) can be seen. */
export function sees(within, words) {
  return within.getByText(words).filter({ visible: true }).first().waitFor();
}

/** Waits for one of `home`, `password`, `join`, `lobby`, `game` and `trouble`. */
export function screenIs(page, ...names) {
  const selector = names.map((name) => `body[data-screen="${name}"]`).join();
  return page.locator(selector).waitFor({ state: "attached" });
}

export async function joinAs(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
  await screenIs(page, "lobby", "game");
}

/** Seats another player on the same device. */
export async function addPlayer(page, name) {
  const field = page.getByLabel("Their name");
  await button(page, "Add a player on this device").click();
  await field.fill(name);
  await button(page, "Add").click();
  await field.waitFor({ state: "hidden" });
}

/** The host starts the game, which then opens on their page and on the `others`. */
export async function start(host, ...others) {
  await host.getByRole("button", { name: /^Start / }).click();
  const lineUp = button(host, "Start with these");
  await lineUp.or(host.locator('body[data-screen="game"]')).first().waitFor({ state: "attached" });
  if (await lineUp.isVisible()) await lineUp.click();
  await Promise.all([host, ...others].map((page) => screenIs(page, "game")));
}

export async function openMenu(page) {
  await button(page, "Menu").click();
  const menu = page.getByRole("dialog", { name: "Menu" });
  await menu.waitFor();
  return menu;
}

/** Opens the menu, then presses each button in turn, in whichever sheet is on top. */
export async function choose(page, ...names) {
  await openMenu(page);
  for (const name of names) await button(page.locator("dialog").last(), name).click();
}
