// useBlank(players, asked) follows what a sheet would be under some rules, as the service works it out.

import { useEffect, useState } from "../../vendor/preact.js";
import { reasonOf } from "../net/api.js";
import { ask } from "../net/service.js";

/** @import { Blank, RulesAsked } from "./shapes.js" */

/** `blank` is the latest answer, and `isCurrent` says whether it is to this question.
 * @param {number} players @param {RulesAsked} asked */
export function useBlank(players, asked) {
  const question = JSON.stringify([players, asked]);
  const [last, setLast] = useState({ question: "", blank: /** @type {Blank | null} */ (null), problem: "" });
  useEffect(() => {
    let isWanted = true;
    ask("blank_sheet", { players, ...asked }).then(
      (blank) => isWanted && setLast({ question, blank, problem: "" }),
      (error) => isWanted && setLast((old) => ({ ...old, problem: reasonOf(error) })),
    );
    return () => void (isWanted = false);
  }, [question]);
  const isCurrent = last.question === question;
  const rules = { ...last.blank?.rules, ...(!isCurrent && asked.rules) };
  return { blank: last.blank, rules, isCurrent, problem: isCurrent ? "" : last.problem };
}
