// Scores, engines and dates as they are shown.

import { language, msgIn } from "../words/words.js";

/** @import { Score } from "./shapes.js" */

/** @param {Score} score */
export const written = (score) => (score === "-" ? "–" : String(score ?? "").replace("-", "−"));

/** @param {number} number */
export const doubleOf = (number) => `${number}-${number}`;

/** @param {number} seconds */
export const dayOf = (seconds) =>
  new Date(seconds * 1000).toLocaleDateString(language(), { dateStyle: "medium" });

export const startLabel = () => msgIn("the total that a latecomer begins with", "Start");
