// The card at the top: the engine to play and who starts it, or at the end who has won.

import { h, useState } from "../../vendor/preact.js";
import { Problem, useAction } from "../ui/action.js";
import { Select } from "../ui/fields.js";
import { FormDialog } from "../ui/form-dialog.js";
import { Icon } from "../ui/icons.js";
import { Tile } from "../ui/tile.js";
import { allOf, msg, plural } from "../words/words.js";
import { doubleOf, written } from "./format.js";
import { hasPending } from "./pending.js";
import { ResultsPicture } from "./results-picture.js";
import { isBegun, missing } from "./rounds.js";

/** @import { Change, Row, Sheet } from "./shapes.js" */
/** @typedef {import("preact").ComponentChildren} Children */

const MOST_NAMED = 3;

/** @param {Sheet} sheet @param {Row} next */
function whatNext(sheet, next) {
  const waiting = missing(sheet, next).map((seat) => sheet.players[seat].name);
  if (isBegun(next))
    return waiting.length > MOST_NAMED
      ? plural("Waiting for {count} score", "Waiting for {count} scores", waiting.length)
      : msg("Waiting for {names}", { names: allOf(waiting) });
  // The service named the starter without the scores that it does not have.
  if (hasPending(sheet)) return msg("Next round");
  if (next.starter !== null) return msg("{name} starts", { name: sheet.players[next.starter].name });
  return sheet.rules.starter === "engine_holder"
    ? msg("Whoever lays it starts")
    : msg("Draw to see who starts");
}

/** @param {{sheet: Sheet, next: Row, onChoose?: () => void, children?: Children}} props */
export const Turn = ({ sheet, next, onChoose, children }) =>
  h(
    "section",
    { class: "pad-turn", "aria-label": msg("This round") },
    next.engine !== null && h(Tile, { tile: doubleOf(next.engine) }),
    h(
      "div",
      { role: "status" },
      h(
        "p",
        null,
        msg("Round {round} of {rounds}", { round: sheet.rows.indexOf(next) + 1, rounds: sheet.rows.length }),
      ),
      h("h2", null, whatNext(sheet, next)),
      !isBegun(next) && h("p", null, plural("{count} tile each", "{count} tiles each", sheet.hand_size)),
    ),
    onChoose && !isBegun(next) && h("button", { class: "quiet", onClick: onChoose }, msg("Change")),
    children,
  );

/** A heading, and a line to go under it. @param {Sheet} sheet */
function result({ is_over, players, rows }) {
  if (!is_over) return [msg("All the scores are in"), msg("The winner is named once they have been sent.")];
  const winners = players.filter(({ place }) => place === 1);
  if (!winners.length) return [msg("Nobody has won"), ""];
  const [{ name, total }] = winners;
  const rounds = rows.filter(isBegun).length;
  const values = { total: written(total) };
  return [
    winners.length > 1
      ? msg("{names} share the win", { names: allOf(winners.map(({ name }) => name)) })
      : msg("{name} wins", { name }),
    players.some((player) => (player.place ?? 0) > 1 && player.total === total)
      ? plural(
          "With {total} after {count} round, on the tie-break",
          "With {total} after {count} rounds, on the tie-break",
          rounds,
          values,
        )
      : plural("With {total} after {count} round", "With {total} after {count} rounds", rounds, values),
  ];
}

/** @param {{sheet: Sheet, children?: Children}} props */
export function Finish({ sheet, children }) {
  const [heading, detail] = result(sheet);
  const [isSharing, setSharing] = useState(false);
  const card = h(
    "section",
    { class: "pad-turn is-over", "aria-label": msg("The result") },
    h(Icon, { name: "cup" }),
    h("div", { role: "status" }, h("h2", null, heading), h("p", null, detail)),
    sheet.is_over && [
      children,
      h(
        "button",
        { class: "quiet pad-aside", onClick: () => setSharing(true) },
        msg("Share a picture of the results"),
      ),
    ],
  );
  const onClose = () => setSharing(false);
  return [card, isSharing && h(ResultsPicture, { sheet, heading, detail, onClose })];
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
  if (next.starter === null) seats.unshift([-1, msg("Not decided")]);
  return h(
    FormDialog,
    { title: msg("The next round"), onClose, onSubmit: () => act(choose) },
    h(Select, {
      label: msg("Engine"),
      value: round,
      options: [
        ...sheet.rows.filter((row) => !isBegun(row)).map(({ key, label }) => [key, label]),
        ...sheet.other_doubles,
      ],
      onChoose: setRound,
    }),
    h(Select, { label: msg("Who starts"), value: starter, options: seats, onChoose: setStarter }),
    h(Problem, { problem }),
    h("button", { class: "primary", disabled: isBusy }, msg("Play this next")),
  );
}
