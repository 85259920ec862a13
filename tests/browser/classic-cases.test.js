import assert from "node:assert/strict";
import {
  ahead,
  answer,
  answerOf,
  darkLettersOf,
  dollars,
  flags,
  key,
  lookAt,
  missAmong,
  openBonusRound,
  openGame,
  pageOf,
  reach,
  screensOf,
  skipTo,
  spinUntil,
  winBell,
  winRace,
  wrongAnswerOf,
} from "./support/classic.js";
import { addPlayer, button, sees, test, until } from "./support/index.js";

const NAMES = ["Ann", "Ben"];
const nameOf = ({ seat }) => NAMES[seat - 1];
const wholeText = (page) => page.locator("body").textContent();

/** Past a spin or the envelope's beat, and short of a scoreboard. */
const A_SPIN_ON = 5000;

/** What must hold after each marked spoke. `own` is the spinner's phone, and `next` the other. */
const AFTER_SPOKE = {
  async bankrupt({ host, spinner, held, own, next, tv }) {
    for (const page of [own, next, tv]) {
      await sees(page.locator(".classic-bankrupt"), `${nameOf(spinner)} loses ${dollars(held)}`);
    }
    assert.equal(await tv.locator(`[data-seat="${spinner.seat}"] .roster-extra`).textContent(), "");
    await lookAt("classic-bankrupt", [next, tv], "round", "choose");
    await host.hears(() => button(next, "Pass").click());
    await host.hears(() => button(own, "Pass").click());
  },

  async lose_turn({ spinner, held, own, next, tv }) {
    await sees(tv, `${nameOf(spinner)} lands on Lose a Turn. It costs only the turn.`);
    await button(next, "Spin").waitFor();
    await button(own, "Spin").waitFor({ state: "hidden" });
    await sees(own.locator(".words-at-risk"), dollars(held));
  },

  async free_play({ host, own, tv }) {
    await sees(own, "A miss is safe, for once");
    await lookAt("classic-free-play", [own, tv], "round", "free_play");
    await button(own, "Solve").click();
    await sees(own, "Your answer: a miss is safe");
    await button(own, "Back").click();
    await host.hears(() => button(own, `${missAmong("AEIOU", host)}, free`).click());
    await sees(tv, "no lanterns, and no harm done");
    await button(own, "Spin").waitFor();
  },
};

test("Bankrupt, Lose a Turn and Free Play each show what they do", { flags }, async (party) => {
  const players = await openGame(party, NAMES);
  const [host, ben] = players;
  await winRace(host);
  const options = ahead(() => A_SPIN_ON);
  const [phone, tv] = await screensOf(party, host, options);
  const phones = [phone, await pageOf(party, ben, { size: "small", ...options })];
  const unseen = new Set(Object.keys(AFTER_SPOKE));

  async function check({ kind }, held, spinner) {
    if (held === 0 || !unseen.delete(kind)) return false;
    const [own, next] = spinner === host ? phones : phones.toReversed();
    await AFTER_SPOKE[kind]({ host, spinner, held, own, next, tv });
    return unseen.size === 0;
  }
  // A page that falls behind skips the show.
  async function keepUp(turn) {
    const onTurn = `.active[data-seat="${turn}"]`;
    for (const page of [...phones, tv]) await page.locator(onTurn).waitFor({ state: "attached" });
  }
  await spinUntil(players, check, keepUp);
});

test("Solve in the speed round starts 15 seconds, which a reload keeps", {
  flags,
}, async (party) => {
  const [ann, ben] = await openGame(party, NAMES);
  await winRace(ann);
  await skipTo(ann, "speed");
  const early = await pageOf(party, ben);
  await reach(early, "speed", "spinning");
  const amount = dollars(ann.state.game.spoke.value);
  assert.ok(!(await wholeText(early)).includes(`Consonants: ${amount}`));
  await early.close();

  const lead = ann.state.game.spin.stops_at - ann.now;
  const phone = await pageOf(
    party,
    ben,
    ahead(() => lead),
  );
  await phone.getByText(`Consonants: ${amount}`).waitFor({ state: "attached" });
  await sees(phone.locator(".words-stake"), amount);
  await ann.hears(() => button(phone, `${missAmong("AEIOU", ann)}, free`).click());
  await button(phone, "Solve").dblclick();
  await ann.until(({ game }) => game.step === "solving");
  await phone.reload();
  await sees(phone, "one try, in 15 seconds");
  await sees(phone.locator(".words-stake"), amount);
  await answer(phone, answerOf(ann));
  await sees(phone.locator(".words-payout"), "+$0");
});

test("the finalist's picks light together, and the dark letters are answer enough", {
  flags,
}, async (party) => {
  const [ann] = await openBonusRound(party, NAMES);
  const phone = await pageOf(party, ann, { size: "small" });
  const lit = () => phone.locator(".words-lantern.lit").count();
  const dark = darkLettersOf(ann).toUpperCase();
  const picks = [...new Set(`${dark.replace(/[AEIOU]/g, "")[0]}JQXZ`)].slice(0, 3);
  await sees(phone, "Pick 3 consonants and 1 vowel");
  const given = await lit();
  for (const letter of picks) await key(phone, letter).click();
  await sees(phone, "Pick 1 vowel");
  assert.equal(await lit(), given);
  assert.equal(await key(phone, "V").isEnabled(), false);

  await key(phone, "U").click();
  // The field takes the focus inside the tap, before the server has answered.
  await reach(phone, "bonus", "solving");
  const field = phone.getByLabel("Your answer");
  await until(() => field.evaluate((input) => input === document.activeElement));
  assert.ok((await lit()) > given);
  await ann.catchUp();
  // The tap guard holds back Enter for as long as it holds back Send.
  await button(phone, "Send").hover();
  await ann.hears(() => phone.keyboard.type(`${"z".repeat(darkLettersOf(ann).length)}\n`));
  await until(async () => (await field.inputValue()) === "");
  await phone.keyboard.type(`${darkLettersOf(ann)}\n`);
  await sees(phone, "You got it!");
});

