// The dialog for a round's scores: one player after another, by typing a total or tapping the tiles left.

import { h, useLayoutEffect, useRef, useState } from "../../vendor/preact.js";
import { useDraft } from "../kept/drafts.js";
import { PhotoButton } from "../photo/button.js";
import { button } from "../ui/buttons.js";
import { Segmented } from "../ui/fields.js";
import { FormDialog } from "../ui/form-dialog.js";
import { Locomotive } from "../ui/icons.js";
import { TilePad } from "../ui/tile-pad.js";
import { tileKey } from "../ui/tile.js";
import { msg } from "../words/words.js";
import { entered, followingSeat, opened, step } from "./entry-state.js";
import { written } from "./format.js";
import { Keypad } from "./keypad.js";
import { SeatScores } from "./seat-scores.js";

/** @import { Row, ScoreEdit, Sheet } from "./shapes.js" */
/** @import { Entry, EntryEvent } from "./entry-state.js" */

/** Gives the open dialog, if any, and the ways to open and close it. @param {string} id @param {Sheet} sheet @param {(edit: ScoreEdit) => void} write */
export function useEntry(id, sheet, write) {
  // What was half entered when the tab was killed is there again.
  const [draft, setDraft] = useDraft(`entry:${id}`, /** @type {Entry | null} */ (null));
  // In a ref, since keys can come faster than the page is drawn.
  const now = useRef(draft);
  const way = useRef(draft?.way ?? "type");
  const [, redraw] = useState(draft);
  const [closed, setClosed] = useDraft(`closed-entry:${id}`, /** @type {Entry | null} */ (null));
  /** @param {Entry | null} entry */
  function show(entry) {
    way.current = entry?.way ?? way.current;
    setDraft(entry?.source ? { ...entry, half: null, question: "" } : null);
    redraw((now.current = entry));
  }

  /** @param {EntryEvent} event */
  function onEvent(event) {
    if (!now.current) return;
    const { entry, edit } = step(now.current, event, sheet);
    if (edit) write(edit);
    if (edit && edit.round === closed?.round && edit.seat === closed.seat) setClosed(null);
    show(entry);
  }

  /** Closing writes nothing, but what was entered is offered again when that cell is next open. */
  function close() {
    if (now.current?.source) setClosed({ ...now.current, half: null, question: "" });
    show(null);
  }

  const entry = now.current;
  // Another device may undo the round or the player.
  const row = entry && sheet.players[entry.seat] && sheet.rows.find(({ key }) => key === entry.round);
  const lost =
    row && closed?.round === row.key && closed.seat === entry.seat && !entry.source ? closed : null;
  return {
    dialog: row && h(EntryDialog, { sheet, row, entry, lost, onEvent, onRestore: show, onClose: close }),
    /** @param {string} round @param {number} seat */
    open: (round, seat) => show(opened(sheet, round, seat, way.current)),
    close,
  };
}

/**
 * @param {{sheet: Sheet, row: Row, entry: Entry, lost: Entry | null, onEvent: (event: EntryEvent) => void,
 *   onRestore: (entry: Entry) => void, onClose: () => void}} props
 */
function EntryDialog({ sheet, row, entry, lost, onEvent, onRestore, onClose }) {
  const { seat, way, typed, tiles, question } = entry;
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { name } = sheet.players[seat];
  const had = row.cells[seat];
  const score = entered(entry, sheet);
  const lostScore = lost && entered(lost, sheet);

  // In a microtask, since the dialog takes the focus as it opens, after its children's effects.
  useLayoutEffect(() => queueMicrotask(() => field.current?.focus()), [seat]);
  // A long sum shows its end.
  useLayoutEffect(() => field.current?.scrollTo(field.current.scrollWidth, 0), [typed]);

  /** @param {string} label @param {"went_out" | "sat_out" | "rub_out"} type */
  const shortcut = (label, type) => button(label, () => onEvent({ type }));
  const { out } = sheet.worth;
  const holders = Object.fromEntries(
    row.hands.flatMap((hand, at) =>
      at === seat ? [] : hand.map((tile) => [tileKey(tile), sheet.players[at].name]),
    ),
  );

  return h(
    FormDialog,
    {
      title: msg("Scores for {round}", { round: row.label }),
      class: "pad-entry",
      onClose,
      onSubmit: () => onEvent({ type: "next" }),
    },
    h(SeatScores, {
      label: msg("Players"),
      sheet,
      scores: row.cells,
      lit: [seat],
      onSeat: (seat) => onEvent({ type: "seat", seat }),
    }),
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
        maxLength: 200,
        "aria-label": msg("{name}'s score", { name }),
        readOnly: way !== "type",
        placeholder: written(had),
        value: typed,
        onInput: () => onEvent({ type: "typed", text: field.current?.value ?? "" }),
      }),
      h("output", null, score !== null && typed.includes("+") && `= ${score}`),
    ),
    h(Segmented, {
      label: msg("How to enter it"),
      isLabelUnseen: true,
      value: way,
      options: [
        ["type", msg("Type a total")],
        ["tiles", msg("Tap the tiles")],
      ],
      onChoose: (way) => onEvent({ type: "way", way }),
    }),
    h(PhotoButton, {
      table: { highest: sheet.rules.highest, holders },
      tiles,
      onChange: (tiles) => onEvent({ type: "tiles", tiles }),
    }),
    way === "type"
      ? h(Keypad, { text: typed, onText: (text) => onEvent({ type: "typed", text }) })
      : h(TilePad, {
          key: seat,
          highest: sheet.rules.highest,
          tiles,
          onChange: (tiles) => onEvent({ type: "tiles", tiles }),
          onHalf: (half) => onEvent({ type: "half", half }),
        }),
    h(
      "div",
      { class: "pad-foot" },
      h(
        "div",
        { class: "pad-moves" },
        shortcut(out ? msg("Went out ({score})", { score: written(out) }) : msg("Went out"), "went_out"),
        had === null ? shortcut(msg("Sat out"), "sat_out") : shortcut(msg("Rub out"), "rub_out"),
        h(
          "button",
          { class: "primary big" },
          followingSeat(entry, sheet) === undefined ? msg("Done") : msg("Next"),
        ),
      ),
      // Under the buttons, so that none of them moves.
      question
        ? h("p", { class: "notice", role: "alert" }, question)
        : typeof had === "number" &&
            score !== null &&
            score !== had &&
            h("p", { class: "muted" }, msg("This replaces {score}.", { score: written(had) })),
      lost &&
        lostScore !== null &&
        button(
          msg("Bring back the {score} that was not saved", { score: written(lostScore) }),
          () => onRestore(lost),
          { class: "quiet" },
        ),
    ),
  );
}
