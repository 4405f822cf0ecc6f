// Copies each finished game from its table to "My games", and then clears away what is no longer needed.

import { dropPartsBefore, has } from "../device/documents.js";
import { addGames, gameId } from "../kept/games.js";
import { collected, gamesFinished, hintsTaken, listedTables, putAside } from "../kept/listed.js";
import { tableTokens } from "../kept/tokens.js";
import { Refusal } from "../net/refusal.js";
import { askAbout } from "../net/service.js";

/** @import { Summary } from "../protocol.js" */

const UNDO_MS = 10 * 60_000;
/** How long a finished table stays on a device, for "Play again". */
const LINGER_SECONDS = 86_400;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Up to that game. One that was collected before is not fetched again, so a removed game stays away. @param {string} table @param {number} last */
export function collect(table, last) {
  async function work() {
    for (let number; (number = (collected.read()[table] ?? 0) + 1) <= last;) await collectOne(table, number);
  }
  return (queue = queue.then(work, work));
}

/** Someone who has lost their place is refused from the first game that they were not in. @type {typeof collect} */
export const collectPlayed = (table, last) =>
  collect(table, last).catch((error) => (error.code === "forbidden" ? undefined : Promise.reject(error)));

/** @param {string} table @param {number} number */
async function collectOne(table, number) {
  const { game } = await askAbout(
    "table",
    table,
    "finished_game",
    { game: number },
    { token: tableTokens.of(table) },
  );
  const hints = hintsTaken.read()[table] ?? [];
  for (const own of game?.own ?? []) {
    const hinted = hints.filter(([of, , seat]) => of === number && seat === own.seat);
    own.helped = [...new Set([...own.helped, ...hinted.map(([, round]) => round - 1)])];
  }
  if (game) await addGames([{ ...game, id: gameId(table, number), table, number, accounts: [] }]);
  collected.update({ [table]: number });
  const later = (hintsTaken.read()[table] ?? []).filter(([of]) => of > number);
  hintsTaken.update({ [table]: later.length ? later : undefined });
}

/** Leaves the table for good, but keeps its finished games. @param {Summary} summary */
export async function abandon(summary) {
  const { table } = summary;
  try {
    await collect(table, gamesFinished(summary));
    await askAbout("table", table, "abandon", {}, { token: tableTokens.of(table) });
  } catch (error) {
    if (!(error instanceof Refusal && ["not_found", "forbidden"].includes(error.code))) throw error;
  }
  tableTokens.keep(table, null);
  for (const box of [collected, hintsTaken, listedTables, putAside]) box.update({ [table]: undefined });
}

/** @param {Summary} summary */
async function settle(summary) {
  const { table, phase, is_lesson, touched_at } = summary;
  await collect(table, gamesFinished(summary));
  const isOnDevice = await has("table", table);
  const isSpent = (phase === "finished" || is_lesson) && Date.now() / 1000 - touched_at > LINGER_SECONDS;
  const isAbandoned = Date.now() - (putAside.read()[table] ?? Infinity) > UNDO_MS;
  if (isAbandoned || (isOnDevice && isSpent)) await abandon(summary);
  else if (isOnDevice) await dropPartsBefore("table", table, summary.game);
}

/**
 * A table that fails holds up no other. The first failure is thrown at the end.
 * @param {{tables: Summary[], left?: {table: string, games_finished: number}[]}} found
 */
export async function settleAll({ tables, left = [] }) {
  const failures = /** @type {unknown[]} */ ([]);
  const note = (/** @type {unknown} */ error) => failures.push(error);
  for (const summary of tables) await settle(summary).catch(note);
  for (const { table, games_finished } of left) await collectPlayed(table, games_finished).catch(note);
  if (failures.length) throw failures[0];
}
