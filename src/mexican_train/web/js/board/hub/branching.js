// Spreads a train with chicken feet over its sector, with a branch for each toe. A beam search places one
// piece at a time, and keeps the arrangements that bend least and leave most room ahead.

import { ENGINE, joinedTo } from "../joins.js";
import { GAP, MARKER, endPart, folded, isFree } from "./pieces.js";
import { MIDDLE, areaOf, depth, distance, moved, overlap } from "./shapes.js";

/** @import { Train } from "../../protocol.js" */
/** @import { Part } from "./pieces.js" */
/** @import { Sector } from "./sectors.js" */
/** @import { Box, Point, Pose } from "./shapes.js" */

/**
 * `parent` is an earlier joint. `toe` is -1, 0 or 1 from left to right. `ahead` is the length still to come.
 * @typedef {{part: Part, parent: number, toe: number, ahead: number}} Joint
 */

const BEAM = 14;
const TURNS = [0, 0.3, -0.3, 0.6, -0.6, 0.95, -0.95];
const SPLAY = 0.45; // The angle at which an outer toe looks best.
const FULLEST = 0.45; // The share of a sector beyond which a search is not worth trying.
// Each is a length of bare rail, and the share of the way across the sector at which it aims.
const STARTS = [
  [0.15, 0],
  [1.5, 0.45],
  [2.5, 0.75],
  [3, 0.35],
  [5, 0.2],
];
const TOES = [[], [0], [0, 1], [0, 1, -1]];

/** The train's parts, each after the one that it joins. @param {Train} train @param {number} shown Tiles in each row. */
function jointsOf(train, shown) {
  /** @type {Joint[]} */
  const joints = [];
  /** @param {number} at @returns {(number | Part)[]} The tiles that join this one, and any end at it. */
  const after = (at) => [...joinedTo(train, at), ...train.ends.filter((end) => end.at === at).map(endPart)];
  const waiting = [{ first: after(ENGINE)[0], parent: -1, toe: 0 }];
  for (let { first, parent, toe } of waiting) {
    const row = [];
    let next = [first];
    while (next.length === 1 && typeof next[0] === "number") {
      row.push(next[0]);
      next = after(next[0]);
    }
    const parts = folded(train, row, row.length === shown + 1 ? row.length : shown);
    const end = next.length === 1 && /** @type {Part} */ (next[0]);
    if (end) parts.push(end, ...(end.at === train.ends.at(-1)?.at ? [MARKER] : []));
    for (const part of parts) {
      parent = joints.push({ part, parent, toe, ahead: 0 }) - 1;
      toe = 0;
    }
    if (!end) waiting.push(...next.map((first, at) => ({ first, parent, toe: TOES[next.length][at] })));
  }
  for (let at = joints.length - 1; at > 0; at--) {
    const { part, parent, ahead } = joints[at];
    joints[parent].ahead = Math.max(joints[parent].ahead, ahead + part.length);
  }
  return joints;
}

/** @param {Joint} joint @param {Box} parent @param {number} turn @returns {Box} */
function joined({ part: { length, width }, toe }, parent, turn) {
  const swing = toe ? 0 : (Math.abs(Math.sin(turn)) * width) / 2;
  const hinge = moved(parent, parent.length / 2 + GAP + swing, toe * (0.47 + width * 0.6));
  const { x, y, angle } = moved({ x: hinge.x, y: hinge.y, angle: parent.angle + turn }, length / 2);
  return { x, y, angle, length, width };
}

/** How far it is from a point to anything in the way. @param {Point} point @param {Sector} sector @param {Box[]} boxes */
function roomAt(point, { walls, track }, boxes) {
  let room = distance(point, MIDDLE) - distance(track[0], MIDDLE);
  for (const wall of walls) room = Math.min(room, depth(point, wall));
  for (const box of boxes) room = Math.min(room, distance(point, box) - 0.6);
  return room;
}

/** @param {Joint[]} joints @param {Sector} sector @param {Pose} start */
function search(joints, sector, start) {
  const root = { ...start, length: 0, width: 0 };
  let beam = [{ boxes: /** @type {Box[]} */ ([]), cost: 0 }];
  for (const joint of joints) {
    const { part, toe, ahead } = joint;
    const options = [];
    for (const { boxes, cost } of beam) {
      const parent = boxes[joint.parent] ?? root;
      const isAtDouble = part.width === 2 || (parent.width === 2 && !toe);
      for (const bend of isAtDouble ? TURNS.slice(0, 3) : TURNS) {
        const box = joined(joint, parent, bend + toe * SPLAY);
        if (!isFree(box, sector, boxes)) continue;
        const room = ahead && roomAt(moved(box, part.length / 2 + Math.min(ahead, 2.5)), sector, boxes);
        options.push({ boxes, box, cost: cost + bend ** 2 - 0.35 * Math.min(room, ahead / 2, 3) });
      }
    }
    if (!options.length) return null;
    options.sort((a, b) => a.cost - b.cost);
    beam = options.slice(0, BEAM).map(({ boxes, box, cost }) => ({ boxes: [...boxes, box], cost }));
  }
  return beam[0].boxes.map((box, at) => ({ ...joints[at].part, ...box }));
}

/** Where the first tile could start. A foot near the station moves out on bare rail, to where there is room. @param {Sector} sector */
function startsIn({ walls, track: [start] }) {
  const spread = walls[1].angle - walls[0].angle + Math.PI;
  return STARTS.map(([lead, across]) =>
    moved({ ...start, angle: start.angle + Math.min(1.5, across * spread) }, lead),
  );
}

/** The plate stays where it is if it can, and otherwise stands as near the train as it may. @param {Box[]} boxes @param {Sector} sector */
function plateBeside(boxes, { plate, plateSpots }) {
  const isClear = (/** @type {Box} */ spot) =>
    !boxes.some((box) => overlap(box, { ...spot, length: spot.length + 0.5, width: spot.width + 0.5 }));
  const remoteness = (/** @type {Box} */ spot) => boxes.reduce((sum, box) => sum + distance(box, spot), 0);
  return isClear(plate) ? plate : plateSpots.filter(isClear).sort((a, b) => remoteness(a) - remoteness(b))[0];
}

/** @param {Train} train @param {Sector} sector */
export function branching(train, sector) {
  let before = Infinity;
  for (const shown of [Infinity, 4, 2, 1]) {
    const joints = jointsOf(train, shown);
    const area = joints.reduce((sum, { part }) => sum + part.length * part.width, 0);
    if (joints.length === before || area > FULLEST * areaOf(sector.outline)) continue;
    before = joints.length;
    for (const start of startsIn(sector)) {
      const pieces = search(joints, sector, start);
      const rail = { ...moved(start, -1.5), length: 3, width: 0.8 };
      const plate = pieces && plateBeside([...pieces, rail], sector);
      if (plate) return { pieces, plate, parents: joints.map(({ parent }) => parent) };
    }
  }
  return null;
}
