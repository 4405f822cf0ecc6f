// The games that this browser has a seat at, and the score sheets that it has not finished.

import { Fragment, h, useEffect, useState } from "../../vendor/preact.js";
import { sheetTokens, tableTokens } from "../kept/tokens.js";
import { ask } from "../net/service.js";
import { Retry } from "../ui/action.js";
import { useAnswer } from "../ui/answer.js";
import { Icon } from "../ui/icons.js";
import { listed } from "../ui/names.js";
import { msg, plural } from "../words/words.js";
import { ago, resumables } from "./resumables.js";

/** @import { Resumable } from "./resumables.js" */

const MOST_ASKED = 50;
const SHOWN_AT_FIRST = 2;
const PATIENCE_MS = 1500;

/** @param {typeof tableTokens} tokens @param {string} request */
async function summaries(tokens, request) {
  await tokens.recover();
  const kept = tokens.all().slice(0, MOST_ASKED);
  return kept.length ? ask(request, { tokens: kept.map(({ token }) => token) }) : {};
}

/** Each list is asked for apart, so that one that fails or hangs does not hide the other. */
function useResumables() {
  const tables = useAnswer(() => summaries(tableTokens, "table_summaries"), []);
  const sheets = useAnswer(() => summaries(sheetTokens, "sheet_summaries"), []);
  const retry = () => (tables.retry(), sheets.retry());
  useEffect(() => {
    // The Back button brings this page out of the browser's cache as it was.
    const onShown = (/** @type {PageTransitionEvent} */ event) => event.persisted && retry();
    addEventListener("pageshow", onShown);
    return () => removeEventListener("pageshow", onShown);
  });
  return {
    games: resumables(tables.latest?.tables ?? [], sheets.latest?.sheets ?? []),
    isAnswered: [tables, sheets].every(({ latest, problem }) => latest || problem),
    problem: tables.problem || sheets.problem,
    retry,
  };
}

/** @param {Resumable} resumable */
const row = ({ href, names, progress, moment, isYourTurn }) =>
  h(
    "li",
    { key: href },
    h(
      "a",
      { class: "card resumable", href },
      h(
        "span",
        null,
        h("b", null, listed(names)),
        h("small", null, `${progress} · ${ago(Date.now() / 1000 - moment)}`),
      ),
      isYourTurn && h("em", null, msg("Your turn")),
      h(Icon, { name: "next" }),
    ),
  );

/** @param {{games: Resumable[]}} props */
function Games({ games }) {
  const [showsAll, setShowsAll] = useState(false);
  const atFirst = Math.max(SHOWN_AT_FIRST, games.filter((game) => game.isYourTurn && game.isOverDays).length);
  return h(
    "section",
    { class: "resume", "aria-labelledby": "resume" },
    h("h2", { id: "resume" }, msg("Resume a game")),
    h("ul", null, (showsAll ? games : games.slice(0, atFirst)).map(row)),
    games.length > atFirst &&
      h(
        "button",
        { class: "quiet", onClick: () => setShowsAll(!showsAll) },
        showsAll ? msg("Show fewer") : plural("Show {count} game", "Show all {count} games", games.length),
      ),
  );
}

export function Resume() {
  const { games, isAnswered, problem, retry } = useResumables();
  // What lies below waits a moment for the lists, which would move it under a finger.
  const [isPatient, setPatient] = useState(() => tableTokens.all().length + sheetTokens.all().length > 0);
  useEffect(() => void setTimeout(() => setPatient(false), PATIENCE_MS), []);
  if (isPatient && !isAnswered) return h("div", { class: "resume-awaited" });
  return h(
    Fragment,
    null,
    games.length > 0 && h(Games, { games }),
    problem &&
      h(Retry, {
        problem: msg("Some of your games could not be listed. {reason}", { reason: problem }),
        retry,
      }),
  );
}
