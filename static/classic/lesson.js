import { icon } from "../scene/icons.js";
import { text } from "../text/classic.js";
import { bellPicture, ropePicture, row, wheelPicture } from "../words/opening/pictures.js";
import { drawEnvelope } from "./bonus/envelope.js";
import { drawThief } from "./round/bankrupt.js";
import { wheel } from "./round/wheel.js";

const { tossUp, spin, bank, finale, ropes } = text.lesson;
/** A picture has room for half the wheel's spokes. */
const SAMPLE = [900, 350, "free_play", 650, 1200, "lose_turn", 450, 800, "bankrupt", 550];

/** @param {number | string} spoke */
const pennantOf = (spoke) =>
  wheel.pennant(Number(spoke) ? { kind: "money", value: spoke } : { kind: spoke });

/** @type {import("../words/contract.js").WordGame["lesson"]} */
export const lesson = (room) => [
  { ...tossUp, picture: () => row(ropePicture(ropes), bellPicture()) },
  { ...spin, picture: () => wheelPicture(SAMPLE.map(pennantOf), 0) },
  { ...bank, picture: () => row(icon("safe"), drawThief(true)) },
  {
    ...finale,
    line: room.finalist === null ? finale.line : finale.picked,
    picture: () => drawEnvelope(),
  },
];
