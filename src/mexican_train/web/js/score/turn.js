// The card at the top: the engine to play and who starts it, or at the end who has won.

import { h, useState } from "../../vendor/preact.js";
import { Problem, useAction } from "../ui/action.js";
import { Select, onSubmit } from "../ui/fields.js";
import { both } from "../ui/both.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icons.js";
import { Tile } from "../ui/tile.js";
import { isBegun, missing } from "./pending.js";
import { counted } from "../ui/counted.js";
import { written } from "./words.js";

/** @import { Change, Row, Sheet } from "./shapes.js" */
/** @import { ShownRow } from "./pending.js" */
/** @typedef {import("preact").ComponentChildren} Children */

/** @param {Sheet} sheet @param {ShownRow[]} rows @param {ShownRow} next */
function whatNext(sheet, rows, next) {
  const waiting = missing(sheet, next).map((seat) => sheet.players[seat].name);
  if (isBegun(next))
    return `Waiting for ${waiting.length > 3 ? counted(waiting.length, "score") : both(waiting)}`;
  // The server named the starter without the round before, if it has not had that yet.
  if (rows.some((row, at) => isBegun(row) && sheet.rows[at].cells.includes(null))) return "Next round";
  if (next.starter !== null) return `${sheet.players[next.starter].name} starts`;
  return sheet.rules.starter === "engine_holder" ? "Whoever lays it starts" : "Draw to see who starts";
}

/** @param {{sheet: Sheet, rows: ShownRow[], next: ShownRow, onChoose?: () => void, children?: Children}} props */
export const Turn = ({ sheet, rows, next, onChoose, children }) =>
  h(
    "section",
    { class: "pad-turn", "aria-label": "This round" },
    next.engine !== null && h(Tile, { tile: next.label }),
    h(
      "div",
      { role: "status" },
      h("p", null, `Round ${rows.indexOf(next) + 1} of ${rows.length}`),
      h("h2", null, whatNext(sheet, rows, next)),
    ),
    onChoose && !isBegun(next) && h("button", { class: "quiet", onClick: onChoose }, "Change"),
    children,
  );

/** @param {{sheet: Sheet, children?: Children}} props */
export function Finish({ sheet, children }) {
  const winners = sheet.players.filter(({ place }) => place === 1);
  const names = both(winners.map(({ name }) => name));
  const total = winners.at(0)?.total ?? 0;
  const isByTieBreak = sheet.players.some((player) => (player.place ?? 0) > 1 && player.total === total);
  const won = winners.length ? `${names} ${winners.length > 1 ? "share the win" : "wins"}` : "Nobody has won";
  const how = `With ${written(total)} after ${counted(sheet.rows.filter(isBegun).length, "round")}`;
  return h(
    "section",
    { class: "pad-turn is-over", "aria-label": "The result" },
    h(Icon, { name: "cup" }),
    h(
      "div",
      { role: "status" },
      h("h2", null, sheet.is_over ? won : "All the scores are in"),
      h("p", null, sheet.is_over ? `${how}${isByTieBreak ? ", on the tie-break" : ""}` : "Adding them up…"),
    ),
    sheet.is_over && children,
  );
}

/** @param {{sheet: Sheet, next: Row, change: Change, onClose: () => void}} props */
export function ChooseRound({ sheet, next, change, onClose }) {
  const [round, setRound] = useState(next.key);
  const [starter, setStarter] = useState(next.starter ?? -1);
  const { act, problem, isBusy } = useAction();
  const isAsRuled = starter === (next.starter ?? -1);
  const choose = () => change({ type: "round", round, starter: isAsRuled ? null : starter }).then(onClose);
  /** @type {[number, string][]} */
  const seats = sheet.players.flatMap(({ name, has_left }, seat) => (has_left ? [] : [[seat, name]]));
  if (next.starter === null) seats.unshift([-1, "Not decided"]);
  return h(
    Dialog,
    { title: "The next round", onClose },
    h(
      "form",
      { class: "stack", onSubmit: onSubmit(() => act(choose)) },
      h(Select, {
        label: "Engine",
        value: round,
        options: sheet.rows.filter((row) => !isBegun(row)).map(({ key, label }) => [key, label]),
        onChoose: setRound,
      }),
      h(Select, { label: "Who starts", value: starter, options: seats, onChoose: setStarter }),
      h(Problem, { problem }),
      h("button", { class: "primary", disabled: isBusy }, "Play this next"),
    ),
  );
}
