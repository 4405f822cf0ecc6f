// The few rules that a score keeper needs, for a new sheet or an old one.

import { Fragment, h } from "../../vendor/preact.js";
import { Select, TextField } from "../ui/fields.js";

/** @import { SheetRules } from "./shapes.js" */

/** @type {SheetRules} */
export const USUAL_RULES = { double_blank: 0, going_out_bonus: 0, tie_break: "shared", starter: "rotates" };

/** @param {number} from @param {number} to @param {number[]} usual */
const usualFirst = (from, to, usual) => [
  ...new Set([...usual, ...Array.from({ length: to - from + 1 }, (_, at) => from + at)]),
];

/** @param {SheetRules} rules */
export const rulesInWords = ({ highest, double_blank, going_out_bonus, tie_break }) =>
  [
    highest && `Double-${highest} set.`,
    `The 0-0 counts ${double_blank}.`,
    going_out_bonus && `Going out scores −${going_out_bonus}.`,
    "The lowest total wins.",
    tie_break !== "shared" && "A tie goes to the most rounds of zero.",
  ]
    .filter(Boolean)
    .join(" ");

/** @param {{title: string, rules: SheetRules, onTitle: (title: string) => void, onRules: (rules: SheetRules) => void}} props */
export function RuleFields({ title, rules, onTitle, onRules }) {
  /** @param {keyof SheetRules} name @param {string} label @param {[number | string, string][]} options */
  const choice = (name, label, options) =>
    h(Select, {
      label,
      value: rules[name] ?? "",
      options,
      onChoose: (value) => onRules({ ...rules, [name]: value === "" ? undefined : value }),
    });
  /** @type {[number | string, string][]} */
  const sets = usualFirst(6, 18, [6, 9, 12, 15, 18]).map((set) => [set, `Double-${set}: ${set + 1} rounds`]);
  if (!rules.highest) sets.unshift(["", "Double-12 (larger from 9 players)"]);
  return h(
    Fragment,
    null,
    h(TextField, { label: "Title, if you like", value: title, onText: onTitle, maxLength: 80 }),
    choice("highest", "Your set", sets),
    choice(
      "double_blank",
      "The 0-0 counts",
      usualFirst(0, 100, [0, 25, 50]).map((points) => [points, `${points} points`]),
    ),
    choice(
      "going_out_bonus",
      "Going out scores",
      usualFirst(0, 50, [0, 5, 10, 20, 25, 50]).map((bonus) => [bonus, bonus ? `−${bonus}` : "0"]),
    ),
    choice("starter", "Who starts a round", [
      ["rotates", "Each player in turn"],
      ["drawn", "Whoever draws the highest tile"],
      ["engine_holder", "Whoever lays the engine"],
      ["last_winner", "The last round’s winner"],
    ]),
    choice("tie_break", "A tie for the game", [
      ["shared", "Is shared"],
      ["most_zero_rounds", "Goes to the most rounds of zero"],
    ]),
  );
}
