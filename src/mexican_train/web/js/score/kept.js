// What this browser keeps besides tokens: above all, the scores that the server does not have yet.

import { kept } from "../kept/storage.js";
import { sheetTokens } from "../kept/tokens.js";

/** @import { Unsent } from "./shapes.js" */

const unsent = kept("unsent-scores", 1, /** @type {Record<string, Unsent[]>} */ ({}));

/** @param {string} id */
export function forgetSheet(id) {
  sheetTokens.keep(id, null);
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
