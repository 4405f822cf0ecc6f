// What the rules can start from: a kept set, a preset, or answers that were set aside.

import { h, useId, useState } from "../../vendor/preact.js";
import { msg, plural } from "../words/words.js";
import { isSameChoice } from "./asking.js";
import { Option } from "./option.js";
import { answersSetAside, keptSet, keptSets, setAside } from "./sets.js";

/** @import { RulesChoice } from "../protocol.js" */
/** @import { Offer } from "./asking.js" */
/** @import { Choosing } from "./form.js" */
/** @import { RuleSet } from "./sets.js" */

/** @param {RuleSet} set */
const keptNote = ({ players }) =>
  players
    ? plural("Kept on this device, for {count} player.", "Kept on this device, for {count} players.", players)
    : msg("Kept on this device.");

/** @param {Choosing & {presets: Offer[]}} props */
export function StartingPoints({ presets, choice, onChange }) {
  const group = useId();
  const [lastName, setLastName] = useState("");
  const chosenSet = keptSet(choice, lastName);
  const earlier = answersSetAside();
  const isEarlier = earlier.some((other) => isSameChoice(other, choice));

  /** @param {RulesChoice} next @param {RuleSet} [set] */
  function startFrom(next, set) {
    setAside(choice);
    setLastName(set?.name ?? "");
    onChange(next, set);
  }

  /** @param {RulesChoice} answers */
  function changesIn({ preset, switches }) {
    const rules = presets.find((offer) => offer.leads_to.preset === preset)?.label ?? preset;
    // Translators: {rules} is the name of a preset, such as Classic.
    return plural(
      "{rules}, with {count} change.",
      "{rules}, with {count} changes.",
      Object.keys(switches).length,
      { rules },
    );
  }

  return h(
    "fieldset",
    null,
    h("legend", null, h("h3", null, msg("Start from"))),
    h(
      "div",
      { class: "rule-presets" },
      keptSets().map((set) =>
        h(Option, {
          group,
          label: set.name,
          note: keptNote(set),
          isChosen: set.name === chosenSet?.name,
          onChoose: () => startFrom(set.choice, set),
        }),
      ),
      presets.map(({ label, rule, obstacle, leads_to }) =>
        h(Option, {
          group,
          label,
          note: obstacle ?? rule,
          isChosen: !chosenSet && !isEarlier && leads_to.preset === choice.preset,
          isBarred: obstacle !== null,
          onChoose: () => startFrom(leads_to),
        }),
      ),
      // Last, so that nothing moves under the finger that has just made one appear.
      earlier.map((answers) =>
        h(Option, {
          group,
          label: msg("Your earlier answers"),
          note: changesIn(answers),
          isChosen: isSameChoice(answers, choice),
          onChoose: () => startFrom(answers),
        }),
      ),
    ),
  );
}
