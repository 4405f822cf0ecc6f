// Big keys of our own: a phone's keyboard would cover the names, and has no minus on some phones.

import { h } from "../../vendor/preact.js";
import { button } from "../ui/buttons.js";
import { Icon } from "../ui/icons.js";
import { ERASE } from "../ui/tile-pad.js";
import { msg } from "../words/words.js";

/** @param {{text: string, onText: (text: string) => void}} props */
export function Keypad({ text, onText }) {
  /** @param {import("preact").ComponentChild} face @param {string} after @param {string} [name] */
  const key = (face, after, name) =>
    button(face, () => onText(after), {
      class: name ? "is-aside" : "",
      "aria-label": name,
      // The field keeps the focus, so that keys and a keyboard can be mixed.
      onMouseDown: (/** @type {Event} */ event) => event.preventDefault(),
    });
  /** @param {string} row */
  const digits = (row) => [...row].map((digit) => key(digit, text + digit));
  return h(
    "div",
    { class: "pad-keys", role: "group", "aria-label": msg("Digits") },
    digits("123"),
    key(h(Icon, { path: ERASE }), text.slice(0, -1), msg("Erase")),
    digits("456"),
    key("+", text.endsWith("+") ? text : `${text}+`, msg("Plus")),
    digits("789"),
    key("±", text.startsWith("-") ? text.slice(1) : `-${text}`, msg("Minus")),
    digits("0"),
  );
}
