// Names in, and the sheet is ready.

import { h, useState } from "../../vendor/preact.js";
import { sheetTokens } from "../kept/tokens.js";
import { Problem, useAction } from "../ui/action.js";
import { onSubmit } from "../ui/fields.js";
import { api } from "../net/api.js";
import { both } from "../ui/both.js";
import { Locomotive } from "../ui/icons.js";
import { blankOf, keepPaperReady, printPaper } from "./paper.js";
import { MOST_PLAYERS } from "./players.js";
import { RuleFields, USUAL_RULES, rulesInWords } from "./rule-fields.js";

/** @import { SheetRules } from "./shapes.js" */

const FIRST_FIELDS = 4;

/** @param {{sheet: string, token: string}} made */
export function openMade({ sheet, token }) {
  sheetTokens.keep(sheet, token);
  location.assign(`score?id=${sheet}`);
}

/** @param {string[]} names @param {SheetRules} rules @param {string} title */
export const startSheet = async (names, rules, title) =>
  openMade(await api("api/sheets", { body: { names, rules, title } }));

/** Enter goes on to the next name. In an empty field, it starts the sheet. @param {KeyboardEvent} event */
function onKeyDown(event) {
  const input = /** @type {HTMLInputElement} */ (event.currentTarget);
  const next = input.parentElement?.nextElementSibling?.querySelector("input");
  if (event.key !== "Enter" || event.isComposing || !input.value.trim() || !next) return;
  event.preventDefault();
  next.focus();
}

/** @param {{last?: {players: string[], rules: SheetRules}}} props */
export function NewSheet({ last }) {
  const [typed, setTyped] = useState(/** @type {string[]} */ ([]));
  const [title, onTitle] = useState("");
  const [rules, onRules] = useState(USUAL_RULES);
  const { act, problem, isBusy } = useAction();
  const names = typed.map((name) => name.trim()).filter(Boolean);
  // There is always an empty field for one more.
  const count = Math.min(MOST_PLAYERS, Math.max(FIRST_FIELDS, typed.length + (typed.at(-1) ? 1 : 0)));
  /** @param {number} seat @param {string} name */
  const type = (seat, name) =>
    setTyped((old) =>
      Array.from({ length: Math.max(old.length, seat + 1) }, (_, at) =>
        at === seat ? name : (old[at] ?? ""),
      ),
    );
  keepPaperReady(blankOf(names, rules, title));

  return h(
    "form",
    { class: "card stack", onSubmit: onSubmit(() => act(() => startSheet(names, rules, title))) },
    h("h2", null, "Who is playing?"),
    h("p", { class: "muted" }, "In the order that you sit."),
    h(
      "div",
      { class: "pad-names" },
      Array.from({ length: count }, (_, seat) =>
        h(
          "div",
          { key: seat },
          h(Locomotive, { seat }),
          h("input", {
            type: "text",
            dir: "auto",
            "aria-label": `Player ${seat + 1}`,
            placeholder: "Name",
            maxLength: 40,
            autocomplete: "off",
            autocapitalize: "words",
            enterkeyhint: "next",
            value: typed[seat] ?? "",
            onInput: (/** @type {Event} */ event) =>
              type(seat, /** @type {HTMLInputElement} */ (event.currentTarget).value),
            onKeyDown,
          }),
        ),
      ),
    ),
    last &&
      !names.length &&
      h(
        "button",
        { type: "button", onClick: () => (setTyped(last.players), onRules(last.rules)) },
        last.players.length > 6
          ? `The same ${last.players.length} players as last time`
          : `As last time: ${both(last.players)}`,
      ),
    h(
      "details",
      { class: "pad-rules" },
      h("summary", null, "Set and scoring", h("small", { class: "muted" }, rulesInWords(rules))),
      h("div", { class: "stack" }, h(RuleFields, { title, rules, onTitle, onRules })),
    ),
    h(Problem, { problem }),
    h("button", { class: "primary big", disabled: isBusy }, "Start the sheet"),
    h(
      "button",
      { type: "button", class: "quiet", onClick: () => printPaper(blankOf(names, rules, title)) },
      "Print a blank sheet",
    ),
  );
}
