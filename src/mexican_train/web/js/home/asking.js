// The summaries of this browser's tables and sheets: at once as they were last known, and then as they are.

import { useState } from "../../vendor/preact.js";
import { gamesFinished, collected, listedSheets, listedTables } from "../kept/listed.js";
import { sheetTokens, tableTokens } from "../kept/tokens.js";
import { summariesOf } from "../net/service.js";
import { useAnswer } from "../ui/answer.js";

/** @typedef {{kind: string, tokens: typeof tableTokens, listed: any, isDone: (summary: any) => boolean}} Source */

const MOST_ASKED = 50;

/** @type {Source} */
const TABLES = {
  kind: "table",
  tokens: tableTokens,
  listed: listedTables,
  // Nobody else can play again at a table that is not shared.
  isDone: (summary) =>
    summary.is_lesson ||
    (summary.phase === "finished" &&
      !summary.is_shared &&
      collected.read()[summary.table] === gamesFinished(summary)),
};
/** @type {Source} */
const SHEETS = { kind: "sheet", tokens: sheetTokens, listed: listedSheets, isDone: (sheet) => sheet.is_over };

/** Those that may have news go first, so that many finished games never crowd out one that waits. @param {Source} source */
async function refresh({ kind, tokens, listed, isDone }) {
  await tokens.recover();
  const known = listed.read();
  const isQuiet = (/** @type {{id: string}} */ { id }) => Number(known[id] === null);
  const asked = tokens
    .all()
    .sort((one, other) => isQuiet(one) - isQuiet(other))
    .slice(0, MOST_ASKED);
  if (!asked.length) return {};
  const theirs = asked.map(({ token }) => token);
  const answer = await summariesOf(kind, theirs);
  /** @type {any[]} */
  const found = answer[`${kind}s`];
  const live = found.filter((summary) => !isDone(summary)).map((summary) => [summary[kind], summary]);
  listed.update(Object.fromEntries([...asked.map(({ id }) => [id, null]), ...live]));
  return answer;
}

/** Undefined for each that has never been heard of. @param {Source} source */
function lastKnown({ tokens, listed }) {
  const known = listed.read();
  return tokens.all().map(({ id }) => known[id]);
}

/** Each list is asked for apart, so that one that fails or hangs does not hide the other. */
export function useSummaries() {
  const tables = useAnswer(() => refresh(TABLES), []);
  const sheets = useAnswer(() => refresh(SHEETS), []);
  const settling = useAnswer(async () => {
    if (tables.answer?.tables?.length || tables.answer?.left?.length)
      await (await import("../my-games/collecting.js")).settleAll(tables.answer);
    return tables.answer;
  }, [tables.answer]);
  const retry = () => (tables.retry(), sheets.retry());
  const [, redraw] = useState({});
  const [knownTables, knownSheets] = [lastKnown(TABLES), lastKnown(SHEETS)];
  return {
    tables: knownTables.filter(Boolean),
    sheets: knownSheets.filter(Boolean),
    isComplete:
      ![...knownTables, ...knownSheets].includes(undefined) ||
      [tables, sheets].every(({ latest, problem }) => latest || problem),
    problem: tables.problem || sheets.problem,
    /** Why a finished game has not reached "My games". */
    uncollected: settling.problem,
    isCollected: !!(settling.answer || settling.problem || tables.problem),
    retry,
    redraw: () => redraw({}),
  };
}

/** @typedef {ReturnType<typeof useSummaries>} Summaries */
