// What a sheet would be under some rules, as the service works it out, and the fields that change it.

import { h } from "../../vendor/preact.js";
import { QuestionField } from "../house-rules/question.js";
import { ask } from "../net/service.js";
import { useAnswer } from "../ui/answer.js";
import { TextField } from "../ui/fields.js";
import { msg } from "../words/words.js";

/** @import { Blank, RulesAsked, Switches } from "./shapes.js" */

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

/** @param {{title: string, onTitle: (title: string) => void}} props */
export const TitleField = ({ title, onTitle }) =>
  h(TextField, { label: msg("Title, if you like"), value: title, onText: onTitle, maxLength: 80 });

/** Nothing until the service has first answered.
 * @param {{blank: Blank | null, rules: Switches, onChange: (changed: Switches) => void}} props */
export const RuleFields = ({ blank, rules, onChange }) =>
  blank?.questions.map(({ name, text, answers }) =>
    h(QuestionField, {
      text,
      isList: true,
      answers,
      chosen: answers.find(({ value }) => value === (rules[name] ?? null)),
      onChoose: ({ value }) => onChange({ [name]: value }),
    }),
  );
