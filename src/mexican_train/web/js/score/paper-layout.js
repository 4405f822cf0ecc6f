// What goes on paper, for a filled sheet or a blank one.

import { allOf, msg } from "../words/words.js";
import { dayOf, startLabel, written } from "./format.js";
import { hasPending } from "./pending.js";
import { isBegun } from "./rounds.js";

/** @import { Blank, Sheet } from "./shapes.js" */
/** @typedef {{label: string, cells: string[], lowest?: number[], isSum?: boolean}} PaperRow */
/** @typedef {{title: string, aside: string, names: string[], rows: PaperRow[], notes: string[]}} Paper */

/** @param {Sheet} sheet @returns {Paper} */
export function filledOf(sheet) {
  const { players, is_over } = sheet;
  const winners = players.filter(({ place }) => place === 1).map(({ name }) => name);
  const starts = { label: startLabel(), cells: players.map(({ start }) => written(start || null)) };
  const totals = { cells: players.map(({ total }) => written(total)), isSum: true };
  // A sheet that is printed halfway is finished by hand, so its totals are left for the pencil.
  const sums = is_over
    ? [
        { ...totals, label: msg("Total") },
        { label: msg("Place"), cells: players.map(({ place }) => String(place ?? "–")) },
      ]
    : [
        { ...totals, label: msg("So far") },
        { label: msg("Total"), cells: players.map(() => ""), isSum: true },
      ];
  const won = is_over && winners.length ? [msg("Won by {names}", { names: allOf(winners) })] : [];
  return {
    title: sheet.title || msg("Mexican Train"),
    aside: [dayOf(sheet.created_at), ...won].join(" · "),
    names: players.map(({ name, has_left }) => (has_left ? msg("{name} (left)", { name }) : name)),
    rows: [
      ...(starts.cells.some(Boolean) ? [starts] : []),
      ...sheet.rows
        .filter((row) => !is_over || isBegun(row))
        .map(({ label, cells, counted, winners }) => ({
          label,
          cells: cells.map((cell, seat) => written(counted[seat] ?? cell)),
          lowest: winners,
        })),
      ...sums,
    ],
    notes: [
      ...players.flatMap(({ warning }) => warning ?? []),
      ...(hasPending(sheet) ? [msg("Places are left out until every score has been sent.")] : []),
      ...sheet.rules_in_words,
    ],
  };
}

/** @param {string[]} names @param {Pick<Blank, "labels" | "rules_in_words">} blank @param {string} [title] @returns {Paper} */
export function blankOf(names, { labels, rules_in_words }, title) {
  const cells = names.map(() => "");
  return {
    title: title || msg("Mexican Train"),
    aside: msg("Date: {gap}", { gap: "_".repeat(20) }),
    names,
    rows: [...labels.map((label) => ({ label, cells })), { label: msg("Total"), cells, isSum: true }],
    notes: rules_in_words,
  };
}
