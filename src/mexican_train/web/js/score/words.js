// Phrases that several parts of the score pad share.

/** @import { Score } from "./shapes.js" */

/** @param {Score} score */
export const written = (score) => (score === "-" ? "–" : String(score ?? "").replace("-", "−"));

/** @param {number} seconds */
export const dayOf = (seconds) =>
  new Date(seconds * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
