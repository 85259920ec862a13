// What the tests that follow one host from the home page to the download share.

import { readFile } from "node:fs/promises";
import { inspect } from "./looks.js";
import { button, joinAs } from "./steps.js";

/** Makes a room from the home page, with an impatient double tap, and resolves to the host's page. */
export async function hostFromHome(party, game, name, options) {
  const page = await party.open("/", options);
  await button(page, `Play ${game}`).dblclick();
  await joinAs(page, name);
  return page;
}

/** A new device that has typed the code on the home page. */
export async function enterCode(party, code, options) {
  const page = await party.open("/", options);
  await page.getByLabel("Room code").fill(code);
  await button(page, "Go").click();
  return page;
}

/** Makes `look(scene, pages)`, which checks pages by name and numbers their pictures in order. */
export function createLook(story) {
  let scenes = 0;
  return async (scene, pages) => {
    const number = String(++scenes).padStart(2, "0");
    for (const [whose, page] of Object.entries(pages)) {
      await inspect(page, `${story}-${number}-${scene}-${whose}`);
    }
  };
}

/** Presses a button, and resolves to the cells of the CSV that it saves. No cell may be quoted. */
export async function downloadRows(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const file = await readFile(await download.path(), "utf8");
  const [header, ...rows] = file
    .trim()
    .split("\r\n")
    .map((line) => line.split(","));
  return rows.map((cells) => Object.fromEntries(header.map((title, at) => [title, cells[at]])));
}
