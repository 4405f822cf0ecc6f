// The rules that this browser keeps, latest first: named sets, and answers that a tap would have thrown away.

import { kept } from "../kept/storage.js";
import { isSameChoice } from "./asking.js";

/** @import { RulesChoice } from "../protocol.js" */
/** The first release kept no `players`. @typedef {{name: string, choice: RulesChoice, players?: number}} RuleSet */

const MOST_SET_ASIDE = 3;

const sets = kept("rule-sets", 1, /** @type {RuleSet[]} */ ([]));
const aside = kept("rules-set-aside", 1, /** @type {RulesChoice[]} */ ([]));

/** @param {RulesChoice | undefined} choice */
const isWhole = (choice) => choice?.preset && choice.switches;

export const keptSets = () =>
  sets.read().filter((set) => typeof set?.name === "string" && isWhole(set.choice));

/** @param {string} name */
const others = (name) => keptSets().filter((set) => set.name !== name);

/** It replaces any set of that name. @param {RuleSet} set */
export const keepSet = (set) => sets.write([set, ...others(set.name)]);

/** @param {string} name */
export const forgetSet = (name) => sets.write(others(name));

/**
 * The set with these rules. Of several, it is the one of that name, or else the latest.
 * @param {RulesChoice} choice @param {string} [name]
 */
export function keptSet(choice, name) {
  const same = keptSets().filter((set) => isSameChoice(set.choice, choice));
  return same.find((set) => set.name === name) ?? same.at(0);
}

/** @param {RulesChoice} choice */
export const keptName = (choice) => keptSet(choice)?.name;

export const answersSetAside = () => aside.read().filter((choice) => isWhole(choice) && !keptSet(choice));

/** Call it before replacing a choice. One that a single tap brings back needs no keeping. @param {RulesChoice} choice */
export function setAside(choice) {
  const earlier = answersSetAside();
  const isAtHand = keptSet(choice) || earlier.some((other) => isSameChoice(other, choice));
  if (Object.keys(choice.switches).length && !isAtHand)
    aside.write([choice, ...earlier].slice(0, MOST_SET_ASIDE));
}
