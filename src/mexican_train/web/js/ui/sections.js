// The parts that a page is divided into: cards with a heading, and what is a tap away.

import { h } from "../../vendor/preact.js";

/** @typedef {import("preact").ComponentChildren} Children */

/** @param {string} title @param {Children[]} children */
export const card = (title, ...children) =>
  h("section", { class: "card stack" }, h("h2", null, title), children);

/** @param {Children} summary @param {{class?: string, open?: boolean} | null} props @param {Children[]} children */
export const folded = (summary, props, ...children) =>
  h("details", props, h("summary", null, summary), h("div", { class: "stack" }, children));
