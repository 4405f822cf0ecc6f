// Choosing rules: kept sets and presets first, then plain questions.

import { h, useId, useState } from "../../vendor/preact.js";
import { Dialog } from "../ui/dialog.js";
import { addStyles } from "../ui/page.js";
import { CLASSIC, isSameChoice, useForm, useSheet } from "./asking.js";
import { keptSets } from "./sets.js";
import { Length, Remedy, Unanswered } from "./summary.js";

/** @import { Offer, Question } from "./asking.js" */
/** @import { RulesChoice } from "../protocol.js" */
/** @typedef {{choice: RulesChoice, onChange: (choice: RulesChoice) => void}} Choosing */

addStyles("static/css/rule-form.css");
addStyles("static/css/rule-sheet.css");

/**
 * @param {{group: string, label: string, note: string, isChosen: boolean, isBarred?: boolean, onChoose: () => void}} props
 */
function Option({ group, label, note, isChosen, isBarred, onChoose }) {
  const id = useId();
  return h(
    "label",
    { class: "rule-option" },
    h("input", {
      type: "radio",
      name: group,
      checked: isChosen,
      disabled: isBarred,
      onChange: onChoose,
      "aria-labelledby": `${id}-label`,
      "aria-describedby": `${id}-note`,
    }),
    h("bdi", { id: `${id}-label` }, label),
    h("small", { id: `${id}-note` }, note),
  );
}

/** @param {Choosing & {question: Question}} props */
function Asking({ question: { name, text, is_number, answers }, choice, onChange }) {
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
  const id = useId();
  if (is_number)
    return h(
      "div",
      { class: "rule-question field" },
      h("label", { for: id }, text),
      h(
        "select",
        {
          id,
          value: chosen?.label,
          "aria-describedby": `${id}-note`,
          onChange: (/** @type {Event} */ event) =>
            choose(answers[/** @type {HTMLSelectElement} */ (event.currentTarget).selectedIndex]),
        },
        answers.map(({ label }) => h("option", { key: label, value: label }, label)),
      ),
      h("small", { id: `${id}-note` }, chosen?.rule),
    );
  return h(
    "fieldset",
    { class: "rule-question" },
    h("legend", null, text),
    answers.map((answer) =>
      h(Option, {
        group: id,
        label: answer.label,
        note: answer.obstacle ?? answer.rule,
        isChosen: answer === chosen,
        isBarred: answer.obstacle !== null,
        onChoose: () => choose(answer),
      }),
    ),
  );
}

/** @param {Choosing & {presets: Offer[]}} props */
function Starts({ presets, choice, onChange }) {
  const group = useId();
  const sets = keptSets();
  const kept = sets.find((set) => isSameChoice(set.choice, choice));
  return h(
    "fieldset",
    null,
    h("legend", null, h("h3", null, "Start from")),
    h(
      "div",
      { class: "rule-presets" },
      sets.map((set) =>
        h(Option, {
          group,
          label: set.name,
          note: "Kept on this device.",
          isChosen: set === kept,
          onChoose: () => onChange(set.choice),
        }),
      ),
      presets.map(({ label, rule, obstacle, leads_to }) =>
        h(Option, {
          group,
          label,
          note: obstacle ?? rule,
          isChosen: !kept && leads_to.preset === choice.preset,
          isBarred: obstacle !== null,
          onChoose: () => onChange(leads_to),
        }),
      ),
    ),
  );
}

/** While the choice `isPlayable` for this many, no answer can make it otherwise. @param {Choosing & {players: number, isPlayable: boolean}} props */
export function RulesForm({ choice, players, isPlayable, onChange }) {
  const asked = useForm(choice, players);
  const reset = h("button", { type: "button", onClick: () => onChange(CLASSIC) }, "Use the classic rules");
  if (!asked.answer) return h("div", { class: "stack" }, h(Unanswered, { asked }), asked.problem && reset);
  const { presets, questions } = asked.answer;
  /** @param {Question} question */
  const ask = (question) => h(Asking, { key: question.name, question, choice, onChange });
  const changes = Object.keys(choice.switches).length;
  const undo = () => onChange({ preset: choice.preset, switches: {} });
  return h(
    "div",
    { class: "rule-form" },
    h(Starts, { presets, choice, onChange }),
    isPlayable && [
      h(
        "div",
        null,
        h("h3", null, "Our house rules"),
        h("p", { class: "muted" }, "Change only what your table does differently."),
      ),
      questions.filter((question) => question.is_common).map(ask),
      h(
        "details",
        null,
        h("summary", null, "More questions"),
        h("div", { class: "rule-form" }, questions.filter((question) => !question.is_common).map(ask)),
      ),
      changes > 0 && h("button", { type: "button", onClick: undo }, "Undo all my changes"),
    ],
  );
}

/**
 * However it is closed, the answers count: nobody should lose twenty of them to the wrong button.
 * @param {{choice: RulesChoice, players: number, bots: number, onDone: (choice: RulesChoice) => void}} props
 */
export function RulesDialog({ choice, players, bots, onDone }) {
  const [draft, setDraft] = useState(choice);
  const sheet = useSheet(draft, players, bots).answer;
  const done = () => onDone(draft);
  return h(
    Dialog,
    { title: "Choose the rules", class: "rule-dialog", onClose: done },
    sheet && h(Remedy, { sheet, onChange: setDraft }),
    h(RulesForm, { choice: draft, players, isPlayable: !sheet?.remedy, onChange: setDraft }),
    h(
      "div",
      { class: "rule-dialog-foot" },
      sheet && h(Length, { sheet }),
      h("button", { type: "button", class: "primary", onClick: done }, "Done"),
    ),
  );
}
