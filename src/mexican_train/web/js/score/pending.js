// The sheet with the scores that are not sent yet. They are added up here, so that the totals agree with
// the cells. Whatever takes a rule (places, winners, starters) is left out until the service has them.

import { msg } from "../words/words.js";
import { isBegun, totalOver, worthOf } from "./rounds.js";

/** @import { Row, ScoreEdit, Sheet, Unsent, WrittenCell } from "./shapes.js" */

/** @param {Sheet} sheet */
export const hasPending = (sheet) => sheet.rows.some((row) => row.pending);

/** @param {Sheet} sheet @param {ScoreEdit} edit */
export const scoreOf = (sheet, edit) => (edit.type === "tiles" ? worthOf(edit.tiles, sheet) : edit.score);

/** @param {Sheet} sheet @param {Unsent[]} unsent */
function replayed(sheet, unsent) {
  const rows = new Map(
    sheet.rows.map((row) => [row.key, { ...row, cells: [...row.cells], hands: [...row.hands] }]),
  );
  const steps = { undo: [...sheet.undos], redo: [...sheet.redos] };

  /** Writes a cell, and gives back what it held. @param {WrittenCell} cell @returns {WrittenCell[]} */
  function swap({ round, seat, score, tiles }) {
    const row = rows.get(round);
    if (!row) return [];
    const held = { round, seat, score: row.cells[seat], tiles: row.hands[seat] };
    [row.cells[seat], row.hands[seat]] = [score, tiles];
    return [held];
  }

  // The service may have an edit whose answer was lost, and then it is in the sheet already.
  const known = new Set([...sheet.undos, ...sheet.redos].map(({ of }) => of));
  for (const { id, edit } of unsent) {
    if ("of" in edit) {
      const [from, to] = edit.type === "undo" ? [steps.undo, steps.redo] : [steps.redo, steps.undo];
      const step = from.at(-1)?.of === edit.of && from.pop();
      if (step) to.push({ ...step, cells: step.cells.flatMap(swap) });
    } else if (!known.has(id) && sheet.players[edit.seat]) {
      const tiles = edit.type === "tiles" ? edit.tiles : [];
      const round = rows.get(edit.round)?.label ?? edit.round;
      const what = msg("{name}'s score for {round}", { name: sheet.players[edit.seat].name, round });
      steps.undo.push({ of: id, what, cells: swap({ ...edit, score: scoreOf(sheet, edit), tiles }) });
      steps.redo = [];
    }
  }
  return { rows: [...rows.values()], undos: steps.undo, redos: steps.redo };
}

/** @param {Row} row @param {Row} sent @returns {Row} */
function marked(row, sent) {
  const pending = row.cells.map((cell, seat) => cell !== sent.cells[seat]);
  if (!pending.includes(true)) return row;
  const counted = row.cells.map((cell) => (typeof cell === "number" ? cell : null));
  return { ...row, counted, winners: [], pending };
}

/** @param {Sheet} sheet @param {Unsent[]} unsent @returns {Sheet} */
export function withUnsent(sheet, unsent) {
  const { rows: written, undos, redos } = replayed(sheet, unsent);
  const rows = written.map((row, at) => marked(row, sheet.rows[at]));
  const settled = rows.findIndex((row) => row.pending);
  if (settled < 0) return { ...sheet, rows, undos, redos };
  return {
    ...sheet,
    undos,
    redos,
    is_over: false,
    rows: [...rows.filter(isBegun), ...rows.filter((row) => !isBegun(row))],
    players: sheet.players.map((player, seat) => ({
      ...player,
      total: totalOver(sheet, rows, seat),
      place: null,
      race: player.race.slice(0, settled + 1),
      warning: null,
    })),
  };
}
