// What the word games' browser tests share. Their room clock all but stands still, so that no timer
// can run out on a slow machine, and the host skips each wait.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { PLAYER_SIZES } from "./browser.js";
import { inspect } from "./looks.js";
import { button, screenIs } from "./steps.js";
import { until } from "./wait.js";

const PACKS = "tests/fixtures/packs";
const BEYOND_ANY_SPIN_MS = 30_000;
const TIME_SCALES = { still: "0.005", running: "1", racing: "40" };
export const flagsAt = (pace) => [
  "--packs",
  PACKS,
  "--seed",
  "1",
  "--time-scale",
  TIME_SCALES[pace],
];

export const flags = flagsAt("still");

const KNOWN = readFileSync(new URL(`../../../${PACKS}/known.csv`, import.meta.url), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((row) => row.slice("Known,".length));

/** Restarts the server with its clock `running`, as the wheel needs, `racing`, or `still` again. */
export async function setClock(party, pace, ...pages) {
  const welcomes = pages.map(async (page) => {
    await new Promise((welcomed) => {
      page.on("websocket", (socket) => {
        socket.on("framereceived", ({ payload }) => payload.includes('"welcome"') && welcomed());
      });
    });
    await page.locator(".reconnecting:empty").waitFor({ state: "attached" });
  });
  await party.restart({ flags: ["--no-rate-limits", ...flagsAt(pace)] });
  await Promise.all(welcomes);
}

/** A room of socket players in the vote, with the known puzzles ahead. */
export async function openWordGame(party, game, names, { rounds = 1 } = {}) {
  const code = await party.makeRoom(game);
  const players = [];
  for (const name of names) {
    const token = randomUUID();
    players.push(Object.assign(await party.guest(code, name, { token }), { token, code }));
  }
  const [host] = players;
  await host.act({ kind: "configure", settings: { rounds, timer_seconds: 120 } });
  await host.act({ kind: "start" });
  await host.act({ kind: "vote", category: "Known" });
  return players;
}

/** Opens a page in a socket player's seat. */
export async function pageOf(party, { code, token }, { prepare, ...options } = {}) {
  const page = await party.device(options);
  await page.addInitScript(
    ([key, value]) => localStorage.setItem(key, JSON.stringify(value)),
    [tokenKey(code), token],
  );
  await prepare?.(page);
  await page.goto(`${party.url}/r/${code}`);
  await screenIs(page, "game");
  return page;
}

/** For `pageOf`: the page is told that the room clock reads `adjust(now)`. */
export function withClock(adjust) {
  return (page) =>
    page.routeWebSocket(/\/ws$/, (socket) => {
      socket.connectToServer().onMessage((message) => {
        const frame = JSON.parse(message);
        if ("now" in frame) frame.now = adjust(frame.now);
        socket.send(JSON.stringify(frame));
      });
    });
}

/** For `pageOf`: the page's clock is past any spin, so the wheel stops at once. */
export const withoutSpins = withClock((now) => now + BEYOND_ANY_SPIN_MS);

/** The page's clock is on the brink of the host's scoreboard. */
export function atScoreboard(host) {
  return withClock((now) => Math.max(now, host.state.game.scoreboard_at - 2));
}

/** A TV that `prepare` has seen first. */
export async function tvOf(party, { code }, { prepare, ...options } = {}) {
  const page = await party.device({ size: "laptop", ...options });
  await prepare?.(page);
  await page.goto(`${party.url}/r/${code}/tv`);
  await screenIs(page, "game");
  return page;
}

/** Opens a socket in a page's seat. */
export async function socketOf(party, page) {
  const code = new URL(page.url()).pathname.split("/").at(-1);
  const token = await page.evaluate((key) => JSON.parse(localStorage.getItem(key)), tokenKey(code));
  return Object.assign(await party.guest(code, undefined, { token }), { token, code });
}

export function tokenKey(code) {
  return `wheelhouse:/token:${code}`;
}

/** Skips every wait until the game is in `phase`, and at `step` if one is given. */
export async function skipTo(host, phase, step) {
  const there = ({ game }) => game.phase === phase && (!step || game.step === step);
  await host.catchUp();
  while (!there(host.state)) await host.act({ kind: "skip" });
}

/** Waits until each page shows a phase, or a step of it. */
export function reach(pages, phase, step) {
  const selector = `.words[data-phase="${phase}"]${step ? `[data-step="${step}"]` : ""}`;
  return Promise.all([pages].flat().map((page) => page.locator(selector).waitFor()));
}

/** As `reach`, for a page that is to be measured. Some of the results are fetched as the game ends. */
export async function reachWhole(page, phase, step) {
  await reach(page, phase, step);
  if (phase !== "over") return;
  for (const part of [".after-game .evening", ".words-record"]) {
    await page.locator(part).waitFor({ state: "attached" });
  }
}

/** The known puzzle that fits the ropes, as a player would type it. */
export function answerOf({ state }) {
  const shape = new RegExp(`^${state.game.ropes.join(" ").replaceAll("_", "\\p{L}")}$`, "u");
  return KNOWN.find((answer) => shape.test(answer.toUpperCase()));
}

/** It agrees with every lit lantern, so it is judged, and not refused. */
export function wrongAnswerOf({ state }) {
  return state.game.ropes.join(" ").replaceAll("_", "Z");
}

/** One of `letters` that will light a lantern. */
export function hitAmong(letters, player) {
  return [...answerOf(player).toUpperCase()].find((letter) => letters.includes(letter));
}

export function key(page, letter) {
  const name = new RegExp(`^${letter}(,|$)`);
  return page.getByRole("group", { name: "Letters" }).getByRole("button", { name });
}

/** Sends an answer, opening the form unless the bell has. */
export async function answer(page, words) {
  const field = page.getByLabel("Your answer");
  const opener = button(page, /^(Answer|Solve)$/);
  await field.or(opener).filter({ visible: true }).waitFor();
  if (!(await field.isVisible())) await opener.click();
  await field.fill(words);
  await button(page, "Send").click();
}

/** Rings, and closes the moment in which rival rings count. */
export async function winBell(host, ring) {
  await ring();
  await host.until(({ game }) => game.step === "ringing");
  await host.act({ kind: "skip" });
}

/** Wins the race to the bell over a socket, and so takes the round's first turn. */
export async function winRace(host, player = host) {
  await until(async () => host.state.game.step === "lighting" || host.act({ kind: "skip" }));
  await winBell(host, () => player.act({ kind: "ring" }));
  await player.act({ kind: "solve", text: answerOf(host) });
  await host.until(({ game }) => game.step === "reveal");
  await skipTo(host, "round");
}

/** Opens games until one's first spin is of this kind. The wheel is left turning. */
export async function openOnSpin(party, game, kind, names) {
  for (;;) {
    const players = await openWordGame(party, game, names);
    const [host] = players;
    await winRace(host);
    await host.act({ kind: "spin" });
    if (host.events.findLast((event) => event.kind === "spun").spoke.kind === kind) return players;
    for (const player of players) player.close();
  }
}

/** A small phone in a socket player's seat, and a 720p TV. */
export async function screensOf(party, player, options) {
  return [
    await pageOf(party, player, { size: "small", ...options }),
    await tvOf(party, player, options),
  ];
}

/** Checks a phone and the TV: accessible, and whole without scrolling. */
export async function lookAt(name, [phone, tv], phase, step) {
  for (const page of [phone, tv]) await reachWhole(page, phase, step);
  await inspect(phone, name, PLAYER_SIZES);
  await inspect(tv, `${name}-tv`, ["laptop", "tv"]);
  for (const page of phase === "over" ? [tv] : [phone, tv]) {
    const hidden = await page
      .locator("main")
      .evaluate((main) => main.scrollHeight - main.clientHeight);
    assert.equal(hidden, 0, `${name} needs scrolling`);
  }
}
