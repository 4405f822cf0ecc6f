// Plane geometry for the hub. Lengths are in halves of a tile, from the middle of the station. As on a
// screen, y grows downwards and angles grow clockwise.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {angle: number}} Pose */
/** @typedef {Pose & {length: number, width: number}} Box Its length lies along its angle. */
/** @typedef {Pose} Wall A line through the point. The angle points to the side that is inside. */

export const MIDDLE = { x: 0, y: 0 };
export const RIGHT_ANGLE = Math.PI / 2;

/** @param {Pose} pose @param {number} ahead @param {number} [right] @returns {Pose} */
export function moved({ x, y, angle }, ahead, right = 0) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x + ahead * cos - right * sin, y: y + ahead * sin + right * cos, angle };
}

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** @param {Point} from @param {Point} to */
export const bearing = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/** The same angle, between -π and π. @param {number} angle */
export const wrapped = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));

/** How far inside the wall the point is. @param {Point} point @param {Wall} wall */
export const depth = (point, wall) =>
  (point.x - wall.x) * Math.cos(wall.angle) + (point.y - wall.y) * Math.sin(wall.angle);

/** How far a box reaches from its middle in a direction. @param {Box} box @param {number} angle */
const reach = (box, angle) =>
  (box.length * Math.abs(Math.cos(box.angle - angle)) + box.width * Math.abs(Math.sin(box.angle - angle))) /
  2;

/** @param {Box} box @param {Wall[]} walls @param {number} [margin] */
export const isWithin = (box, walls, margin = 0) =>
  walls.every((wall) => {
    const room = depth(box, wall) - margin;
    return 2 * room > box.length + box.width || room > reach(box, wall.angle);
  });

/** @param {Point} point @param {Box} box */
export function distanceToBox(point, box) {
  const local = box.angle ? moved({ ...MIDDLE, angle: -box.angle }, point.x - box.x, point.y - box.y) : null;
  const along = Math.max(0, Math.abs(local?.x ?? point.x - box.x) - box.length / 2);
  const across = Math.max(0, Math.abs(local?.y ?? point.y - box.y) - box.width / 2);
  return Math.sqrt(along * along + across * across);
}

/** Two boxes are apart if a line along one of their sides separates them. @param {Box} a @param {Box} b */
export const overlap = (a, b) =>
  (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <
    (a.length ** 2 + a.width ** 2 + b.length ** 2 + b.width ** 2) / 2 + 0.1 &&
  [a.angle, a.angle + RIGHT_ANGLE, b.angle, b.angle + RIGHT_ANGLE].every(
    (angle) => Math.abs(depth(b, { x: a.x, y: a.y, angle })) < reach(a, angle) + reach(b, angle) + 0.02,
  );

/** What is left of a convex polygon inside a wall. @param {Point[]} corners @param {Wall} wall */
export const clipped = (corners, wall) =>
  corners.flatMap((from, at) => {
    const to = corners[(at + 1) % corners.length];
    const [a, b] = [depth(from, wall), depth(to, wall)];
    const share = a / (a - b);
    const crossing = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
    return [...(a >= 0 ? [from] : []), ...(a >= 0 !== b >= 0 ? [crossing] : [])];
  });

/** @param {Point[]} corners In clockwise order. */
export const areaOf = (corners) =>
  corners.reduce((area, from, at) => {
    const to = corners[(at + 1) % corners.length];
    return area + (from.x * to.y - to.x * from.y) / 2;
  }, 0);
