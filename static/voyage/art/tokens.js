import { asIcon } from "../../sea/tokens.js";
import { ITEMS, MARKS } from "./items.js";
import { SPACES } from "./spaces.js";

/** @typedef {keyof typeof TOKENS} TokenName */

const TOKENS = { ...SPACES, ...ITEMS, ...MARKS };

/**
 * @param {TokenName} name
 * @param {number} heading In radians: the way that a push points.
 */
export const tokenShapes = (name, heading = 0) => TOKENS[name](heading);

/** @param {TokenName} name */
export const token = (name) => asIcon(tokenShapes(name));
