import { buzz, play } from "../../scene/sound.js";

/** @import { Stage } from "../../games.js" */
/** @import { SeatId } from "../../wire.js" */
/** @import { Kit, Outcome, OwnParts, Scoring } from "../contract.js" */
/** @import { Shown } from "../view.js" */

const MOST_FLIGHTS = 6;

/**
 * Plays each event's effect, and pays out a finished puzzle.
 * @param {Stage} stage
 * @param {Scoring<any>} scoring
 * @param {Kit["cues"]} cues
 * @param {OwnParts<any>["effects"]} gameEffects
 */
export function createEffects(stage, scoring, cues, gameEffects) {
  const { isOwn } = cues;

  /** @type {Record<string, (event: { seat: SeatId, by: number }) => unknown>} */
  const kitEffects = {
    voted: () => play("pop"),
    rang({ seat }) {
      play("bell");
      if (isOwn(seat)) buzz("tap");
    },
    bell_won: ({ seat }) => isOwn(seat) && buzz("turn"),
    turn_began({ seat }) {
      if (stage.tv || isOwn(seat)) play("turn");
      if (isOwn(seat)) buzz("turn");
    },
    wrong_answer: ({ seat }) => cues.miss(seat),
    score_adjusted({ seat, by }) {
      play(by > 0 ? "good" : "gust");
      cues.float(cues.safeOf(seat), by);
    },
    timed_out: ({ seat }) => cues.miss(seat),
  };
  const effects = { ...kitEffects, ...gameEffects };

  /** @param {Outcome} outcome */
  function payOut({ solvers, accounts }) {
    play(solvers.length > 0 ? "good" : "gust");
    if (solvers.some(isOwn)) buzz("win");
    accounts.forEach(({ seat, amount }, index) => {
      if (index >= MOST_FLIGHTS && !isOwn(seat)) return;
      cues.send(solvers.includes(seat) ? cues.stake : cues.ropes, cues.safeOf(seat), amount);
      cues.float(amount > 0 ? cues.safeOf(seat) : cues.atRiskOf(seat), amount);
    });
  }

  /** @param {Shown} shown */
  function update(shown) {
    if (!shown.live) return;
    for (const event of shown.events) effects[event.kind]?.(event, shown);
    const outcome = shown.ended && scoring.outcome(shown.game);
    if (outcome) payOut(outcome);
  }

  return { update };
}
