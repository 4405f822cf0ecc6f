// A file's totals, beside the way that it was read.

import { h } from "../../../vendor/preact.js";
import { Segmented, Select } from "../../ui/fields.js";
import { msg, plural } from "../../words/words.js";
import { answerOf, codePages, nameOf } from "./choices.js";
import { PlanTable } from "./plan-table.js";

/** @import { Choices, Plan, Reading } from "./shapes.js" */
/** @typedef {(key: string, value: string) => void} OnChoose */

/** At the top, so that a phone shows a question with its answers. @param {HTMLElement | null} element */
const focus = (element) => (element?.focus(), element?.scrollIntoView());

/** @param {Reading} reading */
function Totals({ players = [], rounds = 0, warnings = [] }) {
  const last = players.length + 1;
  const ranked = [...players].sort((a, b) => (a.place ?? last) - (b.place ?? last));
  return [
    h(
      "table",
      { class: "importing-totals" },
      h("caption", null, plural("Totals after {count} round", "Totals after {count} rounds", rounds)),
      h(
        "tbody",
        null,
        ranked.map(({ name, total, place }) =>
          h(
            "tr",
            { class: place === 1 ? "is-first" : "" },
            h("td", null, place),
            h("th", { scope: "row", dir: "auto" }, name),
            h("td", null, total),
          ),
        ),
      ),
    ),
    warnings.length > 0 &&
      h(
        "ul",
        { class: "notice", "aria-label": msg("Please check") },
        warnings.map((warning) => h("li", null, warning)),
      ),
  ];
}

/** @param {Reading & {onChoose: OnChoose}} props */
const Question = ({ problem, question = "", answers = [], onChoose }) =>
  h(
    "div",
    { class: "stack" },
    h("p", { class: answers.length ? "notice" : "problem", role: "alert" }, problem),
    answers.length > 0 &&
      h(
        "div",
        { class: "row", role: "group", "aria-label": msg("Read it as") },
        answers.map((answer) =>
          h(
            "button",
            { key: question + answer, onClick: () => onChoose(question, answer) },
            question === "worksheet" ? answer : answerOf(answer, answers),
          ),
        ),
      ),
  );

/** Which line has the names. @param {Plan & {onChoose: OnChoose}} props */
const NamesLine = ({ lines, onChoose }) =>
  h(Select, {
    label: nameOf("names"),
    value: lines.find(({ part }) => part === "names")?.address,
    options: lines.map(({ address, cells }) => [
      address,
      `${address}: ${cells.filter(Boolean).join(", ").slice(0, 40)}`,
    ]),
    onChoose: (address) => onChoose(address, "names"),
  });

/** @param {{reading: Reading, choices: Choices, worksheets: string[], onChoose: OnChoose}} props */
function Options({ reading: { plan, code_page, question }, choices, worksheets, onChoose }) {
  /** @param {import("preact").FunctionComponent<Parameters<typeof Select>[0]>} kind
   * @param {string} key @param {string} label @param {unknown} value @param {string[][]} options */
  const field = (kind, key, label, value, options) =>
    h(kind, { label, value, options, onChoose: (chosen) => onChoose(key, chosen) });
  /** @param {string[]} values */
  const named = (...values) => values.map((value) => [value, nameOf(value)]);
  const encoding = choices.encoding ?? code_page ?? (question === "encoding" ? "utf-8" : null);
  const layout = plan?.layout ?? choices.layout;
  const titles = worksheets.map((title) => [title, title]);
  const layouts = named("columns", "rows", ...(layout === "list" ? ["list"] : []));
  return [
    choices.worksheet && field(Select, "worksheet", msg("Worksheet"), choices.worksheet, titles),
    encoding &&
      field(Select, "encoding", msg("If names look wrong, try other letters"), encoding, codePages()),
    plan?.dash &&
      question !== "dash" &&
      field(Segmented, "dash", msg("A dash means"), plan.dash, named("absent", "out")),
    plan &&
      question !== "cells" &&
      field(Segmented, "cells", msg("The numbers are"), plan.cells, named("scores", "running")),
    layout && field(Segmented, "layout", msg("The names in the file are"), layout, layouts),
    plan && layout !== "list" && h(NamesLine, { ...plan, onChoose }),
  ];
}

/**
 * @param {Parameters<typeof Options>[0] & {name: string, isBusy: boolean, onConfirm: () => void, onUndo?: () => void}} props
 */
export function Preview({ name, isBusy, onConfirm, onUndo, ...options }) {
  const { reading, onChoose } = options;
  return h(
    "div",
    { class: "importing-preview", "aria-busy": isBusy },
    h(
      "div",
      { class: "stack" },
      h("h3", { ref: focus, tabindex: -1, dir: "auto" }, name),
      h(
        "div",
        { class: "stack", "aria-live": "polite" },
        reading.players ? h(Totals, reading) : h(Question, { ...reading, onChoose }),
      ),
      reading.players &&
        h("button", { class: "primary big", disabled: isBusy, onClick: onConfirm }, msg("Use these scores")),
      onUndo && h("button", { class: "quiet", onClick: onUndo }, msg("Undo")),
    ),
    h(
      "div",
      { class: "stack" },
      reading.plan && h(PlanTable, { plan: reading.plan, onChoose }),
      h(Options, options),
    ),
  );
}
