// What Classic's browser tests share, beside what every word game's do.

import { answerOf, hitAmong, openWordGame, skipTo, winRace } from "./words.js";

export * from "./words.js";

/** Longer than any run of spins that these tests meet. */
const EVERY_SPIN_MS = 60_000;

export const openGame = (party, names, options) => openWordGame(party, "classic", names, options);
export const dollars = (amount) => `$${amount.toLocaleString("en")}`;

/** For `pageOf`: the page is told that the room clock is `lead()` ahead of where it stands. */
export function clockAhead(lead) {
  return (page) =>
    page.routeWebSocket(/\/ws$/, (socket) => {
      socket.connectToServer().onMessage((message) => {
        const frame = JSON.parse(message);
        socket.send(JSON.stringify("now" in frame ? { ...frame, now: frame.now + lead() } : frame));
      });
    });
}

/** Options for a page on which the wheel has always stopped. */
export const pastEverySpin = { prepare: clockAhead(() => EVERY_SPIN_MS) };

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
 * Plays a round over sockets until a spin satisfies `wanted(spoke, roundMoney)`, and resolves to the
 * spinner. A letter now and then keeps the round from stalling. `watch` runs before each spin.
 */
export async function spinUntil(players, wanted, watch) {
  const [host] = players;
  for (;;) {
    const { turn, scores } = host.state.game;
    const player = players.find(({ seat }) => seat === turn);
    await watch?.(turn);
    await host.hears(() => player.act({ kind: "spin" }));
    const { spoke, callable } = host.state.game;
    const held = scores[turn].round;
    if (wanted(spoke, held)) return player;
    if (host.state.game.turn !== turn) continue;
    const consonants = callable.replace(/[AEIOU]/g, "");
    const letter = held === 0 ? hitAmong(consonants, host) : missAmong(consonants, host);
    if (letter && (held === 0 || player === host)) {
      await host.hears(() => player.act({ kind: "call", letter }));
    }
    if (host.state.game.turn === turn) await host.hears(() => player.act({ kind: "pass" }));
  }
}

/** A game whose host has won the toss-up, and is picking letters in the bonus round. */
export async function openBonusRound(party, names) {
  const players = await openGame(party, names);
  await winRace(players[0]);
  await skipTo(players[0], "bonus");
  return players;
}
