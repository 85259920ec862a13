// Double taps as a finger makes them: twice on one spot, whatever has come to be there.

import assert from "node:assert/strict";
import { until } from "./wait.js";

/** Each page's requests. Some sheets are fetched as they are opened. */
const requests = new WeakMap();

/** Prepares a page for the functions below. */
export function watchTaps(page) {
  const counts = { open: new Set(), begun: 0, scripts: [] };
  requests.set(page, counts);
  page.on("request", (request) => {
    // A reload abandons requests without a word.
    if (request.isNavigationRequest()) Object.assign(counts, { open: new Set(), scripts: [] });
    if (request.resourceType() === "script") counts.scripts.push(request.url());
    counts.open.add(request);
    counts.begun++;
  });
  for (const end of ["requestfinished", "requestfailed"]) {
    page.on(end, (request) => counts.open.delete(request));
  }
  return page.addInitScript(() => {
    const taps = { sent: [], pressed: [], unanswered: new Set(), held: null };
    window.taps = taps;

    function hear({ data }) {
      taps.unanswered.delete(JSON.parse(data).id);
    }
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (message) {
      const { type, id, action } = JSON.parse(message);
      if (type === "act") {
        taps.sent.push(action.kind);
        taps.unanswered.add(id);
      }
      if (type === "hello") this.addEventListener("message", hear);
      send.call(this, message);
    };
    document.addEventListener("click", ({ target }) => {
      const control = target.closest("a, button:not([data-tap], [aria-disabled=true])");
      if (control) taps.pressed.push(control.textContent);
    });

    const later = window.setTimeout;
    window.setTimeout = (callback, ...rest) => {
      const isGuards = taps.held && /unsettle|expectSecond/.test(new Error().stack);
      if (!isGuards) return later(callback, ...rest);
      return taps.held.push(callback);
    };
  });
}

/** Runs `steps` as if they all took less than half a second, however slow the machine. */
export async function inAnInstant(page, steps) {
  await page.evaluate(() => {
    Object.assign(window.taps, { held: [], sent: [], pressed: [] });
  });
  await steps();
  return page.evaluate(() => {
    const { held, sent } = window.taps;
    window.taps.held = null;
    for (const lapse of held) lapse();
    return sent;
  });
}

/** Waits until every action has been answered and drawn, and so has the room's revision `rev`. */
export function settle(page, rev = -1) {
  const counts = requests.get(page);
  return until(async () => {
    const [wasQuiet, begun] = [counts.open.size === 0, counts.begun];
    if (wasQuiet) await page.evaluate(awaitModules, counts.scripts.splice(0));
    await catchUp(page, rev);
    return wasQuiet && counts.begun === begun;
  }, "the page to settle");
}

/** Runs in the page. A module that has arrived may still be compiling. */
async function awaitModules(scripts) {
  const tags = [...document.scripts].map(({ src }) => src);
  await Promise.all(scripts.filter((url) => !tags.includes(url)).map((url) => import(url)));
}

function catchUp(page, rev) {
  return page.evaluate(async (rev) => {
    const isBehind = () => window.taps.unanswered.size > 0 || window.heardRev < rev;
    for (let frames = 0; frames < 3; frames = isBehind() ? 0 : frames + 1) {
      await new Promise(requestAnimationFrame);
    }
  }, rev);
}

/** Waits until a control can be hit, and resolves to a function that taps where it is now. */
export async function aimAt(page, control) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  return async () => {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await settle(page);
  };
}

/**
 * Fails if the second tap does anything. Resolves to the kinds of action that the first one sent.
 * @param between Waits for the first tap to have its whole effect.
 */
export async function doubleTap(page, control, between) {
  const name = await control.textContent();
  const tap = await aimAt(page, control);
  const effects = () =>
    page.evaluate(() => {
      const { sent, pressed } = window.taps;
      const dialogs = [...document.querySelectorAll("dialog")].map((each) => each.ariaLabel);
      return { sent, pressed, dialogs, typing: document.activeElement.matches("input") };
    });
  return inAnInstant(page, async () => {
    await tap();
    await between?.();
    const first = await effects();
    await tap();
    const second = await effects();
    // A field that has come under the finger may take the focus.
    first.typing ||= second.typing;
    assert.deepEqual(second, first, `a second tap on "${name}" did something`);
  });
}

/**
 * Double-taps each control in `area` or a dialog, and each that those lead to. Controls that differ
 * only in a number, a letter or a name count as one. Resolves to the kinds of action sent.
 * @param options.spare Those that would end the walk.
 * @param options.last Those that lead on to another screen.
 * @param options.done Names that earlier walks have tapped, to which this adds.
 */
export async function doubleTapAll(page, { area, spare, last, done = new Set(), between }) {
  const sent = [];
  /** For each control that has been seen and not tapped, the controls that lead to it. */
  const routes = new Map();
  let route = [];
  await settle(page);
  for (;;) {
    const names = await page.evaluate(nameControls, area);
    const inDialog = (await page.locator("dialog").count()) > 0;
    const fresh = names.filter((name) => !done.has(name) && !spare?.test(name));
    for (const name of fresh) if (!routes.has(name)) routes.set(name, route);
    const wayBack = [...routes].find(([, steps]) => steps.some((step) => names.includes(step)));
    const next = fresh.find((name) => !last?.test(name)) ?? (wayBack ? undefined : fresh[0]);
    const control = (name) => page.locator(`[data-walk="${names.indexOf(name)}"]`).elementHandle();

    if (next) {
      const before = routes.get(next);
      routes.delete(next);
      done.add(next);
      const actions = await doubleTap(page, await control(next), between);
      assert.ok(actions.length <= 1, `"${next}" sent ${actions}`);
      sent.push(...actions);
      route = actions.length ? [] : [...before, next];
    } else if (wayBack) {
      const [name, steps] = wayBack;
      const index = steps.findLastIndex((step) => names.includes(step));
      await (await control(steps[index])).tap();
      await settle(page);
      route = steps.slice(0, index + 1);
      // Each step is retraced once, in case the control has gone for good.
      routes.set(name, steps.toSpliced(index, 1));
    } else if (inDialog) await page.keyboard.press("Escape");
    else return sent;
  }
}

/** Runs in the page. Numbers the controls that could be tapped, and returns their names. */
function nameControls(area) {
  for (const old of document.querySelectorAll("[data-walk]")) old.removeAttribute("data-walk");
  const dialog = [...document.querySelectorAll("dialog")].at(-1);
  const { step = "", phase = "" } = document.querySelector("[data-phase]")?.dataset ?? {};
  const place = dialog?.ariaLabel ?? `${phase} ${step}`;
  const all = (dialog ?? document.querySelector(area)).querySelectorAll(
    "button, label, [data-tap]",
  );
  return [...all]
    .filter(
      (each) =>
        each.checkVisibility() &&
        !each.matches("label:not(:has(:is([type=radio], [type=checkbox])))"),
    )
    .filter((each) => !each.closest(":disabled, [aria-disabled=true], [inert], [data-tap=again]"))
    .filter((each) => !each.matches("[data-controls=form] .words-helm"))
    .map((each, index) => {
      each.dataset.walk = index;
      const group = each.closest(
        ".words-keys, .words-ballot, .words-seats, .words-ropes, .words-helm",
      );
      const words = group?.className ?? each.ariaLabel ?? each.textContent;
      return `${place}: ${words}`.replace(/\d+|\b(Ann|Ben)\b/g, "");
    });
}
