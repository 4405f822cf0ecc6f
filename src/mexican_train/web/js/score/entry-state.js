// Writing down a round, as a pure state machine: step(entry, event, sheet) gives the next entry and any edit.

import { msg } from "../words/words.js";
import { written } from "./format.js";
import { missing, worthOf } from "./rounds.js";

/** @import { Row, Score, ScoreEdit, Sheet } from "./shapes.js" */

const MOST_LIKELY = 400;

/**
 * @typedef {"type" | "tiles"} Way
 * @typedef {object} Entry
 * @property {string} round
 * @property {number} seat
 * @property {Way} way Which keys are shown.
 * @property {Way | null} source Which keys were used last: what they hold is what gets written.
 * @property {string} typed
 * @property {string[]} tiles
 * @property {number | null} half The first number of a tile, while its second is awaited.
 * @property {string} question Why the last try to go on did not.
 */

/**
 * @typedef {{type: "typed", text: string} | {type: "tiles", tiles: string[]} | {type: "way", way: Way}
 *   | {type: "half", half: number | null} | {type: "seat", seat: number}
 *   | {type: "next" | "went_out" | "sat_out" | "rub_out"}} EntryEvent
 */

/** "12+9" is 21. Null if the text is anything but a whole number, or a sum of them. @param {string} text */
export function sumOf(text) {
  const plain = text.normalize("NFKC").replace("−", "-").trim();
  if (!/^(-\d{1,3}|\d{1,4}( *\+ *\d{1,4})*)$/.test(plain)) return null;
  return plain.split("+").reduce((sum, part) => sum + Number(part), 0);
}

/** @param {Sheet} sheet @param {string} round */
const rowOf = (sheet, round) => /** @type {Row} */ (sheet.rows.find(({ key }) => key === round));

/** A hand that was tapped in comes back with its tiles.
 * @param {Sheet} sheet @param {string} round @param {number} seat @param {Way} way @returns {Entry} */
export function opened(sheet, round, seat, way) {
  const tiles = rowOf(sheet, round).hands[seat];
  return { round, seat, way, source: null, typed: "", tiles, half: null, question: "" };
}

/** The score that going on would write. @param {Entry} entry @param {Sheet} sheet */
export function entered({ source, typed, tiles }, sheet) {
  if (source === "tiles") return tiles.length ? worthOf(tiles, sheet) : null;
  return sumOf(typed);
}

/** The next seat that has no score, if any. @param {Entry} entry @param {Sheet} sheet */
export function followingSeat({ round, seat }, sheet) {
  const others = missing(sheet, rowOf(sheet, round)).filter((other) => other !== seat);
  return others.find((other) => other > seat) ?? others.at(0);
}

/** What cannot be written as it stands. @param {Entry} entry */
function fault({ source, typed, half }) {
  if (half !== null) return msg("{half} and what? Tap the other half of that tile, or erase it.", { half });
  if (source === "type" && sumOf(typed) === null)
    return msg("“{typed}” is not a score. Type a whole number, or a sum such as 12+9.", { typed });
  return "";
}

/** What can be written, but looks like a slip. @param {Entry} entry @param {Sheet} sheet */
function doubt({ source, typed }, sheet) {
  const score = source === "type" ? (sumOf(typed) ?? 0) : 0;
  const values = { score: written(score) };
  if (score > MOST_LIKELY)
    return msg("{score} is a lot for one hand. Change it, or go on again to keep it.", values);
  if (score < 0 && score !== sheet.worth.out)
    return msg("{score} is less than nothing. Change it, or go on again to keep it.", values);
  return "";
}

/** @param {Entry} entry @param {EntryEvent} event @param {Sheet} sheet @returns {{entry: Entry | null, edit?: ScoreEdit}} */
export function step(entry, event, sheet) {
  const { round, seat, way, source, tiles } = entry;
  const over = rowOf(sheet, round).cells[seat];
  const score = entered(entry, sheet);

  /** @param {Partial<Entry>} changes */
  const staying = (changes) => ({ entry: { ...entry, question: "", ...changes } });
  /** @param {number | undefined} to @param {ScoreEdit} [edit] */
  const moving = (to, edit) => ({ entry: to === undefined ? null : opened(sheet, round, to, way), edit });
  /** @param {Score} score @returns {ScoreEdit} */
  const scoring = (score) => ({ type: "score", round, seat, score, over });
  /** @param {string[]} tiles @returns {ScoreEdit} */
  const counting = (tiles) => ({ type: "tiles", round, seat, tiles, over });

  /** @param {number | undefined} to */
  function goingOn(to) {
    const question = fault(entry) || doubt(entry, sheet);
    if (fault(entry) || (question && question !== entry.question)) return staying({ question });
    if (score === null) return moving(to);
    return moving(to, source === "tiles" ? counting(tiles) : scoring(score));
  }

  switch (event.type) {
    case "typed": {
      // A plus with nothing before it adds to the score that is there.
      const typed = event.text === "+" && typeof over === "number" && !entry.typed ? `${over}+` : event.text;
      return staying({ typed, source: typed.trim() ? "type" : null });
    }
    case "tiles":
      return staying({
        tiles: event.tiles,
        source: "tiles",
        typed: event.tiles.length ? `${worthOf(event.tiles, sheet)}` : "",
      });
    case "half":
      return event.half === entry.half ? { entry } : staying({ half: event.half });
    case "way":
      return staying({ way: event.way, half: null });
    case "seat":
      return event.seat === seat ? { entry } : goingOn(event.seat);
    case "next":
      // Passing a player over takes a tap on another's name, so that a second Next can never do it.
      if (score === null && !fault(entry) && (over === null || source))
        return staying({
          question: msg("{name} has no score yet. Enter one, or tap another name to come back later.", {
            name: sheet.players[seat].name,
          }),
        });
      return goingOn(followingSeat(entry, sheet));
    case "went_out":
      return moving(followingSeat(entry, sheet), counting([]));
    case "sat_out":
      return moving(followingSeat(entry, sheet), scoring("-"));
    case "rub_out":
      return { entry: { ...opened(sheet, round, seat, way), tiles: [] }, edit: scoring(null) };
  }
}
