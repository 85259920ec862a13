import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { noteRevisions } from "./catch-up.js";
import { PATIENCE_MS } from "./wait.js";

export const SIZES = {
  small: { width: 360, height: 640 },
  phone: { width: 390, height: 844 },
  laptop: { width: 1280, height: 720 },
  tv: { width: 1920, height: 1080 },
};

/** The sizes that a player holds, as opposed to watches. */
export const PLAYER_SIZES = ["small", "phone", "laptop"];

/** Leads to loopback, but is not a secure context, like a server on a home network. */
export const LAN_NAME = "harbour.test";

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-proxy-server",
  `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`,
];

let launched;

/** A browser profile of its own, as a separate device has. Other options go to Playwright. */
export async function newDevice(
  report,
  { size = "phone", motion = false, lesson = false, ...options } = {},
) {
  launched ??= chromium.launch({
    executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: FLAGS,
    timeout: PATIENCE_MS,
  });
  const viewport = SIZES[size] ?? size;
  const context = await (await launched).newContext({
    viewport,
    hasTouch: viewport.width < 700,
    reducedMotion: motion ? "no-preference" : "reduce",
    ...options,
  });
  await context.addInitScript(noteRevisions);
  if (!lesson) await context.addInitScript(markLessonsSeen);
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (fault) => report(fault.error().stack ?? String(fault.error())));
  context.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) report(message.text());
  });
  return context;
}

/** Runs in the page, which may have no storage. */
function markLessonsSeen() {
  try {
    for (const game of ["quaylight", "classic"]) {
      localStorage.setItem(`wheelhouse:/lesson:${game}`, "true");
    }
  } catch {}
}

/** Stops a page's timers, on a clock that the test has installed, once the short ones have run. */
export async function holdClock(page) {
  // A running clock can be paused only at a later time, and a leap would time out a ping or a fetch.
  const now = await page.evaluate(() => Date.now());
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
  await page.clock.setSystemTime(now);
  await page.clock.runFor(1000);
}

export async function closeBrowser() {
  await (await launched)?.close();
}

/** The path in the environment's `variable`, or else the first of `names` on the PATH. */
export function findProgram(variable, names) {
  if (process.env[variable]) return process.env[variable];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = paths.find(existsSync);
  if (!found)
    throw new Error(`No ${names[0]} on PATH. Install it, or set ${variable} to its path.`);
  return found;
}
