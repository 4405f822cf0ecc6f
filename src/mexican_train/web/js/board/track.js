// A train's tiles in the order that they join, with a branch for each toe of a chicken foot.

import { h } from "../../vendor/preact.js";
import { Tile, isDouble } from "../ui/tile.js";
import { ENGINE, joinedTo } from "./joins.js";
import { End, laidProps } from "./train.js";

/** @import { Train } from "../protocol.js" */

/** @param {Train} train @param {number} at @returns {boolean} */
const leadsToLatest = (train, at) =>
  at === train.tiles.length - 1 || joinedTo(train, at).some((next) => leadsToLatest(train, next));

/** @param {import("./train.js").TrainProps & {from?: number}} props @returns {import("preact").VNode<any>} */
export function Run(props) {
  const { train, from = ENGINE } = props;
  const path = [from];
  let next = joinedTo(train, from);
  /** @param {number} at */
  const endAt = (at) => train.ends.find((end) => end.at === at);
  while (next.length === 1 && !endAt(path[path.length - 1])) {
    path.push(next[0]);
    next = joinedTo(train, next[0]);
  }
  const end = endAt(path[path.length - 1]);
  const tip = end && h(End, { ...props, number: end.number });
  return h(
    "span",
    { class: `run${from === ENGINE || leadsToLatest(train, from) ? "" : " is-aside"}` },
    path
      .map((at) => train.tiles[at])
      .filter(Boolean)
      .map((tile) =>
        h("span", { key: tile, ...laidProps(tile, props) }, h(Tile, { tile, isUpright: isDouble(tile) })),
      ),
    next.length
      ? h(
          "span",
          { class: "fork" },
          next.map((toe) => h(Run, { ...props, from: toe, key: toe })),
          tip && h("span", { class: "run is-aside" }, tip),
        )
      : tip,
  );
}
