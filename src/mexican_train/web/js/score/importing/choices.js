// The corrections that a person can make to the way a file is read, and their names.

import { msg } from "../../words/words.js";

/** @import { Choices } from "./shapes.js" */

/**
 * Another worksheet, layout or line of names changes what every row and column is, so the choices that were
 * made for those are dropped.
 * @param {Choices} choices @param {string} key @param {string} value @returns {Choices}
 */
export function withChoice(choices, key, value) {
  const kept =
    { worksheet: [], layout: ["worksheet", "encoding"] }[key] ??
    (value === "names" ? ["worksheet", "encoding", "layout"] : Object.keys(choices));
  return {
    ...Object.fromEntries(Object.entries(choices).filter(([old]) => kept.includes(old))),
    [key]: value,
  };
}

/** @param {string} value a part, or the value of an option */
export const nameOf = (value) =>
  ({
    // Translators: these say what a column or a row of an imported spreadsheet holds.
    player: msg("Player"),
    labels: msg("Round names"),
    starter: msg("Starter"),
    names: msg("Names"),
    round: msg("Round"),
    start: msg("Starting total"),
    left: msg("Left early"),
    winner: msg("Winner"),
    total: msg("Total"),
    ignored: msg("Left out"),
    columns: msg("Along the top"),
    rows: msg("Down the side"),
    list: msg("In a list"),
    scores: msg("Each round's score"),
    running: msg("Running totals"),
    absent: msg("Sat out"),
    out: msg("Went out"),
  })[value] ?? value;

/** As a button under a question. @param {string} value @param {string[]} answers */
export const answerOf = (value, answers) =>
  ({
    ignored: msg("Leave out"),
    player: answers.includes("absent") ? msg("Played those rounds") : msg("Count as a player"),
    round: msg("Count as a round"),
    absent: msg("Missed those rounds"),
    // Translators: these three answer what the rounds that a player missed should count.
    highest: msg("Each round’s highest score"),
    unplaced: msg("That player cannot win"),
    nothing: msg("No points, so that player may win"),
  })[value] ?? nameOf(value);

/** Each is [name, label]. */
export const codePages = () => [
  // Translators: these are kinds of alphabet in which an old text file may have been saved.
  ["cp1252", msg("Western European")],
  ["mac_roman", msg("Western European (Mac)")],
  ["cp850", msg("Western European (DOS)")],
  ["cp1250", msg("Central European")],
  ...[
    ["cp1254", "Türkçe"],
    ["cp1251", "Кириллица"],
    ["cp1253", "Ελληνικά"],
    ["cp1255", "עברית"],
    ["cp1256", "العربية"],
    ["cp874", "ไทย"],
    ["cp932", "日本語"],
    ["gb18030", "简体中文"],
    ["cp950", "繁體中文"],
    ["cp949", "한국어"],
    ["utf-8", "UTF-8"],
    ["utf-16-le", "UTF-16"],
  ],
];
