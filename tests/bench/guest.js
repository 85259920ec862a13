// How long a guest on a poor network and a slow phone waits for the name box.
// Usage: node tests/bench/guest.js [REPEATS]

import { button, screenIs } from "../browser/support/steps.js";
import { until } from "../browser/support/wait.js";
import { printHead, printRow, repeatsOr, slowDown, spread, withParty } from "./pages.js";
import { startSlowLink } from "./slow-link.js";

const VISITS = repeatsOr(9);
const LINK = { roundTripMs: 150, bitsPerSecond: 1_600_000 };
const TARGET = { ms: 1500, requests: 15 };
/** The largest game. */
const GAME = "quaylight";

/** Runs in the page. The time is that of the first task after the box is painted. */
function watchForNameBox() {
  new MutationObserver((_, observer) => {
    if (document.body?.dataset.screen !== "join") return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => console.debug(performance.now())));
  }).observe(document, { subtree: true, attributeFilter: ["data-screen"] });
}

/** A first visit, by a device with nothing in its cache. */
async function visit(party, code) {
  const link = await startSlowLink(party.server.port, LINK);
  party.afterwards(link.close);
  const page = await party.device({ motion: true });
  let requests = 0;
  page.on("request", (request) => request.url().startsWith("http") && requests++);
  page.on("websocket", () => requests++);
  let shown;
  page.on("console", (message) => {
    if (message.type() !== "debug") return;
    shown = { ms: Number(message.text()), requests, bytes: link.bytesDelivered() };
  });
  await page.addInitScript(watchForNameBox);
  await slowDown(page);

  await page.goto(`${link.url}/r/${code}`, { waitUntil: "commit" });
  await until(() => shown);
  // A box that leads nowhere would be no result.
  await button(page, "Just watch").click();
  await screenIs(page, "lobby", "game");
  await page.context().close();
  return shown;
}

async function openRoom(party, isUnderWay) {
  const code = await party.makeRoom(GAME);
  const [host] = await party.crowd(code, 4);
  if (isUnderWay) await host.act({ kind: "start" });
  return code;
}

async function measure(party, label, isUnderWay) {
  const visits = [];
  while (visits.length < VISITS) visits.push(await visit(party, await openRoom(party, isUnderWay)));
  const { least, median, most } = spread(visits, "ms");
  const counts = ["requests", "bytes"].map((figure) => spread(visits, figure).median);
  printRow(label, seconds(median), `${seconds(least)} to ${seconds(most)}`, ...counts);
}

const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;

await withParty([], async (party) => {
  printHead("Room", `Name box, median of ${VISITS}`, "Range", "Requests", "Bytes");
  printRow("Target", seconds(TARGET.ms), "", TARGET.requests, "");
  await measure(party, "In the lobby", false);
  await measure(party, "In mid-game", true);
});
