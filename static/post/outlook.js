// Puts the server's previews into words.

import { el } from "../dom.js";
import { icon } from "../scene/icons.js";
import { text } from "../text/post.js";
import { token } from "./tokens.js";

/** @import { PostEncounter, PostLane, PostRoute } from "../wire.js" */
/** @import { TokenName } from "./tokens.js" */

/** @type {Record<PostEncounter["kind"], [TokenName, "good" | "bad" | ""]>} */
const LOOKS = {
  delivery: ["island", "good"],
  nothing_to_deliver: ["island", ""],
  salvage: ["parcel", "good"],
  chandlery: ["chandlery", ""],
  nothing_to_buy: ["chandlery", ""],
  task: ["gathering", "good"],
  gathering: ["gathering", "good"],
  flotsam: ["flotsam", "good"],
  kelp: ["kelp", "bad"],
  gulls_take_parcel: ["gulls", "bad"],
  gulls_take_stamps: ["gulls", "bad"],
  sheltered: ["tarpaulin", ""],
  arrival: ["light", "good"],
};

/** @type {PostLane[]} */
export const LANES = ["channel", "coast"];

/**
 * What all of `routes` meet, then a line for each lane if they part. The chart shows later forks.
 * @param {PostRoute[]} routes
 * @param {number} [fork] How many lanes have been picked already.
 */
export function describeRoutes(routes, fork = 0) {
  if (routes.length === 1) return [row(null, summarise(routes, 0))];
  const shared = sharedStart(routes);
  const branches = LANES.map((lane) => {
    const branch = routes.filter((route) => route.lanes[fork] === lane);
    return row(lane, summarise(branch, shared.length));
  });
  const lead = shared.map(describeEncounter);
  if (fork > 0) lead.push(phrase(token("buoy"), text.ahead.fork));
  return lead.length > 0 ? [row(null, lead), ...branches] : branches;
}

/** @type {(routes: PostRoute[], skipped: number) => HTMLElement[]} */
function summarise(routes, skipped) {
  const phrases = sharedStart(routes).slice(skipped).map(describeEncounter);
  if (routes.length > 1) return [...phrases, phrase(token("buoy"), text.ahead.fork)];
  if (phrases.length > 0) return phrases;
  const atBuoy = routes[0].to.kind === "buoy";
  return [atBuoy ? phrase(token("buoy"), text.ahead.buoy) : phrase(null, text.ahead.water)];
}

/** @param {PostRoute[]} routes */
function sharedStart(routes) {
  const [{ meets }] = routes;
  const parting = meets.findIndex((encounter, index) =>
    routes.some((route) => JSON.stringify(route.meets[index]) !== JSON.stringify(encounter)),
  );
  return parting < 0 ? meets : meets.slice(0, parting);
}

/** @param {PostEncounter} encounter */
function describeEncounter(encounter) {
  const [name, mood] = LOOKS[encounter.kind];
  const words = text.ahead[encounter.kind];
  const stamps = "stamps" in encounter ? encounter.stamps : 0;
  const extra = encounter.kind === "arrival" ? encounter.for_parcels : 0;
  const mark = name === "island" ? icon("stamp") : token(name);
  return phrase(mark, typeof words === "string" ? words : words(stamps + extra), mood);
}

/** @type {(mark: SVGElement | null, words: string, mood?: string) => HTMLElement} */
const phrase = (mark, words, mood = "") => el("span", { class: mood }, mark, `${words} `);

/** @type {(lane: PostLane | null, phrases: HTMLElement[]) => HTMLElement} */
const row = (lane, phrases) =>
  el(
    "span",
    { class: lane ? "sea-outlook forked" : "sea-outlook" },
    lane && el("i", {}, `${text.lanes[lane]} `),
    ...phrases,
  );
