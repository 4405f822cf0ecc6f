// Someone joins late, leaves, comes back, or had their name spelt wrongly.

import { h, useState } from "../../vendor/preact.js";
import { Problem, useAction } from "../ui/action.js";
import { NameField, TextField, onSubmit } from "../ui/fields.js";
import { Dialog } from "../ui/dialog.js";
import { Icon, Locomotive } from "../ui/icons.js";

/** @import { Change, Sheet } from "./shapes.js" */
/** @typedef {{sheet: Sheet, change: Change, onClose: () => void}} Props */

export const MOST_PLAYERS = 14;

/** Without a seat, it is for a newcomer. @param {Props & {seat?: number}} props */
function PlayerForm({ sheet, seat, change, onClose }) {
  const player = seat === undefined ? undefined : sheet.players[seat];
  const [name, setName] = useState(player?.name ?? "");
  const [start, setStart] = useState(String(player?.start ?? sheet.highest_total));
  const { act, problem, isBusy } = useAction();
  /** @param {object} [more] */
  const save = (more) =>
    act(() =>
      change({ type: player ? "player" : "join", seat, name, start: Number(start), ...more }).then(onClose),
    );
  return h(
    "form",
    { ref: focus, class: "stack", onSubmit: onSubmit(save) },
    h(NameField, { label: "Name", value: name, onText: setName, required: true, maxLength: 40 }),
    h(TextField, {
      label: "Starts with",
      type: "number",
      step: 1,
      value: start,
      onText: setStart,
      required: true,
    }),
    !player && h("p", { class: "muted" }, `The highest total so far is ${sheet.highest_total}.`),
    h(Problem, { problem }),
    h("button", { class: "primary", disabled: isBusy }, player ? "Save" : "Add to the sheet"),
    player &&
      h(
        "button",
        { type: "button", disabled: isBusy, onClick: () => save({ has_left: !player.has_left }) },
        `${player.name} ${player.has_left ? "is back" : "is leaving"}`,
      ),
    player && h("p", { class: "muted" }, "Whoever leaves keeps their scores, but cannot win."),
  );
}

/** The button that led here is gone. @param {HTMLElement | null} form */
const focus = (form) => form?.querySelector("input")?.focus();

/** @param {Props} props */
export function Players(props) {
  const { players } = props.sheet;
  const [chosen, choose] = useState(/** @type {{seat?: number} | null} */ (null));
  const title = chosen ? (players[chosen.seat ?? -1]?.name ?? "Someone joins") : "Players";
  return h(
    Dialog,
    { title, onClose: props.onClose },
    chosen
      ? h(PlayerForm, { ...props, ...chosen })
      : h(
          "div",
          { class: "pad-menu" },
          players.length < MOST_PLAYERS &&
            h(
              "button",
              { class: "primary", onClick: () => choose({}) },
              h(Icon, { name: "plus" }),
              "Someone joins",
            ),
          players.map(({ name, has_left }, seat) =>
            h(
              "button",
              { onClick: () => choose({ seat }) },
              h(Locomotive, { seat }),
              h("bdi", null, name),
              has_left && " (left)",
            ),
          ),
        ),
  );
}
