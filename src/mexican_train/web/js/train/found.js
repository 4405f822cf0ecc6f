// The train that was found, drawn as tiles, with what is left over.

import { h, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { Locomotive } from "../ui/icons.js";
import { Tile, isDouble } from "../ui/tile.js";
import { msg, plural } from "../words/words.js";
import { goalName } from "./question.js";

/** @import { Goal } from "./question.js" */
/** @typedef {{train: string[], tiles: number, pips: number, left: string[], pips_left: number}} Solution */
/** @typedef {Record<Goal, Solution> & {differ: boolean, why_none: string | null}} Answer */

/** "3 tiles, 27 pips". @param {number} tiles @param {number} worth @param {boolean} inPoints */
const size = (tiles, worth, inPoints) =>
  [
    plural("{count} tile", "{count} tiles", tiles),
    inPoints
      ? plural("{count} point", "{count} points", worth)
      : plural("{count} pip", "{count} pips", worth),
  ].join(", ");

/** @param {{title: string, solution: Solution, whyNone: string | null, inPoints: boolean}} props */
const Train = ({ title, solution: { train, tiles, pips, left, pips_left }, whyNone, inPoints }) =>
  h(
    "section",
    { class: "found", "aria-label": title },
    whyNone ? h("p", null, whyNone) : h("h2", null, title, h("span", null, size(tiles, pips, inPoints))),
    !whyNone &&
      h(
        "ol",
        { "aria-label": msg("The train") },
        train.map((tile, at) =>
          h("li", null, at === 0 && h(Locomotive, null), h(Tile, { tile, isUpright: isDouble(tile) })),
        ),
      ),
    h(
      "p",
      { class: "leftover" },
      left.length
        ? // Translators: {size} is such as "3 tiles, 27 pips".
          msg("Left over: {size}", { size: size(left.length, pips_left, inPoints) })
        : msg("Nothing is left over."),
    ),
    left.length > 0 &&
      h(
        "ul",
        { "aria-label": msg("Left over") },
        left.map((tile) => h("li", null, h(Tile, { tile }))),
      ),
  );

/** @param {{answer: Answer | null, goal: Goal, hasTiles: boolean, inPoints: boolean}} props */
export function Found({ answer, goal, hasTiles, inPoints }) {
  const ref = useSteadyHeight(hasTiles && !answer);
  /** @type {Goal[]} */
  const goals = answer?.differ ? [goal, goal === "pips" ? "tiles" : "pips"] : [goal];
  return h(
    "div",
    { ref, class: "found-trains" },
    h(
      "p",
      { class: "unseen", role: "status" },
      answer &&
        (answer.why_none ??
          msg("The train has {size}.", { size: size(answer[goal].tiles, answer[goal].pips, inPoints) })),
    ),
    answer
      ? goals.map((each) =>
          h(Train, {
            title: answer.differ ? goalName(each, inPoints) : msg("Best train"),
            solution: answer[each],
            whyNone: answer.why_none,
            inPoints,
          }),
        )
      : h(
          "p",
          { class: "found waiting" },
          h(Locomotive, null),
          hasTiles
            ? msg("Finding your best train…")
            : msg("Your best train appears here as you tap in tiles."),
        ),
  );
}

/** While it waits an element keeps its last height, so that the controls under it stay put. @param {boolean} isWaiting */
function useSteadyHeight(isWaiting) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const height = useRef(0);
  useLayoutEffect(() => {
    if (!ref.current) return;
    ref.current.style.minHeight = isWaiting ? `${height.current}px` : "";
    height.current = ref.current.offsetHeight;
  });
  return ref;
}
