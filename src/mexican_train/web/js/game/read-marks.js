// How far this browser has read each table's chat, or its news: marks.of(table), marks.keep(table, number).

import { kept } from "../kept/storage.js";

const MOST_TABLES = 20;

/** @param {string} name */
export function readMarks(name) {
  const box = kept(name, 1, /** @type {[table: string, number: number][]} */ ([]));
  return {
    /** @param {string} table */
    of: (table) => box.read().find(([id]) => id === table)?.[1],
    /** @param {string} table @param {number} number */
    keep: (table, number) =>
      box.write([
        [table, number],
        ...box
          .read()
          .filter(([id]) => id !== table)
          .slice(0, MOST_TABLES),
      ]),
  };
}
