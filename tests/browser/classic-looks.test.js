import {
  ahead,
  answerOf,
  consonantsOf,
  flags,
  hitAmong,
  lookAt,
  openGame,
  screensOf,
  skipTo,
  spinUntil,
  winBell,
  wrongAnswerOf,
} from "./support/classic.js";
import { button, test } from "./support/index.js";

const FIELDS = {
  two: ["Wilhelmina Marchmount 11", "Ben"],
  thirty: Array.from({ length: 30 }, (_, index) => `Wilhelmina Marchmount ${index + 10}`),
};

for (const [field, names] of Object.entries(FIELDS)) {
  test(`every phase is accessible and fits, with ${field} players`, { flags }, async (party) => {
    const players = await openGame(party, names);
    const [ann, ben] = players;
    const game = () => ann.state.game;
    const act = (player, action) => ann.hears(() => player.act(action));
    const solve = (player) => act(player, { kind: "solve", text: answerOf(ann) });
    const onTurn = () => players[game().turn - 1];
    const hit = (player) => act(player, { kind: "call", letter: hitAmong(consonantsOf(ann), ann) });
    let screens = [];
    const look = (name, ...where) => lookAt(`classic-${field}-${name}`, screens, ...where);
    // A crowd is slow to inspect, so it is seen once in each phase.
    const lookCloser = field === "two" ? look : () => {};
    /** For a move that leaves the step as it was. */
    const hasLogged = (line) =>
      Promise.all(
        screens.map((page) =>
          page.getByRole("log").getByText(line).first().waitFor({ state: "attached" }),
        ),
      );
    /** Fresh pages, whose room clock is `lead` ahead. */
    async function watchFrom(lead, player = ann) {
      const old = screens;
      screens = await screensOf(
        party,
        player,
        ahead(() => lead),
      );
      for (const page of old) await page.close();
    }

    await watchFrom(0);
    await look("voting", "voting");
    await skipTo(ann, "toss_up");
    await winBell(ann, () => ben.act({ kind: "ring" }));
    await act(ben, { kind: "solve", text: wrongAnswerOf(ann) });
    await hasLogged(/ is out/);
    await look("toss-up", "toss_up", "lighting");
    await winBell(ann, () => ann.act({ kind: "ring" }));
    await lookCloser("answering", "toss_up", "answering");
    await solve(ann);

    await skipTo(ann, "round");
    await spinUntil(players, ({ kind }) => kind === "money");
    await lookCloser("spinning", "round", "spinning");
    await watchFrom(game().spin.stops_at - ann.now, onTurn());
    await lookCloser("call", "round", "call");
    await hit(onTurn());
    await look("choose", "round", "choose");
    if (onTurn() === ann) await act(ann, { kind: "pass" });
    await solve(ben);
    await look("solved", "round", "reveal");
    await watchFrom(game().scoreboard_at - ann.now);
    await look("scoreboard", "round", "reveal");

    await skipTo(ann, "speed");
    await watchFrom(game().spin.stops_at - ann.now, onTurn());
    await hit(onTurn());
    await hasLogged(/ calls /);
    await look("speed", "speed", "letter");
    await act(onTurn(), { kind: "declare" });
    await lookCloser("declared", "speed", "solving");

    await skipTo(ann, "tiebreak");
    await watchFrom(0);
    await look("tiebreak", "tiebreak", "lighting");
    await winBell(ann, () => ann.act({ kind: "ring" }));
    await solve(ann);

    await skipTo(ann, "bonus");
    await act(ann, { kind: "call", letter: "C" });
    for (const page of screens)
      await page.locator(".classic-letters dd:last-child b").waitFor({ state: "attached" });
    await look("picking", "bonus", "picking");
    for (const letter of "DMA") await act(ann, { kind: "call", letter });
    await act(ann, { kind: "solve", text: wrongAnswerOf(ann) });
    await lookCloser("bonus", "bonus", "solving");
    await solve(ann);
    await lookCloser("envelope", "bonus", "reveal");
    await skipTo(ann, "over");
    await look("results", "over");
  });
}

test("the lesson's cards are accessible and fit", { flags }, async (party) => {
  const [ann] = await openGame(party, FIELDS.two);
  const screens = await screensOf(party, ann, { lesson: true });
  for (const card of [1, 2, 3, 4]) {
    if (card > 1) await button(screens[0], "Next").click();
    await lookAt(`classic-lesson-${card}`, screens, "voting");
  }
});
