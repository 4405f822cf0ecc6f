// The ground under one train: its sector, which takes taps, and its rails.

import { h } from "../../../vendor/preact.js";
import { moved } from "./shapes.js";

/** @import { Point, Pose } from "./shapes.js" */

const GAUGE = 0.4;

/** @param {Point[][]} lines */
const path = (lines) =>
  lines.map((line) => `M${line.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join(" ")}`).join("");

/** @param {{outline: Point[], rails: Pose[][], half: number}} props */
export function Rails({ outline, rails, half }) {
  const middle = path(rails);
  const pairs = [-GAUGE / 2, GAUGE / 2].flatMap((side) =>
    rails.map((line) => line.map((pose) => moved(pose, 0, side))),
  );
  const stop = rails.length === 1 ? rails[0].slice(-1) : [];
  return h(
    "svg",
    { class: "rails", width: 1, height: 1 },
    h(
      "g",
      { transform: `scale(${half})` },
      h("path", { class: "sector", d: `${path([outline])}z` }),
      h("path", { class: "ballast", d: middle }),
      h("path", { class: "sleepers", d: middle }),
      h("path", { class: "metals", d: path(pairs) }),
      h("path", {
        class: "buffer",
        d: path(stop.map((pose) => [moved(pose, 0, -0.36), moved(pose, 0, 0.36)])),
      }),
    ),
  );
}
