// What the hub lays on the table for a train, before any of it has a place.

import { MIDDLE, distance, distanceToBox, isWithin, overlap } from "./shapes.js";

/** @import { Train } from "../../protocol.js" */
/** @import { Box } from "./shapes.js" */

/**
 * A tile, a fold that stands for `count` tiles, an end, or the room kept for a marker.
 * @typedef {object} Part
 * @property {"tile" | "fold" | "end" | "marker"} kind
 * @property {number} length
 * @property {number} width
 * @property {number} [at] A tile's position in its train, or that of the tile that an end follows.
 * @property {number} [count]
 * @property {number} [number] What an end needs.
 */
/** @typedef {Part & Box} Piece */

export const GAP = 0.07;

/** @type {Part} */
export const MARKER = { kind: "marker", length: 1.6, width: 1.6 };

/** @param {import("../../protocol.js").End} end @returns {Part} */
export const endPart = (end) => ({ kind: "end", length: 1.3, width: 1.3, ...end });

/** @param {Train} train @param {number} at @returns {Part} */
function tilePart(train, at) {
  const [near, far] = train.tiles[at].split("-");
  return near === far ? { kind: "tile", at, length: 1, width: 2 } : { kind: "tile", at, length: 2, width: 1 };
}

/**
 * A row of tiles, with all but the last few folded away.
 * @param {Train} train @param {number[]} row Positions in the train. @param {number} shown @returns {Part[]}
 */
export function folded(train, row, shown) {
  const count = row.length - shown;
  const tiles = row.slice(Math.max(0, count)).map((at) => tilePart(train, at));
  return count > 0 ? [{ kind: "fold", count, at: row[0], length: 1.2, width: 1 }, ...tiles] : tiles;
}

/**
 * Whether a piece is inside its sector, and clear of the station and of what is there already.
 * @param {Box} piece @param {import("./sectors.js").Sector} sector @param {Box[]} others
 */
export const isFree = (piece, { walls, track }, others) =>
  isWithin(piece, walls) &&
  distanceToBox(MIDDLE, piece) > distance(MIDDLE, track[0]) &&
  !others.some((other) => overlap(piece, other));
