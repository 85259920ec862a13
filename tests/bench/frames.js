// How smoothly a slow device draws the games' movements, and how soon it answers a tap.
// Usage: node tests/bench/frames.js [REPEATS]

import { randomUUID } from "node:crypto";
import { button, screenIs } from "../browser/support/steps.js";
import { sailUntil, voyageMove } from "../browser/support/voyage.js";
import * as words from "../browser/support/words.js";
import { printHead, printRow, repeatsOr, slowDown, spread, withParty } from "./pages.js";

const REPEATS = repeatsOr(5);
const TARGET = { framesASecond: 50, framesToAnswer: 1 };
const NAMES = ["Ann", "Ben", "Cleo", "Dev"];

const VIEWS = {
  Phone: (party, player) => words.pageOf(party, player, { size: "phone", motion: true }),
  TV: (party, player) => words.tvOf(party, player, { size: "tv", motion: true }),
};

/** Each opens a room, and has a `move` that sets what matches `moving` in motion. */
const MOVEMENTS = {
  async "A spin"(party) {
    const player = await openRound(party);
    return { player, moving: ".wheel-rotor", move: () => player.act({ kind: "spin" }) };
  },
  async "A whole phrase lit"(party) {
    const player = await openRound(party);
    const move = () => player.act({ kind: "solve", text: words.answerOf(player) });
    return { player, moving: ".words-lantern", move };
  },
  async "A boat sailing"(party) {
    const [code, token] = [await party.makeRoom("voyage"), randomUUID()];
    const player = Object.assign(await party.guest(code, null, { token }), { code, token });
    for (const name of NAMES) await player.act({ kind: "join", name });
    const game = await sailUntil(player, ({ phase }) => phase === "lane");
    return { player, moving: ".sea-boat", move: () => player.act(voyageMove(game), game.turn) };
  },
};

/** Resolves to the player whose turn it is. */
async function openRound(party) {
  const [host] = await words.openWordGame(party, "classic", NAMES);
  await words.winRace(host);
  return host;
}

/** Runs in the page. Notes each frame, and each sign that what matches `moving` moves. */
function watchFrames(moving) {
  const STILL_MS = 1500;
  const [frames, signs] = [[], []];
  const note = ({ target }) => target.matches(moving) && signs.push(performance.now());
  for (const event of ["animationstart", "animationend", "transitionend"]) {
    addEventListener(event, note);
  }
  const restyled = { subtree: true, attributeFilter: ["style"] };
  new MutationObserver((changes) => changes.forEach(note)).observe(document.body, restyled);
  window.watched = new Promise((resolve) => {
    requestAnimationFrame(function frame() {
      frames.push(performance.now());
      if (!(performance.now() > signs.at(-1) + STILL_MS)) return requestAnimationFrame(frame);
      resolve(frames.filter((at) => at >= signs[0] && at <= signs.at(-1)));
    });
  });
}

/** Runs in the page. Counts the frames from a finger's landing until the button looks pressed. */
function watchPress(control) {
  const looks = () => getComputedStyle(control).boxShadow + getComputedStyle(control).transform;
  const before = looks();
  window.watched = new Promise((resolve) => {
    control.addEventListener("pointerdown", ({ timeStamp }) => {
      let frames = 0;
      requestAnimationFrame(function frame() {
        frames++;
        if (looks() === before) requestAnimationFrame(frame);
        else resolve({ frames, ms: performance.now() - timeStamp });
      });
    });
  });
}

async function openSlowPage(party, open, player) {
  const page = await open(party, player);
  await screenIs(page, "game");
  await page.waitForLoadState("networkidle");
  await page.waitForFunction(() =>
    document.getAnimations().every(({ effect }) => effect.getComputedTiming().endTime > 5000),
  );
  await slowDown(page);
  return page;
}

async function watchMovement(party, prepare, open) {
  const { player, moving, move } = await prepare(party);
  const page = await openSlowPage(party, open, player);
  await page.evaluate(watchFrames, moving);
  await move();
  const frames = await page.evaluate(() => window.watched);
  await page.context().close();
  const gaps = frames.slice(1).map((at, index) => at - frames[index]);
  return { rate: (1000 * gaps.length) / (frames.at(-1) - frames[0]), gap: Math.max(...gaps) };
}

async function watchTap(party) {
  const page = await openSlowPage(party, VIEWS.Phone, await openRound(party));
  const { x, y, width, height } = await button(page, "Spin").boundingBox();
  await button(page, "Spin").evaluate(watchPress);
  const devtools = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  const answer = await page.evaluate(() => window.watched);
  await page.context().close();
  return answer;
}

async function repeat(trial) {
  const trials = [];
  while (trials.length < REPEATS) trials.push(await trial());
  return trials;
}

function medianAndRange(trials, figure) {
  const { least, median, most } = spread(trials, figure);
  return `${Math.round(median)} (${Math.round(least)} to ${Math.round(most)})`;
}

await withParty(words.flagsAt("running"), async (party) => {
  printHead(`Median of ${REPEATS}, and range`, "Frames a second", "Longest frame, ms");
  printRow("Target", TARGET.framesASecond, "");
  for (const [movement, prepare] of Object.entries(MOVEMENTS)) {
    for (const [view, open] of Object.entries(VIEWS)) {
      const trials = await repeat(() => watchMovement(party, prepare, open));
      const figures = ["rate", "gap"].map((figure) => medianAndRange(trials, figure));
      printRow(`${movement}: ${view}`, ...figures);
    }
  }
  console.log();
  printHead("A finger on Spin", "Frames until it sinks", "ms");
  printRow("Target", TARGET.framesToAnswer, "");
  const taps = await repeat(() => watchTap(party));
  printRow("Phone", ...["frames", "ms"].map((figure) => medianAndRange(taps, figure)));
});
