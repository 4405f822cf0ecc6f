// useBlank(players, asked) follows what a sheet would be under some rules, as the service works it out.

import { ask } from "../net/service.js";
import { useAnswer } from "../ui/answer.js";

/** @import { Blank, RulesAsked } from "./shapes.js" */

/** `rules` are what a form shows: the latest answer's, and what has been chosen since.
 * @param {number} players @param {RulesAsked} asked */
export function useBlank(players, asked) {
  /** @type {import("../ui/answer.js").Asked<Blank>} */
  const blank = useAnswer(
    (signal) => ask("blank_sheet", { players, ...asked }, { signal }),
    [players, JSON.stringify(asked)],
  );
  return { ...blank, rules: blank.answer?.rules ?? { ...blank.latest?.rules, ...asked.rules } };
}
