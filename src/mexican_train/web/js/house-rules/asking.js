// What the server says about a choice of rules. The page knows no switch by name.

import { useEffect, useState } from "../../vendor/preact.js";
import { api, reasonOf } from "../net/api.js";

/** @import { RulesChoice } from "../protocol.js" */

/**
 * @typedef {{caption: string, tiles: string[], toes: string[], is_train: boolean, has_marker: boolean}} Picture
 * @typedef {{title: string, lines: {text: string, is_house_rule: boolean}[], picture: Picture | null}} Section
 * @typedef {{label: string, rule: string, is_chosen: boolean, leads_to: RulesChoice, obstacle: string | null}} Offer
 * @typedef {{name: string, text: string, is_common: boolean, is_number: boolean, answers: Offer[]}} Question
 * @typedef {{presets: Offer[], questions: Question[]}} Form
 */

/**
 * @typedef {object} Sheet
 * @property {string} title
 * @property {{reason: string, changes: string[], leads_to: RulesChoice} | null} remedy
 * @property {{name: string, topic: string, rule: string}[]} differences
 * @property {string} length
 * @property {Section[]} sections
 * @property {string} site The first page's address, as other devices would reach it.
 * @property {boolean} is_reachable
 */

/**
 * The last answer stays while the next is on its way, so that the page does not jump.
 * @template T
 * @typedef {{answer: T | null, problem: string, retry: () => void}} Asked
 */

/** @type {RulesChoice} */
export const CLASSIC = { preset: "classic", switches: {} };

/** @param {string} path @param {object} body @returns {Asked<any>} */
function useAnswer(path, body) {
  const question = JSON.stringify(body);
  const [last, setLast] = useState({ answer: null, problem: "" });
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let isWanted = true;
    api(path, { body }).then(
      (answer) => isWanted && setLast({ answer, problem: "" }),
      (error) => isWanted && setLast({ answer: null, problem: reasonOf(error) }),
    );
    return () => void (isWanted = false);
  }, [question, tries]);
  return { ...last, retry: () => setTries(tries + 1) };
}

/** @param {RulesChoice} choice @param {number} players @returns {Asked<Sheet>} */
export const useSheet = (choice, players, bots = 0) =>
  useAnswer("api/rules/sheet", { ...choice, players, bots });

/** @param {RulesChoice} choice @param {number} players @returns {Asked<Form>} */
export const useForm = (choice, players) => useAnswer("api/rules/form", { ...choice, players });

/** @param {RulesChoice} one @param {RulesChoice} other */
export function isSameChoice(one, other) {
  const names = Object.keys({ ...one.switches, ...other.switches });
  return one.preset === other.preset && names.every((name) => one.switches[name] === other.switches[name]);
}
