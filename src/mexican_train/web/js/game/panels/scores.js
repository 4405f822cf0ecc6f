// The standings and the whole score sheet. A wide sheet is cut into blocks of players, so nothing is cut off.

import { h } from "../../../vendor/preact.js";
import { Locomotive } from "../../ui/icons.js";
import { Standings, nameOf } from "../../ui/results.js";
import { msg } from "../../words/words.js";
import { RecordLinks, reviewLink } from "./record.js";

/** @typedef {import("../../ui/results.js").StateProps} StateProps */

const COLUMN_PX = 64;
const LETTER_PX = 10;
const MARGINS_AND_ENGINE_PX = 106;
const WIDEST_PX = 700;

/** @param {StateProps & {seats: number[]}} props */
function Block({ state, seats }) {
  const { table, game } = state;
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
          { href: reviewLink(table.id, index + 1), title: msg("Review round {round}", { round: index + 1 }) },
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

/** @param {StateProps} props */
export function Scores({ state }) {
  if (!state.game.scores.length)
    return h(
      "p",
      null,
      msg("No scores yet. Tiles left in a hand count against it, and the lowest total wins."),
    );
  const seats = [...state.table.seats.keys()];
  const words = state.table.seats.flatMap(({ name }) => name.split(" "));
  const column = Math.max(COLUMN_PX, ...words.map((word) => word.length * LETTER_PX));
  const room = Math.max(2, Math.floor((Math.min(innerWidth, WIDEST_PX) - MARGINS_AND_ENGINE_PX) / column));
  const blocks = Math.ceil(seats.length / room);
  const each = Math.ceil(seats.length / blocks);
  return h(
    "div",
    { class: "stack" },
    h(Standings, { state }),
    h("h3", null, msg("Round by round")),
    Array.from({ length: blocks }, (_, block) =>
      h(Block, { state, seats: seats.slice(block * each, (block + 1) * each) }),
    ),
    h(RecordLinks, { state }),
  );
}
