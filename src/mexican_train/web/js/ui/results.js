// The end of a round: everyone's leftover tiles and their sum. After the last round, the finish comes first.

import { h } from "../../vendor/preact.js";
import { allOf, msg, plural } from "../words/words.js";
import { face } from "./faces.js";
import { Icon, Locomotive } from "./icons.js";
import { Tile, tileKey } from "./tile.js";

/** @import { GameProps } from "../protocol.js" */
/** @typedef {{state: GameProps["state"]}} StateProps */
/**
 * As much of a state as the standings need, so that a kept game can be shown too.
 * @typedef {object} Scored
 * @property {Pick<GameProps["state"]["table"], "seats" | "left_seats">} table
 * @property {Omit<GameProps["state"]["game"], "rules" | "rounds">} game
 * @property {{seats: number[]}} you
 */

/** Your own result, if you have one. @param {Scored} state */
export function gameHeading({ table, you, game: { winners, places } }) {
  const names = allOf(winners.map((seat) => table.seats[seat].name));
  const place = you.seats.length === 1 ? places[you.seats[0]] : 0;
  if (place === 1) return winners.length > 1 ? msg("You share the win!") : msg("You win the game!");
  const runnersUp = [msg("You came second"), msg("You came third"), msg("You came fourth")];
  if (place) return runnersUp[place - 2] ?? msg("You finished in place {place}", { place });
  if (winners.length > 1) return msg("{names} share the game!", { names });
  return msg("{name} wins the game!", { name: names });
}

/** @param {GameProps["state"]} state @param {import("../protocol.js").Result} result */
function roundHeading({ table, you, round: { number: round } }, { winners, scores }) {
  const names = allOf(winners.map((seat) => table.seats[seat].name));
  const own = you.seats.length === 1 ? you.seats[0] : null;
  if (own !== null && !winners.includes(own))
    return plural(
      "You took {count} point in round {round}",
      "You took {count} points in round {round}",
      scores[own],
      { round },
    );
  if (winners.length > 1) return msg("{names} share round {round}", { names, round });
  if (own === null) return msg("{name} wins round {round}", { name: names, round });
  return msg("You win round {round}", { round });
}

/** @param {Scored} state @param {number} seat */
const isYou = ({ you }, seat) => you.seats.length === 1 && you.seats[0] === seat;

/** @param {Scored} state @param {number} seat */
export const nameOf = (state, seat) => (isYou(state, seat) ? msg("You") : state.table.seats[seat].name);

/** @param {Scored} state @param {number} seat */
export function player(state, seat) {
  const { member, bot } = state.table.seats[seat];
  const isBotForPerson = bot && (member !== null || state.table.left_seats.includes(seat));
  const name = h("bdi", null, nameOf(state, seat));
  const mark = (!isBotForPerson && face(bot)) || h(Locomotive, { seat });
  return h("span", { class: "player" }, mark, name, isBotForPerson && h("i", null, msg("bot")));
}

/** @typedef {import("preact").ComponentChildren} Children */
/** @param {string} tag @param {object | null} props @param {Children[]} items */
const each = (tag, props, items) => items.map((item) => h(tag, props, item));

/** A table whose rows each have a heading, in the column `named`. Row `own` is the reader's. @param {string} label @param {string[]} columns @param {Children[][]} rows */
export function figures(label, columns, rows, { kind = "figures", own = -1, named = 0 } = {}) {
  /** @param {Children} cell @param {number} at */
  const cell = (cell, at) => (at === named ? h("th", { scope: "row" }, cell) : h("td", null, cell));
  const head = h("thead", null, h("tr", null, each("th", { scope: "col" }, columns)));
  const body = rows.map((row, at) => h("tr", { class: at === own ? "is-you" : "" }, row.map(cell)));
  return h("table", { class: `ranking ${kind}`, "aria-label": label }, head, h("tbody", null, body));
}

/** @param {number[]} values */
const lowestFirst = (values) => [...values.keys()].sort((one, other) => values[one] - values[other]);

/** @param {{state: Scored}} props */
export function Standings({ state, state: { game } }) {
  const seats = lowestFirst(game.places);
  const medal = (/** @type {number} */ place) => h("span", { class: `place place-${place}` }, place);
  const rows = seats.map((seat) => [medal(game.places[seat]), player(state, seat), game.totals[seat]]);
  const look = { kind: "standings", own: seats.findIndex((seat) => isYou(state, seat)), named: 1 };
  return figures(msg("Standings"), [msg("Place"), msg("Player"), msg("Total")], rows, look);
}

/** @param {StateProps & {result: import("../protocol.js").Result}} props */
function Leftovers({ state, result: { hands, notes, scores, is_blocked } }) {
  const [seats, width] = [lowestFirst(scores), state.game.rounds > 1 ? 4 : 3];
  const rows = seats.map((seat) => {
    const tiles = hands[seat].map((tile) => h(Tile, { tile: tileKey(tile) }));
    const left = h("div", { class: "left" }, tiles.length ? tiles : msg("Went out"));
    const noted = [left, each("p", { class: "muted" }, notes[seat])];
    return [player(state, seat), noted, h("b", null, scores[seat]), state.game.totals[seat]].slice(0, width);
  });
  const columns = [msg("Player"), msg("Tiles left"), msg("Score"), msg("Total")].slice(0, width);
  const look = { kind: "leftovers", own: seats.findIndex((seat) => isYou(state, seat)) };
  const blocked = msg("The round is blocked: no tile fits, and none is left to draw.");
  return [figures(msg("Leftover tiles"), columns, rows, look), is_blocked && h("p", null, blocked)];
}

/** @param {Scored} state @param {string} headline @param {boolean} isWon */
export function banner(state, headline, isWon) {
  const engines = lowestFirst(state.game.places).map((seat) => h(Locomotive, { seat }));
  const parade = h("div", { class: "parade" }, engines);
  return h("div", { class: "finish" }, isWon && h(Icon, { name: "cup" }), h("h3", null, headline), parade);
}

/**
 * `children` follow the round's table. After the last round, `ending` is handed both, and gives all that shows.
 * @param {StateProps & {children?: Children, ending?: (round: Children) => Children}} props
 */
export function Results({ state, children, ending }) {
  const { result } = state.round;
  if (!result) return null;
  const round = [h(Leftovers, { state, result }), children];
  const headed = [h("h3", null, roundHeading(state, result)), round];
  const isFinal = state.table.phase === "finished" && !state.table.is_lesson;
  const finish = () => [[banner(state, gameHeading(state), true), h(Standings, { state })], headed];
  const parts = !isFinal ? [headed] : ending ? [ending(round)] : finish();
  return h("div", { class: "results" }, each("div", { class: "stack" }, parts));
}
