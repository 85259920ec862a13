import { el, setText } from "../../dom.js";
import { confetti } from "../../scene/motion.js";
import { buzz, play } from "../../scene/sound.js";
import { text } from "../../text/classic.js";
import { sounds } from "../sounds.js";
import { drawEnvelope } from "./envelope.js";

/** @import { ClassicBonus } from "../../wire.js" */
/** @import { Kit } from "../../words/contract.js" */
/** @import { Shown } from "../game.js" */

/** From the reveal: the knocking starts after the phrase has lit, and ends as the seal breaks. */
const KNOCKING_MS = [2000, 4000];

/**
 * The envelope trembles, and is opened win or lose.
 * @param {Kit} kit
 */
export function createPrize({ stage, cues }) {
  const envelope = drawEnvelope(true);
  const [figure] = envelope.getElementsByTagName("text");
  const verdict = el("h3");
  const reason = el("p");
  const caption = el("div", { class: "classic-verdict", "aria-live": "polite" }, verdict, reason);
  const element = el("div", { class: "classic-prize essential" }, envelope, caption);

  /** @type {(game: ClassicBonus, sides: Shown["sides"]) => string[]} */
  function wordsFor({ reveal, envelope: held }, sides) {
    if (!reveal) return [];
    if (held === undefined) return [text.bonus.opening];
    if (reveal.solver === null) return [text.bonus.lost];
    const won = text.bonus.won(sides, reveal.solver, reveal.banked);
    return reveal.raised ? [won, text.bonus.raised(held, reveal.banked)] : [won];
  }

  /** @param {Shown} shown */
  function update({ game, sides }) {
    element.hidden = game.phase !== "bonus" || game.step !== "reveal";
    if (game.phase !== "bonus") return;
    const [headline = "", small = ""] = wordsFor(game, sides);
    envelope.classList.toggle("open", game.envelope !== undefined);
    setText(figure, game.envelope === undefined ? "" : text.dollars(game.envelope));
    setText(verdict, headline);
    setText(reason, small);
  }

  function drumUp() {
    const [from, to] = KNOCKING_MS.map((ms) => stage.realMs(ms) / 1000);
    sounds.suspense(from, to);
  }

  /** @param {Shown} shown */
  function celebrate({ game }) {
    if (game.phase !== "bonus" || !game.reveal) return;
    const { solver, banked } = game.reveal;
    sounds.tear();
    if (solver === null) return play("miss");
    play("win");
    confetti();
    if (cues.isOwn(solver)) buzz("win");
    cues.send(envelope, cues.safeOf(solver), banked);
    cues.float(cues.safeOf(solver), banked);
  }

  return { element, update, drumUp, celebrate };
}
