// The games that this browser has a seat at, and the score sheets that it has not finished.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { sheetTokens, tableTokens } from "../kept/tokens.js";
import { Problem, useAction } from "../ui/action.js";
import { listed, named } from "../ui/names.js";
import { tableAddress } from "../ui/starting.js";
import { api } from "../net/api.js";
import { Icon } from "../ui/icons.js";

/** @import { Summary } from "../protocol.js" */
/**
 * @typedef {{href: string, title: import("preact").ComponentChildren, progress: string, moment: number,
 *   isOver: boolean, isYourTurn?: boolean}} Resumable
 */

const MOST_ASKED = 50;
const SHOWN_AT_FIRST = 2;
const PATIENCE_MS = 1500;

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["week", 7 * 86400],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {number} moment In seconds. */
function ago(moment) {
  const seconds = Date.now() / 1000 - moment;
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? [];
  return unit && size
    ? new Intl.RelativeTimeFormat("en").format(-Math.floor(seconds / size), unit)
    : "just now";
}

/** @param {Summary} summary */
function progress({ phase, round, rounds }) {
  if (phase === "lobby") return "Not started";
  return phase === "finished" ? "Finished" : `Round ${round} of ${rounds}`;
}

/** @param {Summary} summary @returns {Resumable} */
function ofTable(summary) {
  const { table, phase, host, players, your_seats, touched_at } = summary;
  const others = players.filter((_, seat) => !your_seats.includes(seat));
  const names = your_seats.length === 1 && others.length ? ["You", ...others] : players;
  return {
    href: tableAddress(table),
    title: listed(names.length ? names : [host]),
    progress: progress(summary),
    moment: touched_at,
    isOver: phase === "finished",
    isYourTurn: summary.is_your_turn,
  };
}

/** @param {import("../score/shapes.js").Summary} summary @returns {Resumable} */
const ofSheet = ({ sheet, title, players, played, rounds, created_at, is_over }) => ({
  href: `score?id=${sheet}`,
  title: title ? named(title) : listed(players),
  progress: `Score sheet, ${played} of ${rounds} played`,
  moment: created_at,
  isOver: is_over,
});

/** @param {typeof tableTokens} tokens @param {string} route */
async function summaries(tokens, route) {
  await tokens.recover();
  const kept = tokens.all().slice(0, MOST_ASKED);
  return kept.length ? api(route, { body: { tokens: kept.map(({ token }) => token) } }) : {};
}

/** Unfinished first, then the latest. Finished sheets are listed on the score pad's own page. */
async function resumables() {
  const [{ tables = [] }, { sheets = [] }] = await Promise.all([
    summaries(tableTokens, "api/summaries"),
    summaries(sheetTokens, "api/sheets/summaries"),
  ]);
  /** @type {Resumable[]} */
  const all = [
    ...tables.map(ofTable),
    ...sheets.map(ofSheet).filter((/** @type {Resumable} */ each) => !each.isOver),
  ];
  return all.sort((a, b) => Number(a.isOver) - Number(b.isOver) || b.moment - a.moment);
}

/** @param {Resumable} resumable */
const row = ({ href, title, progress, moment, isYourTurn }) =>
  h(
    "li",
    { key: href },
    h(
      "a",
      { class: "card resumable", href },
      h("span", null, h("b", null, title), h("small", null, `${progress} · ${ago(moment)}`)),
      isYourTurn && h("em", null, "Your turn"),
      h(Icon, { name: "next" }),
    ),
  );

export function Resume() {
  const [games, setGames] = useState(/** @type {Resumable[]} */ ([]));
  const [showsAll, setShowsAll] = useState(false);
  const [isAwaited, setAwaited] = useState(() => tableTokens.all().length + sheetTokens.all().length > 0);
  const { act, problem } = useAction();

  useEffect(() => {
    const stopWaiting = () => setAwaited(false);
    const load = () => act(() => resumables().then(setGames).finally(stopWaiting));
    load();
    setTimeout(stopWaiting, PATIENCE_MS);
    // The Back button brings this page out of the browser's cache as it was.
    addEventListener("pageshow", ({ persisted }) => persisted && load());
  }, []);

  if (!games.length) return isAwaited ? h("div", { class: "resume-awaited" }) : h(Problem, { problem });
  return h(
    "section",
    { class: "resume", "aria-labelledby": "resume" },
    h("h2", { id: "resume" }, "Resume a game"),
    h("ul", null, (showsAll ? games : games.slice(0, SHOWN_AT_FIRST)).map(row)),
    games.length > SHOWN_AT_FIRST &&
      h(
        "button",
        { class: "quiet", onClick: () => setShowsAll(!showsAll) },
        showsAll ? "Show fewer" : `Show all ${games.length} games`,
      ),
  );
}
