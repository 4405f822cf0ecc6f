// What can be read off a sheet's rows.

/** @import { Row, Sheet } from "./shapes.js" */

/** @param {Row} row */
export const isBegun = (row) => row.cells.some((cell) => cell !== null);

/** The seats whose scores a round still needs. @param {Sheet} sheet @param {Row} row */
export const missing = (sheet, row) =>
  [...sheet.players.keys()].filter((seat) => row.cells[seat] === null && !sheet.players[seat].has_left);

/** The round that is being written down, or else the one to play. @param {Sheet} sheet */
export const nextRow = (sheet) =>
  sheet.rows.find((row) => missing(sheet, row).length && (isBegun(row) || !sheet.is_ended_early));

/** A player's start, and all that some rows add to it. @param {Sheet} sheet @param {Row[]} rows @param {number} seat */
export const totalOver = (sheet, rows, seat) =>
  rows.reduce((sum, row) => sum + (row.counted[seat] ?? 0), sheet.players[seat].start);

/** For show only: the service counts them again. @param {string[]} tiles @param {Sheet} sheet */
export function worthOf(tiles, { worth }) {
  /** @param {string} tile */
  const pips = (tile) => tile.split("-").reduce((sum, half) => sum + Number(half), 0);
  return tiles.length ? tiles.reduce((sum, tile) => sum + (worth[tile] ?? pips(tile)), 0) : worth.out;
}
