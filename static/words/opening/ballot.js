import { el, keyedList, setText } from "../../dom.js";
import { keepDraft, readDraft, unsent } from "../../drafts.js";
import { boat } from "../../scene/boat.js";
import { text } from "../../text/words.js";

/** @import { Stage } from "../../games.js" */
/** @import { CategoryView, SeatId } from "../../wire.js" */
/** @import { Shown, WordView } from "../view.js" */

/** A TV cannot scroll, so it shows the leaders. */
const MOST_ON_TV = 21;

/**
 * The vote on categories.
 * @param {Stage} stage
 */
export function createBallot(stage) {
  /** @type {Shown} */
  let shown;
  /** @type {SeatId | undefined} Whose suggestion is on its way from this page. */
  let suggester;

  const list = el("ul", { class: "words-ballot", "aria-label": text.ballot.categories });
  const showCategories = keyedList(
    list,
    (/** @type {CategoryView} */ { name }) => name,
    createCategory,
  );
  const input = el("input", {
    "aria-label": text.ballot.suggestLabel,
    placeholder: text.ballot.suggestLabel,
    autocomplete: "off",
    enterkeyhint: "send",
    oninput: () => keepDraft(draftName(), input.value),
  });
  const form = el("form", { onsubmit: suggest }, input, el("button", {}, text.ballot.suggest));

  const draftName = () => `suggestion ${shown.room.games_started} ${shown.seat}`;

  function showDraft() {
    if (input.value !== readDraft(draftName())) input.value = readDraft(draftName());
  }

  /** @param {CategoryView} category */
  function isOwnVote({ votes }) {
    return shown.seat !== undefined && votes.includes(shown.seat);
  }

  /** @param {SubmitEvent} event */
  async function suggest(event) {
    event.preventDefault();
    if (input.value.trim() === "") return input.focus();
    suggester = shown.seat;
    const [name, draft] = [input.value, draftName()];
    if (await stage.act({ kind: "suggest", name }, suggester)) {
      keepDraft(draft, unsent(readDraft(draft), name));
      showDraft();
    } else suggester = undefined;
  }

  /**
   * Whoever suggests a category wants it played.
   * @param {string} name What the ballot calls it.
   */
  function backOwnSuggestion(name) {
    suggester = undefined;
    const categories = shown.game.ballot?.categories ?? [];
    const index = categories.findIndex((category) => category.name === name);
    const category = categories[index];
    list.children[index]?.scrollIntoView({ block: "nearest" });
    if (category?.has_puzzles && shown.may("vote") && !isOwnVote(category)) {
      stage.act({ kind: "vote", category: name }, shown.seat);
    }
  }

  /** @param {CategoryView} first */
  function createCategory(first) {
    let category = first;
    let drawn = "";
    const note = el("small", { class: "words-note" });
    const voters = el("span", { class: "words-hull" });
    const count = el("b", { "aria-hidden": "true" });
    const reading = el("span", { class: "visually-hidden" });
    const content = [
      el("span", { class: "words-name" }, el("bdi", {}, first.name), " ", note),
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
    const tile = stage.tv
      ? el("div", {}, ...content)
      : el("button", { onclick, "data-means": first.name }, ...content);

    /** @param {CategoryView} next */
    function update(next) {
      category = next;
      const { votes } = category;
      if (!stage.tv) {
        tile.setAttribute("aria-pressed", String(isOwnVote(category)));
        tile.setAttribute("aria-disabled", String(shown.seat === undefined));
      }
      tile.classList.toggle("favoured", votes.length > 0);
      tile.classList.toggle("barren", !category.has_puzzles);
      const readAs = category.read_as && `≈ ${category.read_as}`;
      setText(note, [readAs, text.ballot.note(category, stage.nameOf)].filter(Boolean).join(" · "));
      tile.classList.toggle("noted", note.textContent !== "");
      setText(count, votes.length || "");
      setText(reading, text.ballot.votes(votes.length));
      if (votes.join() !== drawn)
        voters.replaceChildren(...votes.slice(-2).map((seat) => boat(seat)));
      drawn = votes.join();
    }
    return { element: el("li", {}, tile), update };
  }

  /**
   * @param {Shown} next
   * @param {boolean} wanted
   */
  function update(next, wanted) {
    shown = next;
    const { ballot } = shown.game;
    list.hidden = !wanted;
    list.dataset.for = String(shown.seat);
    form.hidden = !wanted || !shown.may("suggest");
    if (!ballot || !wanted) return showCategories([]);
    showCategories(stage.tv ? leaders(ballot.categories) : ballot.categories);
    showDraft();
    input.maxLength = ballot.longest_suggestion;
    for (const event of shown.events) {
      if (event.kind === "suggested" && event.seat === suggester) backOwnSuggestion(event.category);
    }
  }

  return { list, form, update };
}

/**
 * Whether there is a ballot with more than one category that could be played.
 * @param {WordView} game
 */
export function hasChoice({ ballot }) {
  return ballot !== null && ballot.categories.filter(({ has_puzzles }) => has_puzzles).length > 1;
}

/** @param {WordView} game */
export function yetToVote({ ballot, playing }) {
  const voters = new Set(ballot?.categories.flatMap(({ votes }) => votes));
  return playing.filter((seat) => !voters.has(seat));
}

/** @param {CategoryView[]} categories */
function leaders(categories) {
  /** @param {CategoryView} category */
  const weight = ({ votes, suggested_by }) => votes.length * 2 + Number(suggested_by !== null);
  return [...categories].sort((one, other) => weight(other) - weight(one)).slice(0, MOST_ON_TV);
}
