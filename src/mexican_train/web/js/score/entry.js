// Writing down a round: one player after another, by typing a total or tapping the tiles that are left.

import { h, useLayoutEffect, useRef, useState } from "../../vendor/preact.js";
import { Segmented, onSubmit } from "../ui/fields.js";
import { Dialog } from "../ui/dialog.js";
import { Locomotive } from "../ui/icons.js";
import { TilePad } from "../ui/tile-pad.js";
import { Keypad, asDraft } from "./keypad.js";
import { Name } from "./name.js";
import { missing, worthOf } from "./pending.js";
import { written } from "./words.js";

/** @import { Score, Sheet, Unsent } from "./shapes.js" */
/** @import { ShownRow } from "./pending.js" */

const MOST_LIKELY = 400;
const DOUBLE_TAP_MS = 400;

/** @param {{sheet: Sheet, row: ShownRow, seat: number, onSeat: (seat: number) => void}} props */
const Seats = ({ sheet, row, seat, onSeat }) =>
  h(
    "div",
    { class: "pad-seats", role: "group", "aria-label": "Players" },
    sheet.players.map(({ name }, at) =>
      h(
        "button",
        { type: "button", "aria-pressed": at === seat, onClick: () => onSeat(at) },
        h(Name, { name }),
        " ",
        h("strong", null, written(row.cells[at])),
      ),
    ),
  );

/**
 * @param {{sheet: Sheet, row: ShownRow, firstSeat: number, way: string, onWay: (way: string) => void,
 *   write: (edit: Unsent["edit"]) => void, onClose: () => void}} props
 */
export function Entry({ sheet, row, firstSeat, way, onWay, write, onClose }) {
  const [chosen, setSeat] = useState(firstSeat);
  const [draft, setDraft] = useState("");
  const [tiles, setTiles] = useState(/** @type {string[]} */ ([]));
  const [half, setHalf] = useState(/** @type {number | null} */ (null));
  const [queried, setQueried] = useState("");
  const shortcutAt = useRef(-Infinity);
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const seat = Math.min(chosen, sheet.players.length - 1); // Another device may undo a joining.
  const cell = { round: row.key, seat };
  const { name } = sheet.players[seat];
  const had = row.cells[seat];
  const others = missing(sheet, row).filter((other) => other !== seat);
  const following = others.find((other) => other > seat) ?? others.at(0);
  const isTyping = way === "type";

  /** @param {Score} score @returns {Unsent["edit"]} */
  const scoring = (score) => ({ type: "score", ...cell, score });
  /** @param {string[]} hand @returns {Unsent["edit"]} */
  const counting = (hand) => ({ type: "tiles", ...cell, tiles: hand });
  const typed = /\d/.test(draft) ? scoring(Number(draft) || 0) : null;
  const entered = isTyping ? typed : tiles.length ? counting(tiles) : null;

  /** Whatever is entered is kept, however the player is left. @param {number | undefined} to @param {Unsent["edit"] | null} edit */
  function moveOn(to, edit = entered) {
    if (edit) write(edit);
    if (to === undefined) return onClose();
    setSeat(to);
    setDraft("");
    setTiles([]);
    setQueried("");
  }

  const isHalfway = !isTyping && half !== null;
  const doubt = isHalfway
    ? `${half} and what? Tap the other half of that tile, or erase it.`
    : isTyping && Number(draft) > MOST_LIKELY
      ? `${draft} is a lot for one hand. Change it, or go on again to keep it.`
      : "";

  /** Asks first about what looks like a slip. @param {number | undefined} to */
  const goOn = (to) => (doubt && (isHalfway || queried !== doubt) ? setQueried(doubt) : moveOn(to));

  // In a microtask, since the dialog takes the focus as it opens, after its children's effects.
  useLayoutEffect(() => queueMicrotask(() => field.current?.focus()), [seat]);

  /** @param {Event} event */
  function onInput(event) {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    input.value = asDraft(input.value.trim()) ?? draft;
    setDraft(input.value);
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key !== "Escape") return;
    event.preventDefault();
    onClose();
  }

  /** The second half of a double tap would land on the next player. @param {string} label @param {() => void} act */
  function shortcut(label, act) {
    /** @param {Event} event */
    function onClick({ timeStamp }) {
      if (timeStamp - shortcutAt.current < DOUBLE_TAP_MS) return;
      shortcutAt.current = timeStamp;
      act();
    }
    return h("button", { type: "button", onClick }, label);
  }

  return h(
    Dialog,
    { title: `Scores for ${row.label}`, class: "pad-entry", onClose: () => moveOn(undefined) },
    h(
      "form",
      { class: "stack", onKeyDown, onSubmit: onSubmit(() => goOn(following)) },
      h(Seats, { sheet, row, seat, onSeat: goOn }),
      h(
        "div",
        { class: "pad-asked" },
        h(Locomotive, { seat }),
        h("bdi", { "aria-live": "polite" }, name),
        h("input", {
          ref: field,
          type: "text",
          inputMode: "none",
          autocomplete: "off",
          "aria-label": `${name}'s score`,
          readOnly: !isTyping,
          placeholder: written(had),
          value: isTyping ? draft : tiles.length ? worthOf(tiles, sheet) : "",
          onInput,
        }),
      ),
      h(Segmented, {
        label: "How to enter it",
        isLabelUnseen: true,
        value: way,
        options: [
          ["type", "Type a total"],
          ["tiles", "Tap the tiles"],
        ],
        onChoose: onWay,
      }),
      isTyping
        ? h(Keypad, { draft, onDraft: setDraft })
        : h(TilePad, { key: seat, highest: sheet.rules.highest, tiles, onChange: setTiles, onHalf: setHalf }),
      doubt && queried === doubt && h("p", { class: "notice", role: "alert" }, doubt),
      h(
        "div",
        { class: "pad-moves" },
        shortcut(`Went out${sheet.worth.out ? ` (${written(sheet.worth.out)})` : ""}`, () =>
          moveOn(following, counting([])),
        ),
        had === null
          ? shortcut("Sat out", () => moveOn(following, scoring("-")))
          : shortcut("Rub out", () => moveOn(seat, scoring(null))),
        h("button", { class: "primary big" }, following === undefined ? "Done" : "Next"),
      ),
    ),
  );
}
