import assert from "node:assert/strict";
import { resolve } from "node:path";
import axe from "axe-core";
import { SIZES } from "./browser.js";
import { REPOSITORY } from "./server.js";

const { SCREENSHOTS } = process.env;
export const SCREENSHOT_FOLDER =
  SCREENSHOTS && resolve(REPOSITORY, SCREENSHOTS === "1" ? "screenshots" : SCREENSHOTS);

/**
 * Checks a screen as it stands: accessibility, and nothing sticking out sideways. With
 * `SCREENSHOTS` set, it also saves a picture at each of `sizes`.
 */
export async function inspect(page, name, sizes) {
  await laidOut(page);
  await screenshot(page, name, sizes);
  await checkAccessibility(page);
  assert.equal(await sidewaysOverflow(page), 0, `${name} is wider than the screen`);
}

/** The TV's lobby cannot scroll, so its last boat must end above Marram's line. */
export async function assertBoatsClearTheGuide(tv) {
  // Both are measured at once, since a part that arrives late may move them.
  const gap = await tv.locator(".player-grid li >> nth=-1").evaluate((boat) => {
    const guide = document.querySelector(".guide").getBoundingClientRect();
    return guide.top - boat.getBoundingClientRect().bottom;
  });
  assert.ok(gap >= 0, "the boats run into the guide");
}

const SMALLEST_SCREENS = [
  { width: 320, height: 568 },
  { width: 667, height: 331 },
  { width: 844, height: 340 },
];

/**
 * On each of the smallest screens, no control of the game is cut off, covered or crushed. `only`
 * selects the controls of a page that may scroll, and `scrolled` lets it scroll to each.
 */
export async function assertControlsFit(page, name, { only, scrolled } = {}) {
  const faults = [];
  for (const size of SMALLEST_SCREENS) {
    await resize(page, size);
    await screenshot(page, name);
    const misfits = await page.locator("main").evaluate(findMisfits, { only, scrolled });
    faults.push(...misfits.map((misfit) => `${name} at ${size.width}x${size.height}: ${misfit}`));
  }
  assert.deepEqual(faults, []);
}

/** Runs in the page. A list may scroll, so only its first entry has to show. */
function findMisfits(main, { only, scrolled }) {
  const found = only ? document.querySelectorAll(only) : main.querySelectorAll("button, input");
  const controls = [...found].filter(
    (control) =>
      control.checkVisibility() && (only || !control.matches("li + li *, .words-lantern")),
  );
  if (only && controls.length === 0) return [`nothing matches ${only}`];
  const misfits = controls.filter((control) => {
    // The tap guard hides a new control from the pointer for a moment.
    control.removeAttribute("data-guarded");
    if (scrolled) control.scrollIntoView({ block: "center" });
    const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const edges = [
      [left + 2, y],
      [right - 2, y],
      [x, top + 2],
      [x, bottom - 2],
    ];
    const shows = edges.every((point) => control.contains(document.elementFromPoint(...point)));
    const spills = only && control.scrollWidth > control.clientWidth + 1;
    return !shows || spills || Math.min(width, height) < 32;
  });
  const scrolls = !only && main.scrollHeight > main.clientHeight ? ["the page scrolls"] : [];
  return [...scrolls, ...misfits.map((control) => control.ariaLabel ?? control.textContent)];
}

/** At the page's own size: it does not scroll sideways, and each button holds its words whole. */
export async function assertNothingSpills(page, name) {
  await laidOut(page);
  await screenshot(page, name);
  assert.equal(await sidewaysOverflow(page), 0, `${name} is wider than the screen`);
  assert.deepEqual(await page.locator("button:visible").evaluateAll(findSpills), [], name);
}

/** Runs in the page. Finds the words that are broken over two lines, or leave their button. */
function findSpills(buttons) {
  const spills = [];
  for (const button of buttons) {
    const { left, right } = button.getBoundingClientRect();
    const texts = document.createTreeWalker(button, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      if (text.parentElement.closest(".visually-hidden, svg")) continue;
      for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const [line, another] = range.getClientRects();
        if (another || line?.left < left || line?.right > right) spills.push(word);
      }
    }
  }
  return spills;
}

/** Fails on any serious or critical fault that axe-core finds. */
async function checkAccessibility(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ preload: false, resultTypes: ["violations"] }),
  );
  const faults = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  assert.deepEqual(faults, []);
}

/** By how many pixels the page scrolls sideways. */
function sidewaysOverflow(page) {
  return page.evaluate(() => {
    const scrollers = [document.documentElement, ...document.querySelectorAll("main")];
    return Math.max(...scrollers.map((each) => each.scrollWidth - each.clientWidth));
  });
}

/**
 * Does nothing unless `SCREENSHOTS` is set: to a folder, or to 1 for `screenshots/`. `sizes` are
 * keys of `SIZES`; without them the page is taken at its own size.
 */
export async function screenshot(page, name, sizes) {
  if (!SCREENSHOT_FOLDER) return;
  const own = page.viewportSize();
  for (const size of sizes?.map((key) => SIZES[key]) ?? [own]) {
    await resize(page, size);
    const path = resolve(SCREENSHOT_FOLDER, `${name}-${size.width}x${size.height}.png`);
    await page.screenshot({ path, caret: "initial" });
  }
  await resize(page, own);
}

export async function resize(page, size) {
  await page.setViewportSize(size);
  await laidOut(page);
}

/** Resize observers run after one frame's layout, and what they change is drawn in the next. */
function laidOut(page) {
  return page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}
