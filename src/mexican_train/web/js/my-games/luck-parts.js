// A game's result as luck, skill and what is left over, and the sentence that says so.

import { msg, plural } from "../words/words.js";

/** @typedef {{lead: number, luck: number, skill: number, rest: number}} Parts In whole points. Above zero is good. */

/** For each seat. The three parts add up to the lead. @param {import("../kept/games.js").KeptGame} game @returns {Parts[]} */
export const partsOf = ({ totals, accounts }) =>
  totals.map((total, seat) => {
    const others = (totals.reduce((sum, each) => sum + each) - total) / (totals.length - 1);
    /** @param {"luck" | "skill"} key */
    const whole = (key) => Math.round(accounts.reduce((sum, round) => sum + round[key][seat], 0));
    const [lead, luck, skill] = [Math.round(others - total), whole("luck"), whole("skill")];
    return { lead, luck, skill, rest: lead - luck - skill };
  });

/** @param {Parts} parts */
export function ownSentence({ luck, skill }) {
  const [count, values] = [Math.abs(luck), { choices: Math.abs(skill) }];
  const [isLucky, isSkilled] = [luck >= 0, skill >= 0];
  if (isLucky && isSkilled)
    return plural(
      "Compared with the others, the deals and draws saved you {count} point, and your choices saved you {choices}.",
      "Compared with the others, the deals and draws saved you {count} points, and your choices saved you {choices}.",
      count,
      values,
    );
  if (isLucky)
    return plural(
      "Compared with the others, the deals and draws saved you {count} point, but your choices cost you {choices}.",
      "Compared with the others, the deals and draws saved you {count} points, but your choices cost you {choices}.",
      count,
      values,
    );
  if (isSkilled)
    return plural(
      "Compared with the others, the deals and draws cost you {count} point, but your choices saved you {choices}.",
      "Compared with the others, the deals and draws cost you {count} points, but your choices saved you {choices}.",
      count,
      values,
    );
  return plural(
    "Compared with the others, the deals and draws cost you {count} point, and your choices cost you {choices}.",
    "Compared with the others, the deals and draws cost you {count} points, and your choices cost you {choices}.",
    count,
    values,
  );
}

/** For a device that several people share. @param {Parts[]} parts @param {string[]} names */
export function sharedSentence(parts, names) {
  /** @param {"luck" | "skill"} key */
  const best = (key) => names[parts.findIndex((one) => parts.every((other) => one[key] >= other[key]))];
  return msg("The deals and draws were kindest to {lucky}, and the best choices were made by {skilled}.", {
    lucky: best("luck"),
    skilled: best("skill"),
  });
}
