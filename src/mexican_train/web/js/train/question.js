// What the best-train page asks: a hand, where to start, and what counts. It is kept between visits.

import { msg } from "../words/words.js";

/** @typedef {"pips" | "tiles"} Goal */

export const SETS = [6, 9, 12, 15, 18];
export const FRESH = {
  tiles: /** @type {string[]} */ ([]),
  highest: 12,
  start: /** @type {number | null} */ (null),
  goal: /** @type {Goal} */ ("pips"),
  mayEndOnDouble: true,
  doubleBlank: 0,
  doublesCountTwice: false,
};

/** @typedef {typeof FRESH} Question */

/** The smallest set that has all of these. @param {string[]} tiles @param {number} atLeast */
export function setFor(tiles, atLeast) {
  const highest = Math.max(atLeast, ...tiles.flatMap((tile) => tile.split("-").map(Number)));
  return SETS.find((set) => set >= highest) ?? 18;
}

/** Whether some tile counts more than its pips. @param {Question} question */
export const isInPoints = ({ doubleBlank, doublesCountTwice }) => doubleBlank > 0 || doublesCountTwice;

/** The goal is not sent, since the answer has both. @param {Question} question */
export const fieldsOf = ({ tiles, start, mayEndOnDouble, doubleBlank, doublesCountTwice }) => ({
  tiles,
  start,
  final_double: mayEndOnDouble,
  double_blank: doubleBlank,
  doubles_count: doublesCountTwice ? "twice" : "pips",
});

/** @param {Goal} goal @param {boolean} inPoints */
export const goalName = (goal, inPoints) =>
  goal === "tiles" ? msg("Most tiles") : inPoints ? msg("Most points") : msg("Most pips");
