// A game's scores, round by round. A wide sheet is cut into blocks of players, so nothing is cut off.

import { h } from "../../vendor/preact.js";
import { msg } from "../words/words.js";
import { Locomotive } from "./icons.js";
import { nameOf } from "./results.js";

/** @typedef {{state: import("./results.js").Scored, reviewOf: (round: number) => string}} SheetProps */

const COLUMN_PX = 64;
const LETTER_PX = 10;
const MARGINS_AND_ENGINE_PX = 106;
const WIDEST_PX = 700;

/** @param {SheetProps & {seats: number[]}} props */
function Block({ state, reviewOf, seats }) {
  const { game } = state;
  /** @param {number[]} scores @param {number} index */
  const row = (scores, index) =>
    h(
      "tr",
      null,
      h(
        "th",
        { scope: "row" },
        h(
          "a",
          { href: reviewOf(index + 1), title: msg("Review round {round}", { round: index + 1 }) },
          `${game.engines[index]}-${game.engines[index]}`,
        ),
      ),
      seats.map((seat) =>
        h("td", { class: scores[seat] === Math.min(...scores) ? "is-lowest" : "" }, scores[seat]),
      ),
    );
  return h(
    "table",
    { class: "score-sheet", "aria-label": msg("Score sheet") },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("th", { scope: "col" }, msg("Engine")),
        seats.map((seat) =>
          h("th", { scope: "col" }, h(Locomotive, { seat }), h("bdi", null, nameOf(state, seat))),
        ),
      ),
    ),
    h("tbody", null, game.scores.map(row)),
    h(
      "tfoot",
      null,
      h(
        "tr",
        null,
        h("th", { scope: "row" }, msg("Total")),
        seats.map((seat) => h("td", null, game.totals[seat])),
      ),
    ),
  );
}

/** @param {SheetProps} props */
export function ScoreSheet({ state, reviewOf }) {
  const seats = [...state.table.seats.keys()];
  const words = state.table.seats.flatMap(({ name }) => name.split(" "));
  const column = Math.max(COLUMN_PX, ...words.map((word) => word.length * LETTER_PX));
  const room = Math.max(2, Math.floor((Math.min(innerWidth, WIDEST_PX) - MARGINS_AND_ENGINE_PX) / column));
  const blocks = Math.ceil(seats.length / room);
  const each = Math.ceil(seats.length / blocks);
  return Array.from({ length: blocks }, (_, block) =>
    h(Block, { state, reviewOf, seats: seats.slice(block * each, (block + 1) * each) }),
  );
}
