// Which night a page shows, and its games as draws of tables.

import { language, msg } from "../words/words.js";

/** @import { Club, Game, Night, Person } from "./shapes.js" */

const SMALL_HOURS_MS = 5 * 3600_000; // A night that runs past midnight is still that night.
const LATE_RESULTS_MS = 48 * 3600_000;

/** @param {Date} moment */
const dateOf = (moment) => moment.toLocaleDateString("sv"); // Swedish writes 2026-12-25.

/** @param {string[]} nights */
export function tonight(nights, now = new Date()) {
  const evening = dateOf(new Date(now.getTime() - SMALL_HOURS_MS));
  return nights[0] === evening ? evening : dateOf(now);
}

/** A result that is handed in on the next day or two is for the night that waits for it. @param {Night | null} night */
export const isWaiting = (night, now = new Date()) =>
  Boolean(night?.games.some(({ scores }) => !scores.length)) &&
  (night?.date ?? "") >= dateOf(new Date(now.getTime() - LATE_RESULTS_MS));

/** @param {string} date */
export const nightName = (date) =>
  new Date(`${date}T12:00`).toLocaleDateString(language(), { dateStyle: "medium" });

/** @param {string} date @returns {Night} */
export const emptyNight = (date) => ({
  date,
  present: [],
  games: [],
  repeats: 0,
  standings: [],
  how_ranked: [],
});

/** Games that were not drawn come last, as draw 0. @param {Night} night */
export function drawsOf({ games }) {
  const numbers = [...new Set(games.map(({ draw }) => draw))].sort(
    (a, b) => (a || Infinity) - (b || Infinity),
  );
  return numbers.map((draw) => {
    const tables = games.filter((game) => game.draw === draw);
    return { draw, tables, isOver: tables.every(({ people, scores }) => scores.length || people.length < 2) };
  });
}

/** @param {number} draw */
export const drawName = (draw) => (draw ? msg("Game {number}", { number: draw }) : msg("Games with no draw"));

/** @param {Night} night @param {Game} game */
export const tableNumber = (night, game) =>
  night.games.filter(({ draw, id }) => draw === game.draw && id <= game.id).length;

/** @param {Night} night @param {Game} game */
export const tableName = (night, game) => msg("Table {number}", { number: tableNumber(night, game) });

/** @param {Night} night @param {Game} game */
export const wholeName = (night, game) =>
  game.draw
    ? msg("Table {table}, game {game}", { table: tableNumber(night, game), game: game.draw })
    : tableName(night, game);

/** @param {Club} club @param {number} id */
export const nameOf = (club, id) => club.people.find((person) => person.id === id)?.name ?? "";

/** @param {Person[]} people */
export const byName = (people) => [...people].sort((a, b) => a.name.localeCompare(b.name, language()));
