// The train that was found, drawn as tiles, with what is left over.

import { h } from "../../vendor/preact.js";
import { Locomotive } from "../ui/icons.js";
import { Tile, isDouble } from "../ui/tile.js";

/** @typedef {"pips" | "tiles"} Goal */
/** @typedef {{train: string[], tiles: number, pips: number, left: string[], pips_left: number}} Solution */
/** @typedef {Record<Goal, Solution> & {differ: boolean, why_none: string | null}} Answer */

/** @param {number} tiles @param {number} pips */
const size = (tiles, pips) => `${tiles} tile${tiles === 1 ? "" : "s"}, ${pips} pip${pips === 1 ? "" : "s"}`;

/** @param {{title: string, solution: Solution, whyNone: string | null}} props */
const Train = ({ title, solution: { train, tiles, pips, left, pips_left }, whyNone }) =>
  h(
    "section",
    { class: "found", "aria-label": title },
    whyNone ? h("p", null, whyNone) : h("h2", null, title, h("span", null, size(tiles, pips))),
    !whyNone &&
      h(
        "ol",
        { "aria-label": "The train" },
        train.map((tile, at) =>
          h("li", null, at === 0 && h(Locomotive, null), h(Tile, { tile, isUpright: isDouble(tile) })),
        ),
      ),
    h(
      "p",
      { class: "leftover" },
      left.length ? `Left over: ${size(left.length, pips_left)}` : "Nothing is left over.",
    ),
    left.length > 0 &&
      h(
        "ul",
        { "aria-label": "Left over" },
        left.map((tile) => h("li", null, h(Tile, { tile }))),
      ),
  );

/** @param {{answer: Answer | null, goal: Goal}} props */
export function Found({ answer, goal }) {
  /** @type {Goal[]} */
  const goals = answer?.differ ? [goal, goal === "pips" ? "tiles" : "pips"] : [goal];
  return h(
    "div",
    { class: "stack" },
    h(
      "p",
      { class: "unseen", role: "status" },
      answer && (answer.why_none ?? `The train has ${size(answer[goal].tiles, answer[goal].pips)}.`),
    ),
    answer
      ? goals.map((each) =>
          h(Train, {
            title: answer.differ ? `Most ${each}` : "Best train",
            solution: answer[each],
            whyNone: answer.why_none,
          }),
        )
      : h(
          "p",
          { class: "found waiting" },
          h(Locomotive, null),
          "Your best train appears here as you tap in tiles.",
        ),
  );
}
