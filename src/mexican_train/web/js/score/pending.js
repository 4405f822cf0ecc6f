// The sheet as it looks with the scores that are not sent yet. Totals and places wait for the server.

import { halves } from "../ui/tile.js";

/** @import { Row, ScoreEdit, Sheet, TilesEdit, Unsent } from "./shapes.js" */
/** @typedef {Row & {pending: boolean[]}} ShownRow */

/** For show only: the server counts them again. @param {string[]} tiles @param {Sheet} sheet */
export const worthOf = (tiles, { worth }) =>
  tiles.length
    ? tiles.map(halves).reduce((sum, [near, far]) => sum + (near + far || worth["0-0"]), 0)
    : worth.out;

/** @param {Unsent[]} unsent */
function stillStanding(unsent) {
  const undone = unsent.map(({ edit }) => edit.type === "undo" && edit.of);
  return /** @type {{id: string, edit: ScoreEdit | TilesEdit}[]} */ (
    unsent.filter(({ id, edit }) => edit.type !== "undo" && !undone.includes(id))
  );
}

/** @param {Sheet} sheet @param {Unsent[]} unsent @returns {ShownRow[]} */
export function shownRows(sheet, unsent) {
  const rows = sheet.rows.map((row) => ({
    ...row,
    cells: [...row.cells],
    pending: row.cells.map(() => false),
  }));
  for (const { edit } of stillStanding(unsent)) {
    const row = rows.find(({ key }) => key === edit.round);
    if (!row || edit.seat >= row.cells.length) continue;
    row.cells[edit.seat] = edit.type === "tiles" ? worthOf(edit.tiles, sheet) : edit.score;
    row.pending[edit.seat] = true;
  }
  return rows;
}

/** The seats whose scores a round still needs. @param {Sheet} sheet @param {Row} row */
export const missing = (sheet, row) =>
  [...sheet.players.keys()].filter((seat) => row.cells[seat] === null && !sheet.players[seat].has_left);

/** @param {Row} row */
export const isBegun = (row) => row.cells.some((cell) => cell !== null);

/** What Undo would take back. @param {Sheet} sheet @param {Unsent[]} unsent */
export function undoable(sheet, unsent) {
  const last = stillStanding(unsent).at(-1);
  if (last)
    return { of: last.id, what: `${sheet.players[last.edit.seat]?.name}'s score for ${last.edit.round}` };
  const undo = sheet.undos.at(-1);
  return unsent.some(({ edit }) => edit.type === "undo" && edit.of === undo?.of) ? null : undo;
}
