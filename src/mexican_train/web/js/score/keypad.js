// Big keys of our own: a phone's keyboard would cover the names, and has no minus on some phones.

import { h } from "../../vendor/preact.js";
import { Icon } from "../ui/icons.js";
import { ERASE } from "../ui/tile-pad.js";

/** What is left of typed or pasted text, or null if it is no score. @param {string} text */
export const asDraft = (text) =>
  /^(-\d{0,3}|\d{0,4})$/.test(text) ? text.replace(/^(-?)0+(?=\d)/, "$1") : null;

/** @param {{draft: string, onDraft: (draft: string) => void}} props */
export function Keypad({ draft, onDraft }) {
  /** @param {import("preact").ComponentChild} face @param {string} after @param {string} [name] */
  const key = (face, after, name) =>
    h(
      "button",
      {
        type: "button",
        class: name ? "is-aside" : "",
        "aria-label": name,
        // The field keeps the focus, so that keys and a keyboard can be mixed.
        onMouseDown: (/** @type {Event} */ event) => event.preventDefault(),
        onClick: () => onDraft(asDraft(after) ?? draft),
      },
      face,
    );
  return h(
    "div",
    { class: "pad-keys", role: "group", "aria-label": "Digits" },
    [..."123456789"].map((digit) => key(digit, draft + digit)),
    key("±", draft.startsWith("-") ? draft.slice(1) : `-${draft}`, "Minus"),
    key("0", `${draft}0`),
    key(h(Icon, { path: ERASE }), draft.slice(0, -1), "Erase"),
  );
}
