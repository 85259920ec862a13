// Each word game in the engines that the other tests leave out, on plain HTTP and with motion on.

import assert from "node:assert/strict";
import { openFirefox } from "./engines/firefox.js";
import { openGateway } from "./engines/gateway.js";
import { createPrograms } from "./engines/programs.js";
import { Visitor } from "./engines/visitor.js";
import { openWebKit } from "./engines/webkit.js";
import { SIZES, test, until } from "./support/index.js";
import { answerOf, flags, flagsAt, hitAmong, skipTo, tokenKey, winBell } from "./support/words.js";

const ENGINES = { WebKit: openWebKit, Firefox: openFirefox };
const GAMES = {
  classic: { name: "Quaylight Classic", later: ["speed", "bonus"] },
  quaylight: { name: "Quaylight", later: ["regatta", "lighthouse"] },
};

for (const [engine, open] of Object.entries(ENGINES)) {
  test(`${engine} plays each word game, and keeps up with a burst`, { flags }, async (party) => {
    const gateway = await openGateway(party);
    const driver = await open(await createPrograms(party), gateway.address);
    await driver.resize(SIZES.phone);
    const ann = new Visitor(engine, driver);
    try {
      await play(party, ann, "classic");
      await watchBurst(party, gateway, ann, await play(party, ann, "quaylight"));
      await checkThatFaultsAreHeard(party, ann);
    } catch (failure) {
      party.faults.push(`The page said: ${await ann.words().catch(String)}`);
      await ann.photograph("failed").catch(() => {});
      throw failure;
    }
  });
}

/** Plays from the home page to the results, and resolves to a socket in Ann's seat. */
async function play(party, ann, game) {
  const { name, later } = GAMES[game];
  await ann.driver.visit(party.lanUrl);
  await ann.tap(`Play ${name}`);
  await ann.finds('[data-screen="join"]');
  await ann.type("Ann");
  await ann.tap("Join");
  await ann.sees("1 aboard");
  const code = await ann.run(() => location.pathname.split("/").pop());
  const token = JSON.parse(await ann.run((key) => localStorage[key], tokenKey(code)));
  const host = await party.guest(code, undefined, { token });
  const ben = await party.guest(code, "Ben");
  await host.act({ kind: "configure", settings: { rounds: 1, timer_seconds: 120 } });
  await ann.sees("2 aboard");
  await ann.look(`${game}-lobby`);

  const move = (control) => host.hears(() => ann.tap(control));
  const tapLetter = (letter) => move(`${letter}(,.*)?`);
  async function reach(phase, step) {
    await ann.finds(`.words[data-phase="${phase}"]${step ? `[data-step="${step}"]` : ""}`);
    await ann.look([game, phase, step].filter(Boolean).join("-"));
  }
  async function answer() {
    await ann.type(answerOf(host));
    await move("Send");
    await reach(host.state.game.phase, "reveal");
  }

  await ann.tap(`Start ${name}`);
  await ann.tap("Skip");
  await move("Known.*");
  await move("Close the vote");
  await reach(host.state.game.phase);
  await winBell(host, () => ann.tap("Ring.*"));
  await answer();

  await skipTo(host, "round");
  await reach("round");
  await setClock(party, ann, "running");
  while (host.state.game.step !== "call") {
    if (host.state.game.turn === ben.seat) await host.hears(() => ben.act({ kind: "pass" }));
    else await move(host.actions.includes("spin") ? "Spin" : "Word .*");
  }
  await reach("round", "call");
  await tapLetter(hitAmong("BCDFGHKLMNPRST", host));
  await setClock(party, ann, "still");
  await ann.tap("Answer|Solve");
  await answer();

  for (const phase of later) {
    await skipTo(host, phase);
    await reach(phase);
  }
  await tapLetter("B");
  await skipTo(host, "over");
  await ann.sees("The night goes to Ann");
  await reach("over");
  return host;
}

/** A TV is sent a whole game's patches at once, and must end on the last of them. */
async function watchBurst(party, gateway, tv, host) {
  await tv.driver.resize(SIZES.laptop);
  await party.crowd(host.state.room.code, 2);
  await host.act({ kind: "configure", settings: { rounds: 4, timer_seconds: 120 } });
  await host.act({ kind: "start" });
  await tv.driver.visit(`${party.lanUrl}/r/${host.state.room.code}/tv`);
  await tv.finds('.words[data-phase="voting"]');

  const first = host.rev;
  await gateway.holdDuring(() => skipTo(host, "over"));

  assert.ok(host.rev - first >= 60, "the burst was too short");
  await tv.finds('.words[data-phase="over"]');
  await tv.look("tv-results");
}

/** Otherwise a page's silence would prove nothing. */
async function checkThatFaultsAreHeard(party, ann) {
  await ann.run(() => void setTimeout(window.probe.aim, 0, "(on purpose"));
  await until(() => party.faults.length > 0, "a fault");
  assert.match(party.faults.shift(), /SyntaxError/);
}

/** The wheel turns only while the room clock runs, and changing its pace takes a restart. */
async function setClock(party, ann, pace) {
  await party.restart({
    flags: ["--no-rate-limits", ...flagsAt(pace)],
    meanwhile: () => ann.finds(".reconnecting:not(:empty)"),
  });
  await ann.finds(".reconnecting:empty");
}
