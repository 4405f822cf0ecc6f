// h(Tile, { tile: "12-5" }) draws a tile; h(Token, { number: 5 }) a lone number. Both need css/tile.css.

import { h } from "../../vendor/preact.js";
import { preferences } from "../kept/preferences.js";

/** Rows of pips for each number, as on a boxed set: "o" is a pip. */
const PIPS =
  `. o ..o/.../o.. ..o/.o./o.. o.o/.../o.o o.o/.o./o.o o.o/o.o/o.o o.o/ooo/o.o ooo/o.o/ooo ooo/ooo/ooo
ooo/o.o/o.o/ooo ooo/ooo/o.o/ooo ooo/ooo/ooo/ooo oooo/o..o/ooo/oooo oooo/ooo/ooo/oooo oooo/oooo/ooo/oooo
oooo/oooo/oooo/oooo oooo/ooo/ooo/ooo/oooo oooo/ooo/oooo/ooo/oooo`.split(/\s+/);

/** @param {string} tile */
export const halves = (tile) => /** @type {[number, number]} */ (tile.split("-").map(Number));

/** @param {string} tile */
export const flipped = (tile) => halves(tile).reverse().join("-");

/** The same text for a tile whichever way round it lies: higher number first. @param {string} tile */
export function tileKey(tile) {
  const [near, far] = halves(tile);
  return near < far ? flipped(tile) : tile;
}

/** @param {string} tile */
export const isDouble = (tile) => tile === flipped(tile);

/** @param {number} number */
function pips(number) {
  const rows = PIPS[number].split("/");
  const step = 22 / Math.max(3, rows.length);
  const across = 22 / Math.max(3, ...rows.map((row) => row.length));
  const dots = rows.flatMap((row, y) =>
    [...row].map((mark, x) =>
      mark === "o" ? `M${(x - (row.length - 1) / 2) * across} ${(y - (rows.length - 1) / 2) * step}h0` : "",
    ),
  );
  return h("svg", { viewBox: "-12 -12 24 24" }, h("path", { d: dots.join(""), "stroke-width": step * 0.78 }));
}

/** @param {number} number @param {boolean} hasPips */
const half = (number, hasPips) =>
  h("span", { class: `half n${number}${hasPips ? " has-pips" : ""}` }, hasPips ? pips(number) : number);

/**
 * `isSilent` hides it from screen readers, for a tile in a button that names it.
 * @param {{tile: string, isUpright?: boolean, isSilent?: boolean, class?: string}} props
 */
export function Tile({ tile, isUpright, isSilent, class: extra = "" }) {
  const hasPips = preferences().faces === "pips";
  return h(
    "span",
    {
      class: `tile ${isUpright ? "upright " : ""}${extra}`,
      role: "img",
      "aria-label": tile,
      "aria-hidden": isSilent,
    },
    // The space keeps 1-2 from reading as 12.
    halves(tile).map((number) => [half(number, hasPips), " "]),
  );
}

/** Always a numeral, so that nobody has to count an end's pips. @param {{number: number, class?: string}} props */
export const Token = ({ number, class: extra = "" }) =>
  h("span", { class: `token ${extra}` }, half(number, false));
