// Inputs that several of a club's forms share.

import { h } from "../../vendor/preact.js";

export const LONGEST_NAME = 40;

/** One a line, or with commas between them if there is only one line. @param {string} text */
export const namesIn = (text) =>
  text
    .split(text.trim().includes("\n") ? "\n" : /[,;]/)
    .map((name) => name.trim())
    .filter(Boolean);

/** @param {{label: string, value: string, rows: number, onText: (text: string) => void}} props */
export const NamesField = ({ label, onText, ...area }) =>
  h(
    "label",
    { class: "field" },
    label,
    h("textarea", {
      dir: "auto",
      autocapitalize: "words",
      spellcheck: false,
      onInput: (/** @type {any} */ event) => onText(event.currentTarget.value),
      ...area,
    }),
  );

/** @param {{label: string, accept: string, onFile: (file: File) => Promise<unknown>}} props */
export function FileButton({ label, accept, onFile }) {
  /** @param {Event} event */
  async function onChange(event) {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    if (input.files?.[0]) await onFile(input.files[0]);
    input.value = ""; // So that the same file can be chosen again, once it is mended.
  }
  const input = h("input", { type: "file", class: "unseen", accept, onChange });
  return h("label", { class: "button club-file" }, label, input);
}

/** Options for a Select. @param {number} from @param {number} to */
export const numbers = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => [from + at, from + at]);

/** Null unless it is one whole number, so that nothing is guessed. @param {string} text */
export function totalIn(text) {
  const plain = text.normalize("NFKC").trim().replace(/^[−–]/, "-");
  return /^-?\d{1,6}$/.test(plain) ? Number(plain) : null;
}
