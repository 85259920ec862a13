import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SCREENSHOT_FOLDER } from "../support/looks.js";
import { until } from "../support/wait.js";

/**
 * Someone using one page, in any engine. A driver has `visit(url)`, `evaluate(expression)` for a
 * string, `perform(actions)` as WebDriver defines them, `resize(size)`, and `picture()` in base 64.
 */
export class Visitor {
  constructor(name, driver) {
    this.name = name;
    this.driver = driver;
  }

  /** Calls `script` in the page. Its argument and its result go as JSON. */
  async run(script, argument = null) {
    const call = `(${script})(${JSON.stringify(argument)})`;
    return JSON.parse(await this.driver.evaluate(`JSON.stringify(${call} ?? null)`));
  }

  /** Taps the button or label whose name matches the whole of `pattern`. */
  tap(pattern) {
    return until(async () => {
      const spot = await this.#ask((name) => window.probe.aim(name), `^(${pattern})$`);
      if (!spot) return false;
      await this.#click(spot);
      return (await this.#ask(() => window.probe.hasMissed())) !== true;
    }, `a tap on "${pattern}"`);
  }

  /** A page that is giving way to another cannot answer. */
  #ask(script, argument) {
    return this.run(script, argument).catch(() => null);
  }

  #click({ x, y }) {
    const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const actions = [{ type: "pointerMove", x, y }, ...press];
    return this.driver.perform([{ type: "pointer", id: "mouse", actions }]);
  }

  /** Types into the field that the page has given the focus. */
  async type(words) {
    await until(() => this.#ask(() => document.activeElement.matches("input")), "a field");
    await this.run(() => document.activeElement.select());
    const press = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
    await this.driver.perform([{ type: "key", id: "keys", actions: [...words].flatMap(press) }]);
  }

  finds(selector) {
    const isThere = (wanted) => document.querySelector(wanted) !== null;
    return until(() => this.#ask(isThere, selector), selector);
  }

  sees(words) {
    return until(async () => (await this.words()).includes(words), `"${words}"`);
  }

  words() {
    // biome-ignore lint/performance/useDomNodeTextContent: Hidden words must not count.
    return this.run(() => document.body.innerText);
  }

  /** Checks that the screen fits sideways. With `SCREENSHOTS` set, it also saves a picture. */
  async look(screen) {
    await this.photograph(screen);
    const overflow = await this.run(() => document.documentElement.scrollWidth - innerWidth);
    assert.ok(overflow <= 0, `${screen} is wider than the screen`);
  }

  async photograph(screen) {
    if (!SCREENSHOT_FOLDER) return;
    await this.run(finishAnimations);
    await mkdir(SCREENSHOT_FOLDER, { recursive: true });
    const path = join(SCREENSHOT_FOLDER, `${this.name}-${screen}.png`);
    await writeFile(path, await this.driver.picture(), "base64");
  }
}

function finishAnimations() {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
}
