// The scores that this browser has written and the service does not have yet.

import { kept } from "../kept/storage.js";

/** @import { Unsent } from "./shapes.js" */

const unsent = kept("unsent-scores", 1, /** @type {Record<string, Unsent[]>} */ ({}));

/** Version 0.1.0 named a numbered round "Round 14", where its key is "14". @param {Unsent} each @returns {Unsent} */
const upgraded = ({ id, edit }) => ({
  id,
  edit: "round" in edit ? { ...edit, round: String(edit.round).replace("Round ", "") } : edit,
});

/** @param {string} id */
export function unsentFor(id) {
  const edits = unsent.read()[id];
  return Array.isArray(edits) ? edits.filter((each) => each?.id && each.edit?.type).map(upgraded) : [];
}

/** @param {string} id @param {Unsent[]} edits */
export const keepUnsent = (id, edits) =>
  unsent.write({ ...unsent.read(), [id]: /** @type {Unsent[]} */ (edits.length ? edits : undefined) });

/** The ids of the sheets that were started from a club's code, and so have to be handed in. */
export const startedByCode = kept("started-by-code", 1, /** @type {string[]} */ ([]));
