// How smoothly a slow device draws the games' movements, and how soon it answers a tap.
// Usage: node tests/bench/frames.js [REPEATS]

import { randomUUID } from "node:crypto";
import { button, screenIs } from "../browser/support/steps.js";
import { sailUntil, voyageMove } from "../browser/support/voyage.js";
import * as words from "../browser/support/words.js";
import { printHead, printRow, repeatsOr, slowDown, spread, withParty } from "./pages.js";

const REPEATS = repeatsOr(5);
const TARGET = { framesASecond: 50, framesToAnswer: 1 };
const TRACED = ["blink.user_timing", "disabled-by-default-devtools.timeline.frame"];
const NAMES = ["Ann", "Ben", "Cleo", "Dev"];

const VIEWS = {
  Phone: (party, player) => words.pageOf(party, player, { size: "phone", motion: true }),
  "TV, 720p": (party, player) => words.tvOf(party, player, { size: "laptop", motion: true }),
  "TV, 1080p": (party, player) => words.tvOf(party, player, { size: "tv", motion: true }),
};

/** Each opens a room, and has a `move` that sets what matches `moving` in motion. */
const MOVEMENTS = {
  async "A spin"(party) {
    const player = await openRound(party);
    return { player, moving: ".wheel", move: () => player.act({ kind: "spin" }) };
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
    const game = await sailUntil(player, ({ phase, steps }) => phase === "lane" && steps >= 5);
    return { player, moving: ".sea-boat", move: () => player.act(voyageMove(game), game.turn) };
  },
};

/** Resolves to the player whose turn it is. */
async function openRound(party) {
  const [host] = await words.openWordGame(party, "classic", NAMES);
  await words.winRace(host);
  return host;
}

/** Runs in the page. Marks each sign that what matches `moving` moves, until it has stopped. */
function markMovement(moving) {
  const STILL_MS = 4000;
  window.watched = new Promise((resolve) => {
    let timer;
    function note({ target }) {
      if (!target.matches(moving)) return;
      performance.mark("moving");
      clearTimeout(timer);
      timer = setTimeout(resolve, STILL_MS);
    }
    for (const event of ["animationstart", "animationend", "transitionstart", "transitionend"]) {
      addEventListener(event, note);
    }
    const reclassed = { subtree: true, attributeFilter: ["class"] };
    const observer = new MutationObserver((changes) => changes.forEach(note));
    if (moving === ".wheel") observer.observe(document.body, reclassed);
  });
}

/** When each frame that left nothing behind reached the screen during the movement, in ms. */
function wholeFrames({ traceEvents }) {
  const marks = traceEvents.filter(({ name }) => name === "moving");
  const [first, last] = [Math.min, Math.max].map((end) => end(...marks.map(({ ts }) => ts)));
  const reports = traceEvents.filter(
    ({ name, ph, pid, ts }) =>
      name === "PipelineReporter" &&
      ph === "b" &&
      pid === marks[0].pid &&
      ts >= first &&
      ts <= last,
  );
  const frames = new Map();
  for (const { ts, args } of reports) {
    const { frame_sequence, state, affects_smoothness } = args.frame_reporter;
    const frame = frames.get(frame_sequence) ?? { at: ts / 1000 };
    frame.isShown ||= state.startsWith("STATE_PRESENTED");
    frame.isLate ||= affects_smoothness;
    frames.set(frame_sequence, frame);
  }
  const whole = [...frames.values()].filter(({ isShown, isLate }) => isShown && !isLate);
  return [
    first / 1000,
    ...whole.map(({ at }) => at).sort((one, other) => one - other),
    last / 1000,
  ];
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
  const browser = page.context().browser();
  await page.evaluate(markMovement, moving);
  await browser.startTracing(page, { categories: TRACED });
  await move();
  await page.evaluate(() => window.watched);
  const frames = wholeFrames(JSON.parse(await browser.stopTracing()));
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
