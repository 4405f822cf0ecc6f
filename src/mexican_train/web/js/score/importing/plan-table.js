// The file's cells, with a tick on each column that is a player's and each line that is a round.

import { h, useMemo } from "../../../vendor/preact.js";
import { columnHead, headedRow, htmlTable } from "../../ui/tables.js";
import { msg } from "../../words/words.js";
import { nameOf } from "./choices.js";

/** @import { Plan } from "./shapes.js" */

/** @param {{plan: Plan, onChoose: (address: string, part: string) => void}} props */
export function PlanTable({ plan: { columns, lines }, onChoose }) {
  // A phone has room for few columns. Their order holds while they are ticked, so that none moves under a finger.
  const order = useMemo(() => {
    const rank = (/** @type {number} */ at) => Number(innerWidth < 700 && columns[at].part !== "player");
    return [...columns.keys()].sort((a, b) => rank(a) - rank(b));
  }, [columns.map(({ address, head }) => address + head).join()]);
  /** @param {{address: string, part: string}} each @param {string} counted @param {string} label */
  const tick = ({ address, part }, counted, label) =>
    h(
      "label",
      null,
      h("input", {
        type: "checkbox",
        "aria-label": label,
        checked: part === counted,
        onChange: () => onChoose(address, part === counted ? "ignored" : counted),
      }),
      h("span", null, h("b", null, address), part !== counted && ` ${nameOf(part)}`),
    );
  /** @param {Plan["columns"][0]} column */
  const head = (column) =>
    columnHead(tick(column, "player", msg("{name} is a player", { name: column.head || column.address })));
  /** @param {Plan["lines"][0]} line */
  const row = (line) =>
    headedRow(
      line.part === "names"
        ? h("span", null, h("b", null, line.address), " ", nameOf(line.part))
        : // Translators: the place is a row's number or a column's letter in a spreadsheet.
          tick(line, "round", msg("{place} is a round", { place: line.address })),
      order.map((at) => {
        const isCounted = ["round", "start", "names"].includes(line.part) && columns[at].part === "player";
        return h("td", { class: isCounted ? "is-counted" : "", dir: "auto" }, line.cells[at]);
      }),
      { key: line.address, class: line.part === "names" ? "is-names" : "" },
    );
  const label = msg("How the file was read");
  return [
    h("h3", null, label),
    h("p", { class: "muted" }, msg("Each player and each round should have a tick. Tap one to correct it.")),
    h(
      "div",
      { class: "importing-plan", role: "region", "aria-label": label, tabindex: 0 },
      htmlTable({}, [h("td", null), order.map((at) => head(columns[at]))], lines.map(row)),
    ),
  ];
}
