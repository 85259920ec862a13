import { el } from "../../dom.js";
import { icon } from "../../scene/icons.js";
import { animate, countUp } from "../../scene/motion.js";
import { play } from "../../scene/sound.js";
import { text as sceneText } from "../../text/scene.js";
import { text } from "../../text/words.js";
import { isSideAmong, onePerSide } from "../sides.js";

/** @import { Stage } from "../../games.js" */
/** @import { SeatId } from "../../wire.js" */
/** @import { Scoring } from "../contract.js" */
/** @import { Shown, WordView } from "../view.js" */

/** @typedef {{ seat: SeatId, total: number, gain: number, place: number, oldPlace: number }} Rank */

/** The old order stands for this long, and then the rows move. */
const OLD_ORDER_MS = 700;
const MOVE_MS = 900;
const MOST_IN_A_COLUMN = 10;
const MOST_IN_A_LONE_COLUMN = 7;

/**
 * Everyone's place, between one puzzle and the next.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 * @param {Scoring<any>} scoring
 * @param {() => void} redraw Called when its time comes, which no patch announces.
 */
export function createScoreboard(stage, signal, scoring, redraw) {
  let drawn = "";
  /** @type {WordView["scoreboard_at"]} */
  let upSince = null;
  let alarm = 0;
  signal.addEventListener("abort", () => clearTimeout(alarm));
  const element = el("ol", {
    class: "words-scoreboard",
    "aria-label": text.scoreboard.title,
    tabindex: 0,
    hidden: true,
  });

  /** @type {(rank: Rank, shown: Shown, rolling: boolean) => HTMLElement} */
  function createRow(
    { seat, total, gain, place, oldPlace },
    { game, you, sides, seat: own },
    rolling,
  ) {
    const figure = el("span");
    countUp(figure, rolling ? total - gain : total, scoring.format);
    countUp(figure, total, scoring.format);
    const row = el(
      "li",
      { "--hull": sides.colour(seat) },
      el("b", { class: "words-place" }, sceneText.place(place)),
      sides.avatar(seat),
      el("bdi", {}, sides.name(seat)),
      place < oldPlace && el("i", { role: "img", "aria-label": text.scoreboard.rose }),
      gain > 0 && el("small", {}, text.change(gain, scoring.format)),
      el("strong", {}, icon(scoring.token), figure),
    );
    row.classList.toggle("first", place === 1);
    row.classList.toggle("mine", isSideAmong(game, seat, you.seats));
    row.classList.toggle("pinned", isSideAmong(game, seat, [own]));
    return row;
  }

  /** @type {(ranks: Rank[], shown: Shown, arriving: boolean) => void} */
  function draw(ranks, shown, arriving) {
    const count = ranks.length;
    const columns =
      count <= MOST_IN_A_LONE_COLUMN ? 1 : Math.max(2, Math.ceil(count / MOST_IN_A_COLUMN));
    element.classList.toggle("few", columns === 1);
    element.style.setProperty("--columns", String(columns));
    element.style.setProperty("--rows", String(Math.ceil(count / columns)));
    const rows = ranks.map((rank) => ({ ...rank, row: createRow(rank, shown, arriving) }));
    const oldOrder = [...rows].sort(
      (one, other) => one.oldPlace - other.oldPlace || one.seat - other.seat,
    );
    element.replaceChildren(...oldOrder.map(({ row }) => row));
    const starts = rows.map(({ row }) => row.getBoundingClientRect());
    element.replaceChildren(...rows.map(({ row }) => row));
    if (!arriving) return;

    play("pop");
    const ends = rows.map(({ row }) => row.getBoundingClientRect());
    const timing = { delay: stage.realMs(OLD_ORDER_MS), duration: stage.realMs(MOVE_MS) };
    rows.forEach(({ row }, index) => {
      const [start, end] = [starts[index], ends[index]];
      animate(row, [`translate(${start.x - end.x}px,${start.y - end.y}px)`, "none"], timing);
    });
  }

  /** @param {Shown} shown */
  function update(shown) {
    const { game, room, ranking } = shown;
    clearTimeout(alarm);
    if (!ranking && game.scoreboard_at !== null && room.clock_speed > 0) {
      alarm = setTimeout(redraw, stage.realMs(game.scoreboard_at - stage.now()));
    }
    const arriving = upSince !== game.scoreboard_at;
    upSince = ranking ? game.scoreboard_at : null;
    element.hidden = !ranking;
    if (!ranking) return;
    const ranks = rank(game, scoring);
    if (!arriving && JSON.stringify(ranks) === drawn) return;
    drawn = JSON.stringify(ranks);
    draw(ranks, shown, arriving);
  }

  /** Once up it stays up, though the room clock may step back. @param {WordView} game */
  const isUp = ({ scoreboard_at: at }) => at !== null && (at === upSince || stage.now() >= at);

  return { element, update, isUp };
}

/**
 * Best first. Sides that tie share a place, and the next is skipped.
 * @param {WordView} game
 * @param {Scoring<any>} scoring
 * @returns {Rank[]}
 */
export function rank(game, scoring) {
  const accounts = scoring.outcome(game)?.accounts ?? [];
  const scores = onePerSide(game, game.playing).map((seat) => {
    const total = scoring.of(game, seat).safe;
    const paid = accounts.filter(
      (account) => isSideAmong(game, seat, [account.seat]) && account.amount > 0,
    );
    const gain = paid.reduce((sum, { amount }) => sum + amount, 0);
    return { seat, total, gain, old: total - gain };
  });
  return scores
    .map(({ seat, total, gain, old }) => ({
      seat,
      total,
      gain,
      place: 1 + scores.filter((other) => other.total > total).length,
      oldPlace: 1 + scores.filter((other) => other.old > old).length,
    }))
    .sort((one, other) => one.place - other.place);
}
