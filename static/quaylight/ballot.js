import { el, keyedList, setText } from "../dom.js";
import { boat } from "../scene/boat.js";
import { text } from "../text/quaylight.js";

/** @import { Stage } from "../games.js" */
/** @import { QuaylightCategory } from "../wire.js" */
/** @import { Shown } from "./game.js" */

/** A TV cannot scroll, so it shows the leaders. */
const MOST_ON_TV = 28;

/**
 * The vote on categories.
 * @param {Stage} stage
 */
export function createBallot(stage) {
  /** @type {Shown} */
  let shown;
  /** @type {string | undefined} What the ballot calls this player's latest suggestion. */
  let suggested;

  const list = el("ul", { "aria-label": text.ballot.categories });
  const showCategories = keyedList(
    list,
    (/** @type {QuaylightCategory} */ { name }) => name,
    createCategory,
  );
  const input = el("input", {
    "aria-label": text.ballot.suggestLabel,
    placeholder: text.ballot.suggestLabel,
    autocomplete: "off",
    enterkeyhint: "send",
  });
  const form = el("form", { onsubmit: suggest }, input, el("button", {}, text.ballot.suggest));
  const close = el(
    "button",
    { class: "primary", onclick: () => stage.act({ kind: "close_voting" }, closer()) },
    text.ballot.close,
  );
  const element = el(
    "div",
    { class: "quay-ballot" },
    list,
    el("div", { class: "quay-ballot-foot" }, form, close),
  );

  function closer() {
    return shown.you.seats.find((seat) => shown.you.actions[seat]?.includes("close_voting"));
  }

  /** @param {QuaylightCategory} category */
  function isOwnVote({ votes }) {
    return shown.seat !== undefined && votes.includes(shown.seat);
  }

  /** @param {SubmitEvent} event */
  async function suggest(event) {
    event.preventDefault();
    const { seat } = shown;
    if (input.value.trim() === "") return input.focus();
    if (!(await stage.act({ kind: "suggest", name: input.value }, seat))) return;
    input.value = "";
    const categories = shown.game.ballot?.categories ?? [];
    const index = categories.findIndex(({ name }) => name === suggested);
    const category = categories[index];
    list.children[index]?.scrollIntoView({ block: "nearest" });
    // Whoever suggests a category wants it played.
    if (category?.has_puzzles && shown.may("vote") && !isOwnVote(category)) {
      stage.act({ kind: "vote", category: category.name }, seat);
    }
  }

  /** @param {QuaylightCategory} first */
  function createCategory(first) {
    let category = first;
    let drawn = "";
    const note = el("small", { class: "quay-note" });
    const voters = el("span", { class: "quay-hull" });
    const count = el("b", { "aria-hidden": "true" });
    const reading = el("span", { class: "visually-hidden" });
    const content = [
      el("span", { class: "quay-name" }, el("bdi", {}, first.name), " ", note),
      voters,
      count,
      reading,
    ];
    const onclick = () =>
      shown.seat !== undefined &&
      stage.act(
        { kind: isOwnVote(category) ? "unvote" : "vote", category: first.name },
        shown.seat,
      );
    const tile = stage.tv ? el("div", {}, ...content) : el("button", { onclick }, ...content);

    /** @param {QuaylightCategory} next */
    function update(next) {
      category = next;
      const { votes } = category;
      if (!stage.tv) {
        tile.setAttribute("aria-pressed", String(isOwnVote(category)));
        tile.setAttribute("aria-disabled", String(shown.seat === undefined));
      }
      tile.classList.toggle("favoured", votes.length > 0);
      tile.classList.toggle("barren", !category.has_puzzles);
      setText(note, text.ballot.note(category, stage.nameOf));
      setText(count, votes.length || "");
      setText(reading, text.ballot.votes(votes.length));
      if (votes.join() !== drawn)
        voters.replaceChildren(...votes.slice(-2).map((seat) => boat(seat)));
      drawn = votes.join();
    }
    return { element: el("li", {}, tile), update };
  }

  /** @param {Shown} next */
  function update(next) {
    shown = next;
    const { ballot } = shown.game;
    element.hidden = !ballot;
    if (!ballot) return showCategories([]);
    for (const event of shown.events) {
      if (event.kind === "suggested" && event.seat === shown.seat) suggested = event.category;
    }
    showCategories(stage.tv ? leaders(ballot.categories) : ballot.categories);
    input.maxLength = ballot.longest_suggestion;
    form.hidden = !shown.may("suggest");
    close.hidden = closer() === undefined;
  }

  return { element, update };
}

/** @param {QuaylightCategory[]} categories */
function leaders(categories) {
  /** @param {QuaylightCategory} category */
  const weight = ({ votes, suggested_by }) => votes.length * 2 + Number(suggested_by !== null);
  return [...categories].sort((one, other) => weight(other) - weight(one)).slice(0, MOST_ON_TV);
}
