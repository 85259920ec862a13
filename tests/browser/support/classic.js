// What Classic's browser tests share, beside what every word game's do.

import { answerOf, hitAmong, openWordGame, skipTo, winRace, withClock } from "./words.js";

export * from "./words.js";

/** This many turns without a letter are well short of a stalled round. */
const MOST_IDLE_TURNS = 2;

export const openGame = (party, names, options) => openWordGame(party, "classic", names, options);
export const dollars = (amount) => `$${amount.toLocaleString("en")}`;

/** Options for a page whose room clock is `lead()` ahead of the server's. */
export const ahead = (lead) => ({ prepare: withClock((now) => now + lead()) });

/** The consonants that may be called. */
export function consonantsOf({ state }) {
  const { callable, alphabet } = state.game;
  return [...callable].filter((letter) => !alphabet.vowels.includes(letter));
}

/** One of `letters` that will light no lantern. */
export function missAmong(letters, player) {
  const phrase = answerOf(player).normalize("NFD").toUpperCase();
  return [...letters].findLast((letter) => !phrase.includes(letter));
}

/** The letters of the dark lanterns, in order. */
export function darkLettersOf(player) {
  const ropes = [...player.state.game.ropes.join(" ")];
  return [...answerOf(player)].filter((_, index) => ropes[index] === "_").join("");
}

/**
 * Plays a round over sockets until a spin satisfies `wanted(spoke, roundMoney, spinner)`, and
 * resolves to the spinner. `watch` runs before each spin.
 */
export async function spinUntil(players, wanted, watch) {
  const [host] = players;
  for (let idle = 0; ; idle++) {
    const { turn, scores } = host.state.game;
    const player = players.find(({ seat }) => seat === turn);
    const act = (action) => host.hears(() => player.act(action));
    const held = scores[turn].round;
    await watch?.(turn);
    await act({ kind: "spin" });
    if (await wanted(host.state.game.spoke, held, player)) return player;
    if (host.state.game.step === "call" && (held === 0 || idle > MOST_IDLE_TURNS)) {
      const letter = (held === 0 ? hitAmong : missAmong)(consonantsOf(host), host);
      await act({ kind: "call", letter });
      idle = 0;
    }
    if (host.state.game.turn === turn) await act({ kind: "pass" });
  }
}

/** A game whose host has won the toss-up, and is picking letters in the bonus round. */
export async function openBonusRound(party, names) {
  const players = await openGame(party, names);
  await winRace(players[0]);
  await skipTo(players[0], "bonus");
  return players;
}
