// The players' names for a new sheet, always with an empty field for one more.

import { h } from "../../vendor/preact.js";
import { TextInput } from "../ui/fields.js";
import { Locomotive } from "../ui/icons.js";
import { msg } from "../words/words.js";

export const MOST_PLAYERS = 14;
export const LONGEST_NAME = 40;

/** Enter goes on to the next name. In an empty field, it starts the sheet. @param {KeyboardEvent} event */
function onKeyDown(event) {
  const input = /** @type {HTMLInputElement} */ (event.currentTarget);
  const next = input.parentElement?.nextElementSibling?.querySelector("input");
  if (event.key !== "Enter" || event.isComposing || !input.value.trim() || !next) return;
  event.preventDefault();
  next.focus();
}

/** @param {{typed: string[], fewest: number, onTyped: (change: (old: string[]) => string[]) => void}} props */
export function NameFields({ typed, fewest, onTyped }) {
  const count = Math.min(MOST_PLAYERS, Math.max(fewest, typed.length + (typed.at(-1) ? 1 : 0)));
  /** @param {number} seat @param {string} name */
  const type = (seat, name) =>
    onTyped((old) =>
      Array.from({ length: Math.max(old.length, seat + 1) }, (_, at) =>
        at === seat ? name : (old[at] ?? ""),
      ),
    );
  return h(
    "div",
    { class: "pad-names" },
    Array.from({ length: count }, (_, seat) =>
      h(
        "div",
        { key: seat },
        h(Locomotive, { seat }),
        h(TextInput, {
          "aria-label": msg("Player {number}", { number: seat + 1 }),
          placeholder: msg("Name"),
          maxLength: LONGEST_NAME,
          autocapitalize: "words",
          enterkeyhint: "next",
          value: typed[seat] ?? "",
          onText: (name) => type(seat, name),
          onKeyDown,
        }),
      ),
    ),
  );
}
