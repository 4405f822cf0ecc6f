// The named sets of rules that this browser keeps, latest first.

import { kept } from "../kept/storage.js";
import { isSameChoice } from "./asking.js";

/** @import { RulesChoice } from "../protocol.js" */
/** @typedef {{name: string, choice: RulesChoice}} RuleSet */

const box = kept("rule-sets", 1, /** @type {RuleSet[]} */ ([]));

export const keptSets = () =>
  box.read().filter((set) => typeof set?.name === "string" && set.choice?.preset && set.choice.switches);

/** @param {string} name */
const others = (name) => keptSets().filter((set) => set.name !== name);

/** It replaces any set of that name. @param {RuleSet} set */
export const keepSet = (set) => box.write([set, ...others(set.name)]);

/** @param {string} name */
export const forgetSet = (name) => box.write(others(name));

/** @param {RulesChoice} choice */
export const keptName = (choice) => keptSets().find((set) => isSameChoice(set.choice, choice))?.name;
