// The sheet itself. One that is too wide is cut into blocks of players, so that no column is cut off.

import { h, useState } from "../../vendor/preact.js";
import { usePreferences } from "../kept/preferences.js";
import { Locomotive } from "../ui/icons.js";
import { tileScale } from "../ui/look.js";
import { Tile } from "../ui/tile.js";
import { columnHead, headedRow, htmlTable, plainCells } from "../ui/tables.js";
import { allOf, msg } from "../words/words.js";
import { ColumnName, columnWidths } from "./columns.js";
import { doubleOf, startLabel, written } from "./format.js";
import { isBegun, totalOver } from "./rounds.js";
import { SeatScores } from "./seat-scores.js";
import { shortNames } from "./short-names.js";
import { useWidth } from "./width.js";

/** @import { Row, Sheet } from "./shapes.js" */
/** @typedef {{sheet: Sheet, next?: Row, onCell?: (round: string, seat: number) => void}} Props */

// At the normal tile size. css/score-grid.css gives the first column the same width.
const LABEL_PX = 54;
const COLUMN_PX = 44;
const LONGEST_HEADING = 18;

/** @param {Props & {row: Row, seat: number}} props */
function Cell({ sheet, row, seat, onCell }) {
  const score = row.counted[seat] ?? row.cells[seat];
  const isPending = row.pending?.[seat];
  const isLowest = row.winners.includes(seat);
  const rounds = sheet.rows.indexOf(row) + 1;
  const total =
    typeof score === "number" && rounds > 1 ? totalOver(sheet, sheet.rows.slice(0, rounds), seat) : null;
  const facts = [
    score === "-" ? msg("absent") : (score ?? msg("no score")),
    isPending && msg("not sent yet"),
    isLowest && msg("won the round"),
    total !== null && msg("total {total}", { total }),
  ]
    .filter((fact) => fact || fact === 0)
    .join(", ");
  const { name } = sheet.players[seat];
  const content = [
    h("span", { class: "pad-score", "aria-hidden": true }, written(score)),
    h("small", { "aria-hidden": true }, written(total)),
    // Translators: read aloud for one cell of a score sheet, as in "Ann, 12-12: 0, won the round".
    h(
      "span",
      { class: "unseen" },
      onCell ? msg("{name}, {round}: {facts}", { name, round: row.label, facts }) : facts,
    ),
  ];
  return h(
    "td",
    { class: isPending ? "is-pending" : isLowest ? "is-lowest" : "" },
    onCell
      ? h("button", { class: "pad-cell", onClick: () => onCell(row.key, seat) }, content)
      : h("span", { class: "pad-cell" }, content),
  );
}

/** @param {Props & {rows: Row[], seats: number[], names: string[], widths: number[]}} props */
function Block({ rows, seats, names, widths, ...props }) {
  const players = seats.map((seat) => props.sheet.players[seat]);
  const heads = seats.map((seat, at) =>
    columnHead([h(Locomotive, { seat }), h(ColumnName, { name: names[at], width: widths[at] })], {
      style: { width: `${widths[at]}px` },
    }),
  );
  const starts = plainCells(players.map(({ start }) => written(start || null)));
  const rounds = rows.map((row) =>
    headedRow(
      row.engine === null ? row.label : h(Tile, { tile: doubleOf(row.engine) }),
      seats.map((seat) => h(Cell, { ...props, row, seat })),
      { key: row.key, class: row === props.next ? "is-next" : "" },
    ),
  );
  const totals = players.map(({ total, place, has_left }) =>
    h("td", { class: place === 1 ? "is-leader" : has_left ? "has-left" : "" }, written(total)),
  );
  const label = msg("Scores of {names}", { names: allOf(players.map(({ name }) => name)) });
  return htmlTable(
    { class: "pad-grid", "aria-label": label },
    [columnHead(h("span", { class: "unseen" }, msg("Round"))), heads],
    [players.some(({ start }) => start) && headedRow(startLabel(), starts, { class: "pad-start" }), rounds],
    headedRow(msg("Total"), totals),
  );
}

/** @param {Props} props */
export function Grid(props) {
  const { sheet, next, onCell } = props;
  const [ref, width] = useWidth();
  const [isWhole, setWhole] = useState(false);
  usePreferences();
  const [room, narrowest] = [width - 2 - LABEL_PX * tileScale(), COLUMN_PX * tileScale()];
  const seats = [...sheet.players.keys()];
  const blocks = Math.ceil(seats.length / Math.max(2, Math.floor(room / narrowest)));
  const each = Math.ceil(seats.length / blocks);
  const fullNames = sheet.players.map(({ name }) => name);
  const short = shortNames(fullNames, LONGEST_HEADING);
  // Empty rounds would push the later blocks far down the page.
  const needed = sheet.rows.filter((row) => isBegun(row) || row === next);
  const rows = (blocks > 1 || !next) && !isWhole ? needed : sheet.rows;
  return h(
    "section",
    { ref, class: "stack pad-sheet", "aria-label": msg("Score sheet") },
    blocks > 1 &&
      h(SeatScores, {
        label: msg("Totals"),
        sheet,
        scores: sheet.players.map(({ total }) => total),
        lit: seats.filter((seat) => sheet.players[seat].place === 1),
      }),
    Array.from({ length: blocks }, (_, at) => {
      const [own, names] = [seats.slice(at * each, (at + 1) * each), short.slice(at * each, (at + 1) * each)];
      return h(Block, { ...props, rows, seats: own, names, widths: columnWidths(names, room, narrowest) });
    }),
    rows.length < sheet.rows.length &&
      h("button", { onClick: () => setWhole(true) }, msg("Show the rounds not played")),
    needed.length > 1 &&
      h(
        "p",
        { class: "muted" },
        msg("The small numbers are running totals, and a ring marks a round’s winner."),
        onCell && [" ", msg("Tap any score to correct it.")],
      ),
  );
}
