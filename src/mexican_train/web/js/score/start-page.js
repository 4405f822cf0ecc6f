// The page without a sheet: start one, go back to an earlier one, or import one.

import { h, useState } from "../../vendor/preact.js";
import { sheetTokens } from "../kept/tokens.js";
import { unsentFor } from "../kept/unsent.js";
import { summariesOf } from "../net/service.js";
import { Problem } from "../ui/action.js";
import { useAnswer } from "../ui/answer.js";
import { Icon } from "../ui/icons.js";
import { keptUntil } from "../ui/notices.js";
import { PageHead } from "../ui/page.js";
import { card } from "../ui/sections.js";
import { columnHead, headedRow, htmlTable, plainCells } from "../ui/tables.js";
import { allOf, msg, msgIn, plural } from "../words/words.js";
import { dayOf } from "./format.js";
import { Importing } from "./importing.js";
import { NewSheet } from "./new-sheet.js";

/**
 * @import { Summary } from "./shapes.js"
 * @typedef {{sheets: Summary[], wins: {name: string, wins: number, games: number}[], keep_days: number | null}} Earlier
 */

const MOST_LISTED = 500;
const FIRST_SHOWN = 6;

/** @param {Summary} summary */
function SheetLink({ sheet, title, created_at, players, leaders, played, rounds, is_over }) {
  const unsent = unsentFor(sheet).length;
  const standing = is_over
    ? leaders.length
      ? msg("Won by {names}", { names: allOf(leaders) })
      : msg("Nobody has won")
    : plural("{played} of {count} round played", "{played} of {count} rounds played", rounds, { played });
  return h(
    "a",
    { class: "button pad-earlier", href: `score?id=${sheet}` },
    h(
      "span",
      null,
      h("strong", { dir: "auto" }, title || allOf(players)),
      h("small", { class: "muted" }, `${dayOf(created_at)} · ${standing}`),
      unsent > 0 &&
        h(
          "small",
          { class: "problem" },
          plural("Open it to send {count} change.", "Open it to send {count} changes.", unsent),
        ),
    ),
    h(Icon, { name: "next" }),
  );
}

/** @param {Earlier} earlier */
function EarlierSheets({ sheets, keep_days }) {
  const [isWhole, setWhole] = useState(sheets.length <= FIRST_SHOWN);
  return card(
    msg("Earlier sheets"),
    (isWhole ? sheets : sheets.slice(0, FIRST_SHOWN)).map((summary) => h(SheetLink, summary)),
    !isWhole &&
      h(
        "button",
        { class: "quiet", onClick: () => setWhole(true) },
        msg("Show all {count}", { count: sheets.length }),
      ),
    keptUntil(keep_days),
  );
}

/** @param {Earlier} earlier */
const Wins = ({ wins }) =>
  card(
    msg("Wins"),
    htmlTable(
      { class: "pad-wins", "aria-label": msg("Wins") },
      [msg("Name"), msgIn("number of games", "Won"), msgIn("number of games", "Played")].map((head) =>
        columnHead(head),
      ),
      wins.map(({ name, wins, games }) => headedRow(h("bdi", null, name), plainCells([wins, games]))),
    ),
  );

export function StartPage() {
  /** @type {import("../ui/answer.js").Asked<Earlier>} */
  const { answer: earlier, problem } = useAnswer(async () => {
    const tokens = sheetTokens.all().map(({ token }) => token);
    return tokens.length ? summariesOf("sheet", tokens.slice(0, MOST_LISTED)) : null;
  }, []);
  const last = earlier?.sheets.at(0);
  return h(
    "main",
    { class: "page stack" },
    h(PageHead, { title: msg("Keep score") }),
    last && !last.is_over && card(msg("Go on with"), h(SheetLink, last)),
    h(NewSheet, { last }),
    h(Problem, { problem }),
    earlier && last && h(EarlierSheets, earlier),
    earlier && earlier.wins.length > 0 && h(Wins, earlier),
    h(Importing, null),
  );
}
