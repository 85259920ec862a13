import { text } from "../text/post.js";

/** @type {Record<string, string>} */
const translated = text.islands;

/** The wire names an island in English. @param {{ island: string }} reach */
export const islandOf = ({ island }) => translated[island] ?? island;
