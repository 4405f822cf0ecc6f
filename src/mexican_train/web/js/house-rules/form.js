// Choosing rules: kept sets and presets first, then plain questions.

import { h, useState } from "../../vendor/preact.js";
import { button } from "../ui/buttons.js";
import { Dialog } from "../ui/dialog.js";
import { addStyles } from "../ui/page.js";
import { msg } from "../words/words.js";
import { CLASSIC, isSameChoice, useForm, useSheet } from "./asking.js";
import { QuestionField } from "./question.js";
import { setAside } from "./sets.js";
import { StartingPoints } from "./starting-points.js";
import { Length, Remedy, Unanswered } from "./summary.js";

/** @import { Offer, Question } from "./asking.js" */
/** @import { RulesChoice } from "../protocol.js" */
/** @import { RuleSet } from "./sets.js" */
/** @typedef {(choice: RulesChoice, set?: RuleSet) => void} OnChoice With the kept set, if one was tapped. */
/** @typedef {{choice: RulesChoice, onChange: OnChoice}} Choosing */

addStyles("static/css/rule-sheet.css");

/** @param {Choosing & {question: Question}} props */
function Asked({ question: { name, text, is_number, answers }, choice, onChange }) {
  // The form may be an answer behind the player's taps, so only this question's part is taken from it.
  /** @param {Offer} answer */
  function choose({ leads_to }) {
    const { [name]: _, ...switches } = choice.switches;
    if (name in leads_to.switches) switches[name] = leads_to.switches[name];
    onChange({ preset: choice.preset, switches });
  }
  const chosen =
    answers.find((answer) => answer.leads_to.switches[name] === choice.switches[name]) ??
    answers.find((answer) => answer.is_chosen);
  return h(QuestionField, { text, isList: is_number, answers, chosen, onChoose: choose });
}

/** While the choice `isPlayable` for this many, no answer can make it otherwise. @param {Choosing & {players: number, isPlayable: boolean}} props */
export function RulesForm({ choice, players, isPlayable, onChange }) {
  const asked = useForm(choice, players);
  /** @param {RulesChoice} next */
  const replace = (next) => (setAside(choice), onChange(next));
  const reset = button(msg("Use the classic rules"), () => replace(CLASSIC));
  if (!asked.answer) return h("div", { class: "stack" }, h(Unanswered, { asked }), asked.problem && reset);
  const { presets, questions } = asked.answer;
  /** @param {Question} question */
  const ask = (question) => h(Asked, { key: question.name, question, choice, onChange });
  const changes = Object.keys(choice.switches).length;
  const undo = () => replace({ preset: choice.preset, switches: {} });
  return h(
    "div",
    { class: "rule-form" },
    h(StartingPoints, { presets, choice, onChange }),
    isPlayable && [
      h(
        "div",
        null,
        h("h3", null, msg("Our house rules")),
        h("p", { class: "muted" }, msg("Change only what your table does differently.")),
      ),
      questions.filter((question) => question.is_common).map(ask),
      h(
        "details",
        null,
        h("summary", null, msg("More questions")),
        h("div", { class: "rule-form" }, questions.filter((question) => !question.is_common).map(ask)),
      ),
      changes > 0 && button(msg("Undo all my changes"), undo),
    ],
  );
}

/**
 * Closing it changes nothing, and its answers are set aside so that none is lost to the wrong button.
 * @param {{choice: RulesChoice, players: number, bots: number, onDone: OnChoice}} props
 */
export function RulesDialog({ choice, players, bots, onDone }) {
  const [{ draft, set }, setState] = useState(
    /** @type {{draft: RulesChoice, set?: RuleSet}} */ ({ draft: choice }),
  );
  /** @type {OnChoice} */
  const setDraft = (draft, set) => setState({ draft, set });
  const sheet = useSheet(draft, players, bots).answer;
  const done = () => onDone(draft, set);
  function close() {
    if (!isSameChoice(draft, choice)) setAside(draft);
    onDone(choice);
  }
  return h(
    Dialog,
    { title: msg("Choose the rules"), class: "rule-dialog", onClose: close },
    sheet && h(Remedy, { sheet, onChange: setDraft }),
    h(RulesForm, { choice: draft, players, isPlayable: !sheet?.remedy, onChange: setDraft }),
    h(
      "div",
      { class: "rule-dialog-foot" },
      sheet && h(Length, { sheet }),
      button(msg("Done"), done, { class: "primary" }),
    ),
  );
}
