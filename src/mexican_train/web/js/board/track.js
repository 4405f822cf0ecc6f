// A train's tiles in the order that they join, with a branch for each toe of a chicken foot.

import { h } from "../../vendor/preact.js";
import { Tile, Token, halves, isDouble, tileKey } from "../ui/tile.js";

/** @import { Round, Train } from "../protocol.js" */
/** @typedef {{train: Train, round: Round, fresh?: string[], places?: string[], pending?: string | null}} TrackProps */

const ENGINE = -1;

/** @param {TrackProps & {number: number}} props */
export function End({ train, round, places, number }) {
  const double = round.doubles.find((each) => each.train === train.id && each.number === number);
  const glow = places?.includes(`${number}@${train.id}`) ? " is-place" : "";
  return h(
    "span",
    { class: `end${glow}${double ? " is-double" : ""}`, "data-number": number },
    h(Token, { number }),
    double && double.needs > 1 && h("small", null, `×${double.needs}`),
  );
}

/** The train as it will look with a move that is not yet sent. @param {TrackProps} props @returns {Train} */
export function withPending({ train, round, pending }) {
  const [tile, id] = pending?.split("@") ?? [];
  if (id !== train.id) return train;
  const [near, far] = halves(tile);
  const doubles = round.doubles.filter((double) => double.train === id);
  const at = [...doubles, ...train.ends].find((end) => end.number === near)?.at ?? ENGINE;
  const ends = [...train.ends.filter((end) => end.at !== at), { number: far, at: train.tiles.length }];
  return { ...train, tiles: [...train.tiles, tile], joins: [...train.joins, at], ends };
}

/** @param {Train} train @param {number} at */
const joinedTo = (train, at) => train.joins.flatMap((joins, next) => (joins === at ? [next] : []));

/** In halves of a tile, along its longest branch. @param {Train} train @returns {number} */
export const lengthOf = (train, at = ENGINE) =>
  Math.max(
    0,
    ...joinedTo(train, at).map((next) => (isDouble(train.tiles[next]) ? 1 : 2) + lengthOf(train, next)),
  );

/** @param {Train} train @param {number} at @returns {boolean} */
const leadsToLatest = (train, at) =>
  at === train.tiles.length - 1 || joinedTo(train, at).some((next) => leadsToLatest(train, next));

/** @param {TrackProps & {from?: number}} props @returns {import("preact").VNode<any>} */
export function Run(props) {
  const { train, fresh, from = ENGINE } = props;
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
        h(
          "span",
          { key: tile, class: `laid${fresh?.includes(tileKey(tile)) ? " is-fresh" : ""}`, "data-laid": tile },
          h(Tile, { tile, isUpright: isDouble(tile) }),
        ),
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
