// Lays a sector's track, and finds a place for its name plate. A track runs straight out of the station along
// one side of its sector, and then bends clockwise to follow the table's edge, and back if there is room.

import { RIGHT_ANGLE, depth, distance, distanceToBox, moved, wrapped } from "./shapes.js";

/** @import { Box, Pose, Wall } from "./shapes.js" */

export const STEP = 0.2; // Between the poses of a track.
export const CLEARANCE = 1.12; // From the middle of a track to a wall: room for a double that lies crosswise.
const RADII = [3.6, 2.8, 2.2, 1.7];
const MOST_TURNED = 4.3; // Beyond this a track would curl up on itself.

/** @param {Pose[]} track */
const lengthOf = (track) => (track.length - 1) * STEP;

/** @param {Pose} start @param {Wall[]} walls @param {Wall[]} followed Those that it turns away from. @param {number} radius */
function follow(start, walls, followed, radius) {
  const track = [start];
  for (let pose = start; ; track.push(pose)) {
    const isNearing = (/** @type {Wall} */ wall) => Math.cos(pose.angle - wall.angle) < -1e-6;
    const pivot = moved(pose, STEP / 2, radius);
    const turns = followed
      .filter((wall) => isNearing(wall) && depth(pivot, wall) < radius + CLEARANCE + 0.05)
      .map((wall) => Math.abs(wrapped(wall.angle - RIGHT_ANGLE - pose.angle)));
    const turn = Math.min(STEP / radius, Math.max(0, ...turns));
    pose = { ...moved({ ...pose, angle: pose.angle + turn / 2 }, STEP), angle: pose.angle + turn };
    const turned = pose.angle - start.angle;
    const isHome =
      distance(pose, start) < 4 || depth(pose, { ...start, angle: start.angle + RIGHT_ANGLE }) < 2.7;
    const isBlocked = walls.some((wall) => isNearing(wall) && depth(pose, wall) < CLEARANCE - 0.1);
    if (isBlocked || (turned > 2.6 && isHome) || turned > MOST_TURNED) return track;
  }
}

/** Stands the plate where it costs least track, and beside the first tiles if it can. @param {Pose[]} track @param {Box[]} spots */
function withPlate(track, spots) {
  const beside = track[Math.min(track.length - 1, Math.round(4.5 / STEP))];
  let best = { score: -Infinity, free: 1, plate: spots[0] };
  for (const plate of spots) {
    const remoteness = 0.3 * distance(plate, beside);
    if (track.length * STEP - remoteness <= best.score) continue;
    let free = 0;
    while (free < track.length && distanceToBox(track[free], plate) > CLEARANCE + 0.05) free++;
    if (free * STEP - remoteness > best.score) best = { score: free * STEP - remoteness, free, plate };
  }
  return { track: track.slice(0, Math.max(1, best.free)), plate: best.plate };
}

/**
 * The longest track, with some allowance for gentler bends.
 * @param {Pose} start @param {Wall[]} walls @param {Wall[]} edges Those of the table. @param {Box[]} plateSpots
 */
export function layTrack(start, walls, edges, plateSpots) {
  let best = { score: -1, track: [start], plate: plateSpots[0] };
  for (const radius of RADII)
    for (const followed of [walls, edges]) {
      const worth = (/** @type {Pose[]} */ track) => lengthOf(track) * (1 + radius / 12);
      const whole = follow(start, walls, followed, radius);
      if (worth(whole) <= best.score) continue;
      const { track, plate } = withPlate(whole, plateSpots);
      if (worth(track) > best.score) best = { score: worth(track), track, plate };
    }
  return { track: best.track, plate: best.plate };
}
