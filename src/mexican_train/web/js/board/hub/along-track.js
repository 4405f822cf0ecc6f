// Lays one line of a train along its sector's track, with as many of its last tiles as there is room for.

import { ENGINE } from "../joins.js";
import { GAP, MARKER, endPart, folded, isFree } from "./pieces.js";
import { STEP } from "./track.js";
import { bearing, moved, wrapped } from "./shapes.js";

/** @import { Train } from "../../protocol.js" */
/** @import { Part, Piece } from "./pieces.js" */
/** @import { Sector } from "./sectors.js" */

const NUDGE = 0.025;
const WIDEST_GAP = 1;

/** Like a wagon, a piece has both of its ends on the track. @param {Sector["track"]} track @param {number} from @param {number} length */
function poseOn(track, from, length) {
  const [back, front] = [from, from + length].map((along) => {
    const at = Math.min(track.length - 1, Math.floor(along / STEP));
    return moved(track[at], along - at * STEP);
  });
  const angle = back.angle + wrapped(bearing(back, front) - back.angle);
  return { x: (back.x + front.x) / 2, y: (back.y + front.y) / 2, angle };
}

/** @param {Part[][]} ranks The parts in order. Those of one rank stand abreast. @param {Sector} sector */
function lay(ranks, sector) {
  const { track } = sector;
  /** @type {Piece[]} */
  const pieces = [];
  let along = GAP;
  for (const rank of ranks) {
    const { length, width } = rank[0];
    // On a bend the inner corners meet first, so a piece moves on until it is clear.
    for (const limit = along + WIDEST_GAP; ; along += NUDGE) {
      if (along > limit || along + length > track.length * STEP + 0.6) return null;
      const pose = poseOn(track, along, length);
      const placed = rank.map((part, at) => ({
        ...part,
        ...moved(pose, 0, (at - (rank.length - 1) / 2) * (width + 0.03)),
      }));
      if (!placed.every((piece) => isFree(piece, sector, [sector.plate, ...pieces]))) continue;
      pieces.push(...placed);
      break;
    }
    along += length + GAP;
  }
  return pieces;
}

/** Each number that the train needs, newest first, and two abreast if there are many. @param {Train} train */
function endRanks({ ends }) {
  const parts = [...ends].reverse().map(endPart);
  const distinct = parts.filter((end, at) => parts.findIndex(({ number }) => number === end.number) === at);
  if (distinct.length < 3) return distinct.map((end) => [end]);
  const small = distinct.map((end) => ({ ...end, length: 1, width: 1 }));
  return small.flatMap((_, at) => (at % 2 ? [] : [small.slice(at, at + 2)]));
}

/** Of a branched train this shows the line to its latest tile, and all of its ends. @param {Train} train @param {Sector} sector */
export function alongTrack(train, sector) {
  const line = [];
  for (let at = train.tiles.length - 1; at !== ENGINE; at = train.joins[at]) line.unshift(at);
  const ends = endRanks(train);
  for (let shown = line.length; shown >= 0; shown--) {
    const parts = folded(train, line, shown);
    const aside = train.tiles.length - line.length;
    if (aside && parts[0].kind !== "fold") continue;
    if (aside) parts[0].count = train.tiles.length - shown;
    const pieces = lay([...parts.map((part) => [part]), ...ends, [MARKER]], sector);
    if (pieces) return pieces;
  }
  return null;
}