const solve = (player) => ({ kind: "solve", text: answerOf(player) });

/** Ends a bonus round with `ending(finalist)`, before a phone and a TV. */
async function endBonusRound(party, ending) {
  const [ann] = await openBonusRound(party, NAMES);
  await skipTo(ann, "bonus", "solving");
  let lead = 0;
  const screens = await screensOf(
    party,
    ann,
    ahead(() => lead),
  );
  await reach(screens, "bonus", "solving");
  await ann.act(ending(ann));
  async function passTheBeat() {
    lead = A_SPIN_ON;
    // Any patch brings a page the time.
    const covers = screens.map((page) => page.locator(".pause-cover"));
    await ann.act({ kind: "pause" });
    for (const cover of covers) await cover.waitFor();
    await ann.act({ kind: "resume" });
    for (const cover of covers) await cover.waitFor({ state: "hidden" });
  }
  return { ann, screens, passTheBeat };
}

const figuresOn = async (page) => new Set((await wholeText(page)).match(/\$[\d,]*\d/g));

test("no figure gives the envelope away before it opens", { flags }, async (party) => {
  const { ann, screens, passTheBeat } = await endBonusRound(party, solve);
  const { envelope, reveal, scores } = ann.state.game;
  const reloaded = await pageOf(party, ann);
  for (const page of [...screens, reloaded]) {
    await sees(page, "And in the envelope");
    assert.deepEqual(await figuresOn(page), new Set(["$1,000", "$0"]));
    assert.doesNotMatch(await wholeText(page), /envelope held|minimum/);
  }
  await lookAt("classic-envelope-sealed", screens, "bonus", "reveal");

  await passTheBeat();
  for (const page of screens) {
    await sees(page.locator(".classic-envelope"), dollars(envelope));
    await sees(page, `Ann banks ${dollars(reveal.banked)}`);
    assert.ok((await figuresOn(page)).has(dollars(scores[1].bank)));
    assert.match(await wholeText(page), /The envelope held/);
  }
  await lookAt("classic-envelope-won", screens, "bonus", "reveal");
});

test("the envelope is opened though the finalist fails", { flags }, async (party) => {
  const { ann, screens, passTheBeat } = await endBonusRound(party, () => ({ kind: "pass" }));
  const [, tv] = screens;
  await sees(tv, "We open it anyway");
  await passTheBeat();
  await sees(tv.locator(".classic-envelope"), dollars(ann.state.game.envelope));
  await lookAt("classic-envelope-lost", screens, "bonus", "reveal");
});

test("a $500 envelope says why it pays $1,000", { flags }, async (party) => {
  let ann;
  do {
    [ann] = await openBonusRound(party, NAMES);
    await skipTo(ann, "bonus", "solving");
    await ann.act(solve(ann));
  } while (ann.state.game.envelope !== 500);
  const screens = await screensOf(
    party,
    ann,
    ahead(() => A_SPIN_ON),
  );
  for (const page of screens) await sees(page, "$500 is raised to the minimum, $1,000");
  await lookAt("classic-envelope-raised", screens, "bonus", "reveal");
});

test("the results say so when the finalist has left", { flags }, async (party) => {
  const [ann, ben] = await openBonusRound(party, [...NAMES, "Cleo"]);
  const phone = await pageOf(party, ben);
  await ann.act({ kind: "leave" });
  await sees(phone, "Our finalist has sailed");
});

test("players who share a screen each ring, and the controls follow the turn", {
  flags,
}, async (party) => {
  const code = await party.makeRoom("classic");
  const host = await party.guest(code, "Ann");
  const shared = await party.join(code, "Ben", { size: "laptop" });
  await addPlayer(shared, "Cleo");
  await host.act({ kind: "start" });
  await host.act({ kind: "vote", category: "Known" });
  await skipTo(host, "toss_up");
  await winBell(host, () => button(shared, "Ring: Ben").click());
  await answer(shared, wrongAnswerOf(host));
  await sees(shared, "Ben is out");
  await winBell(host, () => button(shared, "Ring: Cleo").click());
  await answer(shared, answerOf(host));
  await sees(shared, "Cleo got it!");

  await skipTo(host, "round");
  const holder = shared
    .getByRole("group", { name: "Playing as" })
    .getByRole("button", { pressed: true });
  const purse = shared.locator(".words-purse");
  await sees(holder, "Cleo");
  await sees(purse, "$1,000");
  await host.hears(() => button(shared, "Pass").click());
  await host.act({ kind: "pass" });
  await sees(holder, "Ben");
  await purse.getByText("$1,000").waitFor({ state: "detached" });
  await lookAt("classic-shared", [shared, await party.tv(code)], "round", "choose");
  await answer(shared, answerOf(host));
  await sees(shared, "Ben got it!");
  await sees(shared, "raised to the minimum");
});
