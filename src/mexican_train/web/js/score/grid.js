// The sheet itself. One that is too wide is cut into blocks of players, so that no column is cut off.

import { h, useState } from "../../vendor/preact.js";
import { both } from "../ui/both.js";
import { Locomotive } from "../ui/icons.js";
import { Tile } from "../ui/tile.js";
import { Name, lettersOf } from "./name.js";
import { isBegun } from "./pending.js";
import { useWidth } from "./width.js";
import { written } from "./words.js";

/** @import { Sheet } from "./shapes.js" */
/** @import { ShownRow } from "./pending.js" */
/** @typedef {{sheet: Sheet, rows: ShownRow[], next?: ShownRow, onCell?: (round: string, seat: number) => void}} Props */

const LABEL_PX = 56;
const COLUMN_PX = 46;
const LETTER_PX = 9;

/** @param {Props & {row: ShownRow, index: number, seat: number}} props */
function Cell({ sheet, row, index, seat, onCell }) {
  const { name, race } = sheet.players[seat];
  const score = row.cells[seat];
  const isPending = row.pending[seat];
  const isLowest = !isPending && row.winners.includes(seat);
  const total = typeof score === "number" && !isPending && index > 0 ? race[index + 1] : null;
  const said = [
    score === "-" ? "absent" : (score ?? "no score"),
    isPending && "not sent yet",
    isLowest && "won the round",
    total !== null && `total ${total}`,
  ].filter((part) => part !== false);
  const content = [
    h("span", { class: "pad-score", "aria-hidden": true }, written(score)),
    h("small", { "aria-hidden": true }, written(total)),
    h("span", { class: "unseen" }, `${onCell ? `${name}, ${row.label}: ` : ""}${said.join(", ")}`),
  ];
  return h(
    "td",
    { class: isPending ? "is-pending" : isLowest ? "is-lowest" : "" },
    onCell
      ? h("button", { class: "pad-cell", onClick: () => onCell(row.key, seat) }, content)
      : h("span", { class: "pad-cell" }, content),
  );
}

/** Columns are alike if there is room, and otherwise long names get what short ones can spare.
 * @param {string[]} names @param {number} room */
function columnWidths(names, room) {
  const wants = names.map((name) => Math.max(0, Math.min(lettersOf(name), 9) * LETTER_PX - COLUMN_PX));
  const wanted = wants.reduce((sum, want) => sum + want);
  const spare = room - names.length * COLUMN_PX;
  if (spare >= names.length * Math.max(...wants)) return names.map(() => "auto");
  const granted = Math.min(spare, wanted);
  const least = COLUMN_PX + (spare - granted) / names.length;
  return wants.map((want) => `${least + (wanted && (granted * want) / wanted)}px`);
}

/** @param {Props & {seats: number[], width: number}} props */
function Block({ seats, width, ...props }) {
  const { sheet, rows, next } = props;
  const players = seats.map((seat) => sheet.players[seat]);
  const widths = columnWidths(
    players.map(({ name }) => name),
    width - LABEL_PX,
  );
  return h(
    "table",
    { class: "pad-grid", "aria-label": `Scores of ${both(players.map(({ name }) => name))}` },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("th", { scope: "col" }, h("span", { class: "unseen" }, "Round")),
        players.map(({ name }, at) =>
          h(
            "th",
            { scope: "col", style: { width: widths[at] } },
            h(Locomotive, { seat: seats[at] }),
            h(Name, { name }),
          ),
        ),
      ),
    ),
    h(
      "tbody",
      null,
      players.some(({ start }) => start) &&
        h(
          "tr",
          { class: "pad-start" },
          h("th", { scope: "row" }, "Start"),
          players.map(({ start }) => h("td", null, written(start || null))),
        ),
      rows.map((row, index) =>
        h(
          "tr",
          { key: row.label, class: row === next ? "is-next" : "" },
          h("th", { scope: "row" }, row.engine === null ? row.label : h(Tile, { tile: `${row.engine}-${row.engine}` })),
          seats.map((seat) => h(Cell, { ...props, row, index, seat })),
        ),
      ),
    ),
    h(
      "tfoot",
      null,
      h(
        "tr",
        null,
        h("th", { scope: "row" }, "Total"),
        players.map(({ total, place, has_left }) =>
          h("td", { class: place === 1 ? "is-leader" : has_left ? "has-left" : "" }, written(total)),
        ),
      ),
    ),
  );
}

/** @param {Props} props */
export function Grid(props) {
  const [ref, width] = useWidth();
  const [isWhole, setWhole] = useState(false);
  const seats = [...props.sheet.players.keys()];
  const blocks = Math.ceil(seats.length / Math.max(2, Math.floor((width - LABEL_PX) / COLUMN_PX)));
  const each = Math.ceil(seats.length / blocks);
  // Empty rounds would push the later blocks far down the page.
  const needed = props.rows.filter((row) => isBegun(row) || row === props.next);
  const rows = (blocks > 1 || props.sheet.is_over) && !isWhole ? needed : props.rows;
  return h(
    "section",
    { ref, class: "stack pad-sheet", "aria-label": "Score sheet" },
    Array.from({ length: blocks }, (_, at) =>
      h(Block, { ...props, rows, width, seats: seats.slice(at * each, (at + 1) * each) }),
    ),
    rows.length < props.rows.length &&
      h("button", { onClick: () => setWhole(true) }, "Show the rounds not played"),
    needed.length > 1 &&
      h(
        "p",
        { class: "muted" },
        "The small numbers are running totals, and a ring marks a round’s winner.",
        props.onCell && " Tap any score to correct it.",
      ),
  );
}
