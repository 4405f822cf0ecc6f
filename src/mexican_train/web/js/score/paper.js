// The sheet on paper, filled or blank. It is drawn beside the page, and only a printer sees it.

import { h, render } from "../../vendor/preact.js";
import { both } from "../ui/both.js";
import { rulesInWords } from "./rule-fields.js";
import { dayOf, written } from "./words.js";

/** @import { Row, Sheet, SheetRules } from "./shapes.js" */
/** @typedef {{label: string, cells: string[], lowest?: number[], isSum?: boolean}} Line */
/** @typedef {{title: string, aside: string, names: string[], lines: Line[], footnote: string}} Paper */

const TITLE = "Mexican Train";
const BLANK_COLUMNS = 8;
const MOST_UPRIGHT = 8;

const tray = document.body.appendChild(Object.assign(document.createElement("div"), { id: "paper" }));
/** @type {Paper | null} */
let usual = null;
/** @type {Paper | null} */
let asked = null;

/** @param {Sheet} sheet @param {Row[]} rows @returns {Paper} */
export function filledOf({ players, ...sheet }, rows) {
  const winners = players.filter(({ place }) => place === 1).map(({ name }) => name);
  const starts = { label: "Start", cells: players.map(({ start }) => written(start || null)) };
  // A sheet that is printed halfway is finished by hand, so its totals are left for the pencil.
  const sums = [
    {
      label: sheet.is_over ? "Total" : "So far",
      cells: players.map(({ total }) => written(total)),
      isSum: true,
    },
    sheet.is_over
      ? { label: "Place", cells: players.map(({ place }) => String(place ?? "–")) }
      : { label: "Total", cells: players.map(() => ""), isSum: true },
  ];
  return {
    title: sheet.title || TITLE,
    aside: `${dayOf(sheet.created_at)}${sheet.is_over && winners.length ? ` · Won by ${both(winners)}` : ""}`,
    names: players.map(({ name }) => name),
    lines: [
      ...(starts.cells.some(Boolean) ? [starts] : []),
      ...rows
        .filter(({ cells }) => !sheet.is_over || !cells.includes(null))
        .map(({ label, cells, winners }) => ({ label, cells: cells.map(written), lowest: winners })),
      ...sums,
    ],
    footnote: rulesInWords(sheet.rules),
  };
}

/** @param {string[]} known @param {SheetRules} rules @param {string} [title] @returns {Paper} */
export function blankOf(known, rules, title) {
  const names = known.length > 1 ? known : Array.from({ length: BLANK_COLUMNS }, (_, at) => known[at] ?? "");
  const highest = rules.highest ?? 12;
  const cells = names.map(() => "");
  const lines = Array.from({ length: highest + 1 }, (_, at) => ({
    label: `${highest - at}-${highest - at}`,
    cells,
  }));
  return {
    title: title || TITLE,
    aside: "Date: ____________________",
    names,
    lines: [...lines, { label: "Total", cells, isSum: true }],
    footnote: rulesInWords({ ...rules, highest }),
  };
}

/** @param {Paper} paper */
const Page = ({ title, aside, names, lines, footnote }) =>
  h(
    "article",
    {
      class: names.length > MOST_UPRIGHT ? "is-wide" : "",
      style: { "--lines": lines.length + 1, "--columns": names.length + 1 },
    },
    h("header", null, h("h1", null, title), h("p", null, aside)),
    h(
      "table",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          ["Engine", ...names].map((name) => h("th", null, h("bdi", null, name))),
        ),
      ),
      h(
        "tbody",
        null,
        lines.map(({ label, cells, lowest, isSum }) =>
          h(
            "tr",
            { class: isSum ? "is-sum" : "" },
            h("th", null, label),
            cells.map((text, seat) => h("td", { class: lowest?.includes(seat) ? "is-lowest" : "" }, text)),
          ),
        ),
      ),
    ),
    h("p", null, footnote),
  );

function draw() {
  const paper = asked ?? usual;
  render(paper && h(Page, paper), tray);
}

/** What the browser's own Print command gives. @param {Paper} paper */
export function keepPaperReady(paper) {
  usual = paper;
}

/** @param {Paper} paper */
export function printPaper(paper) {
  asked = paper;
  draw();
  print();
}

addEventListener("beforeprint", draw);
// Not on afterprint, which phones send while their preview is still being drawn.
for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (asked = null));
