// Shares the table out among the trains. Each gets a convex sector, which nothing of another train enters.
// None of this depends on the tiles, so it holds still through a round.

import { MIDDLE, RIGHT_ANGLE, areaOf, clipped, distanceToBox, isWithin, moved } from "./shapes.js";
import { CLEARANCE, layTrack } from "./track.js";

/** @import { Box, Point, Pose, Wall } from "./shapes.js" */
/** @typedef {{length: number, width: number}} Size */

/**
 * @typedef {object} Sector
 * @property {Wall[]} walls The first runs beside the start of the track.
 * @property {Point[]} outline
 * @property {Pose[]} track From the station's edge.
 * @property {Box} plate
 * @property {Box[]} plateSpots Everywhere that the plate could stand if there were no track.
 */

const DOWN = RIGHT_ANGLE;
const SPOT_SPACING = 0.4;
const WIDE = 2.25; // The angle of a sector.
const MOST_SKEW = 0.4; // How far from straight out a track may leave the station.

/** Large enough for the engine, and for the first tiles to clear each other. @param {number} trains */
export const stationRadius = (trains) => Math.max(2.3, trains * 0.33);

/** @param {Wall[]} walls @param {Point[]} outline @param {Size} size @param {number} station */
function spotsFor(walls, outline, { length, width }, station) {
  /** @param {number[]} values @param {number} size */
  function across(values, size) {
    const [from, to] = [Math.min(...values) + size / 2 + 0.15, Math.max(...values) - size / 2 - 0.15];
    const steps = Math.ceil((to - from) / SPOT_SPACING);
    return Array.from({ length: steps + 1 }, (_, step) => from + ((to - from) * step) / steps);
  }
  const ys = across(
    outline.map(({ y }) => y),
    width,
  );
  return across(
    outline.map(({ x }) => x),
    length,
  )
    .flatMap((x) => ys.map((y) => ({ x, y, angle: 0, length, width })))
    .filter((spot) => distanceToBox(MIDDLE, spot) > station + 0.3 && isWithin(spot, walls, 0.1));
}

/** Where each track starts, given its share of the full circle. @param {number[]} shares @param {number} station */
function startsFor(shares, station) {
  /** @param {number[]} parts @param {number} at */
  const angleAt = (parts, at) => DOWN + (2 * Math.PI * sum(parts.slice(0, at))) / sum(parts);
  // The places on the station's rim are spaced more evenly than the directions, to keep first tiles apart.
  const evener = shares.map((share) => share ** 0.3);
  return [...shares, 0].map((_, at) => {
    const angle = angleAt(shares, at);
    const place = Math.min(angle + MOST_SKEW, Math.max(angle - MOST_SKEW, angleAt(evener, at)));
    return { ...moved({ ...MIDDLE, angle: place }, station), angle, place };
  });
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** The sectors in clockwise order, the first of them towards the viewer. @param {Size} table @param {Size[]} plates @returns {Sector[]} */
export function sectors(table, plates) {
  const count = plates.length;
  const station = stationRadius(count);
  const [x, y] = [table.length / 2, table.width / 2];
  const corners = [
    { x, y },
    { x: -x, y },
    { x: -x, y: -y },
    { x, y: -y },
  ];
  const edges = corners.map((corner, at) => ({ ...corner, angle: (at - 1) * RIGHT_ANGLE }));

  /** @param {number[]} shares */
  function divide(shares) {
    const starts = startsFor(shares, station);
    // A border runs beside a track. After a very wide sector it leans back, or it would cut off that one's start.
    const borders = starts.map((start, at) => {
      const before = (2 * Math.PI * shares[(at + count - 1) % count]) / sum(shares);
      return { ...moved(start, 0, -CLEARANCE), angle: start.angle - Math.max(0, before - WIDE) };
    });
    return shares.map((_, at) => {
      const [start, next] = [starts[at], starts[at + 1]];
      const sides = [
        { ...borders[at], angle: borders[at].angle + RIGHT_ANGLE },
        { ...borders[at + 1], angle: borders[at + 1].angle - RIGHT_ANGLE },
        // Sides that are nearly parallel would otherwise meet only beyond the station.
        moved({ ...MIDDLE, angle: (start.place + next.place) / 2 }, -0.5),
      ];
      return { start, walls: [...sides, ...edges], outline: sides.reduce(clipped, corners) };
    });
  }

  // A table is not round, so the angles are adjusted until the sectors are about equal in area.
  let shares = Array.from({ length: count }, () => 1);
  const widest = Math.min(2.2, 0.42 * count);
  for (let pass = 0; pass < 12; pass++) {
    const areas = divide(shares).map(({ outline }) => areaOf(outline));
    const wanted = shares.map((share, at) => share * (sum(areas) / count / areas[at]) ** 0.35);
    shares = wanted.map((share) => Math.min(widest, Math.max(0.45, (share * count) / sum(wanted))));
  }
  return divide(shares).map(({ start, walls, outline }, at) => {
    const plateSpots = spotsFor(walls, outline, plates[at], station);
    return { walls, outline, plateSpots, ...layTrack(start, walls, edges, plateSpots) };
  });
}
