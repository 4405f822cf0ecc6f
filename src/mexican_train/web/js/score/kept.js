// What this browser keeps: its sheets' tokens, latest first, and the scores that the server does not have yet.

import { kept } from "../kept/storage.js";

/** @import { Unsent } from "./shapes.js" */

const sheets = kept("sheets", 1, /** @type {{id: string, token: string}[]} */ ([]));
const unsent = kept("unsent-scores", 1, /** @type {Record<string, Unsent[]>} */ ({}));

export const keptSheets = () => sheets.read().filter((sheet) => sheet?.id && sheet.token);

/** @param {string} id */
const others = (id) => keptSheets().filter((sheet) => sheet.id !== id);

/** @param {string} id */
export const sheetToken = (id) => keptSheets().find((sheet) => sheet.id === id)?.token ?? null;

/** @param {string} id @param {string} token */
export const keepSheet = (id, token) => sheets.write([{ id, token }, ...others(id)]);

/** @param {string} id */
export function forgetSheet(id) {
  sheets.write(others(id));
  keepUnsent(id, []);
}

/** @param {string} id */
export function unsentFor(id) {
  const edits = unsent.read()[id];
  return Array.isArray(edits) ? edits.filter((each) => each?.id && each.edit) : [];
}

/** @param {string} id @param {Unsent[]} edits */
export const keepUnsent = (id, edits) =>
  unsent.write({ ...unsent.read(), [id]: /** @type {Unsent[]} */ (edits.length ? edits : undefined) });

/** An import's warnings wait here for the sheet's page, until they are dismissed. */
export const importWarnings = kept("import-warnings", 1, {
  sheet: "",
  warnings: /** @type {string[]} */ ([]),
});
