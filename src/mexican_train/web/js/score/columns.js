// How wide the sheet's columns are, and how large a name can be at the head of one.

import { h } from "../../vendor/preact.js";

const [LEAST_PX, MOST_PX] = [11, 16];
const GAP_PX = 4;
const WIDEST_EM = 7; // A longer word is broken, rather than given the other columns' room.

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** The width of a name's widest word. @param {string} name */
function widthEm(name) {
  ruler.font = `600 100px ${getComputedStyle(document.body).fontFamily}`;
  return Math.max(...name.split(" ").map((word) => ruler.measureText(word).width)) / 100;
}

/** Columns are alike if there is room, and otherwise long names get what short ones can spare.
 * @param {string[]} names @param {number} room @param {number} narrowest */
export function columnWidths(names, room, narrowest) {
  const wants = names.map((name) =>
    Math.max(0, Math.min(widthEm(name), WIDEST_EM) * MOST_PX + GAP_PX - narrowest),
  );
  const wanted = wants.reduce((sum, want) => sum + want);
  const extra = room - names.length * narrowest;
  if (extra < 0 || extra >= names.length * Math.max(...wants)) return names.map(() => room / names.length);
  const granted = Math.min(extra, wanted);
  const least = narrowest + (extra - granted) / names.length;
  return wants.map((want) => least + (granted * want) / wanted);
}

/** If a word must break, then near its middle and not before its last letter. @param {string} word */
function breakable(word) {
  const at = Math.ceil(word.length * 0.6);
  return /^\p{Script=Latin}{6,}$/u.test(word) ? [word.slice(0, at), h("wbr", null), word.slice(at)] : word;
}

/** A name is set smaller, and then broken. @param {{name: string, width: number}} props */
export function ColumnName({ name, width }) {
  const fitting = (width - GAP_PX) / widthEm(name);
  const fontSize = `${Math.max(LEAST_PX, Math.min(MOST_PX, fitting))}px`;
  return h("bdi", { style: { fontSize } }, fitting < LEAST_PX ? name.split(/( )/).map(breakable) : name);
}
