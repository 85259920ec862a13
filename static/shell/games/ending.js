/** @import { GameView } from "../../wire.js" */

/** @param {GameView | null} game */
export const isUnderWay = (game) => game !== null && game.phase !== "over";
