// Someone joins late, leaves, comes back, or had their name spelt wrongly.

import { h, useState } from "../../vendor/preact.js";
import { Problem, useAction } from "../ui/action.js";
import { button, buttonWithIcon } from "../ui/buttons.js";
import { NameField, TextField, onSubmit } from "../ui/fields.js";
import { Dialog } from "../ui/dialog.js";
import { Locomotive } from "../ui/icons.js";
import { msg } from "../words/words.js";
import { LONGEST_NAME, MOST_PLAYERS } from "./name-fields.js";
import { makeUpLabel } from "./notices.js";

/** @import { Change, Sheet } from "./shapes.js" */
/** @typedef {{sheet: Sheet, change: Change, onClose: () => void}} Props */

/** Without a seat, it is for a newcomer. @param {Props & {seat?: number}} props */
function PlayerForm({ sheet, seat, change, onClose }) {
  const player = seat === undefined ? undefined : sheet.players[seat];
  const [name, setName] = useState(player?.name ?? "");
  const [start, setStart] = useState(/** @type {string | null} */ (null));
  const { act, problem, isBusy } = useAction();
  // A start that is left alone is not sent, so that it follows corrections to the scores behind it.
  const fields = { seat, name, start: start === null ? null : Number(start) };
  /** @param {Parameters<Change>[0]} edit */
  const make = (edit) => act(() => change(edit).then(onClose));
  /** @param {object} [more] */
  const save = (more) => make({ type: player ? "player" : "join", ...fields, ...more });
  return h(
    "form",
    { ref: focus, class: "stack", onSubmit: onSubmit(save) },
    h(NameField, {
      label: msg("Name"),
      value: name,
      onText: setName,
      required: true,
      maxLength: LONGEST_NAME,
    }),
    h(TextField, {
      label: msg("Starts with"),
      type: "number",
      step: 1,
      value: start ?? String(player?.start ?? sheet.highest_total),
      onText: setStart,
      required: true,
    }),
    !player &&
      h("p", { class: "muted" }, msg("The highest total so far is {total}.", { total: sheet.highest_total })),
    h(Problem, { problem }),
    h("button", { class: "primary", disabled: isBusy }, player ? msg("Save") : msg("Add to the sheet")),
    player &&
      button(
        player.has_left
          ? msg("{name} is back", { name: player.name })
          : msg("{name} is leaving", { name: player.name }),
        () => save({ has_left: !player.has_left }),
        { disabled: isBusy },
      ),
    player && h("p", { class: "muted" }, msg("Whoever leaves keeps their scores, but cannot win.")),
    player?.warning && [
      h("p", { class: "notice" }, player.warning),
      button(makeUpLabel(player.name), () => make({ type: "make_up", seat }), { disabled: isBusy }),
    ],
  );
}

/** The button that led here is gone. @param {HTMLElement | null} form */
const focus = (form) => form?.querySelector("input")?.focus();

/** @param {Props} props */
export function Players(props) {
  const { players } = props.sheet;
  const [chosen, choose] = useState(/** @type {{seat?: number} | null} */ (null));
  const title = chosen ? (players[chosen.seat ?? -1]?.name ?? msg("Someone joins")) : msg("Players");
  return h(
    Dialog,
    { title, onClose: props.onClose },
    chosen
      ? h(PlayerForm, { ...props, ...chosen })
      : h(
          "div",
          { class: "pad-menu" },
          players.length < MOST_PLAYERS &&
            buttonWithIcon("plus", msg("Someone joins"), () => choose({}), { class: "primary" }),
          players.map(({ name, has_left }, seat) =>
            h(
              "button",
              { onClick: () => choose({ seat }) },
              h(Locomotive, { seat }),
              h("bdi", null, has_left ? msg("{name} (left)", { name }) : name),
            ),
          ),
        ),
  );
}
