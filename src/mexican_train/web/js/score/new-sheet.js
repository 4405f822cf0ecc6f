// Names in, and the sheet is ready.

import { h, useState } from "../../vendor/preact.js";
import { readLink } from "../house-rules/link.js";
import { keptSets } from "../house-rules/sets.js";
import { Problem, useAction } from "../ui/action.js";
import { button } from "../ui/buttons.js";
import { Select, onSubmit } from "../ui/fields.js";
import { openNew } from "../ui/opening.js";
import { query } from "../ui/page.js";
import { folded } from "../ui/sections.js";
import { allOf, msg, plural } from "../words/words.js";
import { RuleFields, TitleField, useBlank } from "./blank.js";
import { NameFields } from "./name-fields.js";
import { usePaper, printPaper } from "./paper.js";
import { blankOf } from "./paper-layout.js";

/** @import { RulesAsked, Summary } from "./shapes.js" */
/** @typedef {{name: string, choice: {preset: string, switches: RulesAsked["rules"]}}} HouseRules */

const FIRST_FIELDS = 4;
const BLANK_COLUMNS = 8;
const MOST_NAMES_ON_A_BUTTON = 6;

/** @param {{names: string[], title: string} & RulesAsked} fields */
export const startSheet = (fields) => openNew("sheet", "new_sheet", fields);

/** @param {HouseRules | null | undefined} set @returns {RulesAsked} */
const askedFor = (set) => (set ? { preset: set.choice.preset, rules: set.choice.switches } : { rules: {} });

/** @param {{last?: Summary}} props */
export function NewSheet({ last }) {
  const [linked] = useState(() => (query("preset") ? readLink(location.search) : null));
  const [sets] = useState(() => [
    ...(linked ? [linked] : []),
    ...keptSets().filter(({ name }) => name !== linked?.name),
  ]);
  const [set, setSet] = useState(linked ? 0 : -1);
  const [asked, setAsked] = useState(askedFor(linked));
  const [typed, setTyped] = useState(/** @type {string[]} */ ([]));
  const [title, onTitle] = useState(linked?.name ?? "");
  const { act, problem, isBusy } = useAction();
  const names = typed.map((name) => name.trim()).filter(Boolean);
  const players = names.length > 1 ? names.length : (linked?.players ?? BLANK_COLUMNS);
  const { answer, latest: blank, rules, problem: noBlank } = useBlank(players, asked);
  const columns = Array.from({ length: players }, (_, seat) => names[seat] ?? "");
  const paper = answer && blankOf(columns, answer, title);
  usePaper(paper);
  /** @param {RulesAsked["rules"]} changed */
  const onChange = (changed) => setAsked({ ...asked, rules: { ...asked.rules, ...changed } });

  return h(
    "form",
    { class: "card stack", onSubmit: onSubmit(() => act(() => startSheet({ names, title, ...asked }))) },
    h("h2", null, msg("Who is playing?")),
    h("p", { class: "muted" }, msg("In the order that you sit.")),
    h(NameFields, { typed, fewest: linked?.players ?? FIRST_FIELDS, onTyped: setTyped }),
    last &&
      !names.length &&
      button(
        last.players.length > MOST_NAMES_ON_A_BUTTON
          ? plural(
              "The same {count} player as last time",
              "The same {count} players as last time",
              last.players.length,
            )
          : msg("As last time: {names}", { names: allOf(last.players) }),
        () => (setTyped(last.players), set < 0 && setAsked({ rules: last.rules })),
      ),
    sets.length > 0 &&
      h(Select, {
        label: msg("House rules"),
        value: set,
        options: [
          [-1, msg("The usual rules")],
          ...sets.map(({ name }, at) => [at, name || msg("Your rules")]),
        ],
        onChoose: (at) => (setSet(at), setAsked(askedFor(sets[at]))),
      }),
    folded(
      [msg("Set and scoring"), h("small", { class: "muted" }, blank?.rules_in_words.join(" "))],
      { class: "pad-rules" },
      h(TitleField, { title, onTitle }),
      h(RuleFields, { rules, blank, onChange }),
    ),
    h(Problem, { problem: problem || noBlank }),
    h("button", { class: "primary big", disabled: isBusy }, msg("Start the sheet")),
    button(msg("Print a blank sheet"), () => paper && printPaper(paper), {
      class: "quiet",
      disabled: !paper,
    }),
  );
}
