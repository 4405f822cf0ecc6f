// The page without a sheet: start one, go back to an earlier one, or import one.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { sheetTokens } from "../kept/tokens.js";
import { Problem, useAction } from "../ui/action.js";
import { api } from "../net/api.js";
import { both } from "../ui/both.js";
import { Icon } from "../ui/icons.js";
import { PageHead } from "../ui/page.js";
import { Importing } from "./importing.js";
import { unsentFor } from "./kept.js";
import { NewSheet } from "./new-sheet.js";
import { counted } from "../ui/counted.js";
import { dayOf } from "./words.js";

/**
 * @import { Summary } from "./shapes.js"
 * @typedef {{sheets: Summary[], wins: {name: string, wins: number, games: number}[], keep_days: number}} Earlier
 */

const MOST_LISTED = 500;
const FIRST_SHOWN = 6;

/** @param {Summary} summary */
function Line({ sheet, title, created_at, players, leaders, played, rounds, is_over }) {
  const unsent = unsentFor(sheet).length;
  const standing = is_over
    ? `Won by ${both(leaders) || "nobody"}`
    : `${played} of ${counted(rounds, "round")} played`;
  return h(
    "a",
    { class: "button pad-earlier", href: `score?id=${sheet}` },
    h(
      "span",
      null,
      h("strong", { dir: "auto" }, title || both(players)),
      h("small", { class: "muted" }, `${dayOf(created_at)} · ${standing}`),
      unsent > 0 && h("small", { class: "problem" }, `Open it to send ${counted(unsent, "change")}.`),
    ),
    h(Icon, { name: "next" }),
  );
}

/** @param {Earlier} earlier */
function EarlierSheets({ sheets, keep_days }) {
  const [isWhole, setWhole] = useState(sheets.length <= FIRST_SHOWN);
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, "Earlier sheets"),
    (isWhole ? sheets : sheets.slice(0, FIRST_SHOWN)).map((summary) => h(Line, summary)),
    !isWhole && h("button", { class: "quiet", onClick: () => setWhole(true) }, `Show all ${sheets.length}`),
    h(
      "small",
      { class: "muted" },
      `They are kept until ${counted(keep_days, "day")} after you last open this page.`,
    ),
  );
}

/** @param {Earlier} earlier */
const Wins = ({ wins }) =>
  h(
    "section",
    { class: "card stack" },
    h("h2", null, "Wins"),
    h(
      "table",
      { class: "pad-wins", "aria-label": "Wins" },
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          ["Name", "Won", "Played"].map((head) => h("th", { scope: "col" }, head)),
        ),
      ),
      h(
        "tbody",
        null,
        wins.map(({ name, wins, games }) =>
          h(
            "tr",
            null,
            h("th", { scope: "row" }, h("bdi", null, name)),
            h("td", null, wins),
            h("td", null, games),
          ),
        ),
      ),
    ),
  );

export function StartPage() {
  const [earlier, setEarlier] = useState(/** @type {Earlier | null} */ (null));
  const { act, problem } = useAction();
  useEffect(() => {
    function list() {
      const tokens = sheetTokens
        .all()
        .map(({ token }) => token)
        .slice(0, MOST_LISTED);
      if (tokens.length) act(() => api("api/sheets/summaries", { body: { tokens } }).then(setEarlier));
    }
    list();
    // The Back button shows the page as it was left, without the sheet that was just made.
    addEventListener("pageshow", (event) => event.persisted && list());
  }, []);
  const last = earlier?.sheets.at(0);
  return h(
    "main",
    { class: "page stack" },
    h(PageHead, { title: "Keep score" }),
    last &&
      !last.is_over &&
      h("section", { class: "card stack" }, h("h2", null, "Go on with"), h(Line, last)),
    h(NewSheet, { last }),
    h(Problem, { problem }),
    earlier && last && h(EarlierSheets, earlier),
    earlier && earlier.wins.length > 0 && h(Wins, earlier),
    h(Importing, null),
  );
}
