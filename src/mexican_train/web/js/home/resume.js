// The games that this browser has a seat at.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { tableTokens } from "../kept/tokens.js";
import { Problem, useAction } from "../lobby/action.js";
import { listed } from "../lobby/names.js";
import { tableAddress } from "../lobby/starting.js";
import { api } from "../net/api.js";
import { Icon } from "../ui/icons.js";

/** @import { Summary } from "../protocol.js" */

const MOST_ASKED = 50;
const SHOWN_AT_FIRST = 2;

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

/** @param {Summary} summary */
const row = (summary) =>
  h(
    "li",
    { key: summary.table },
    h(
      "a",
      { class: "card resumable", href: tableAddress(summary.table) },
      h(
        "span",
        null,
        h("b", null, listed(summary.players.length ? summary.players : [summary.host])),
        h("small", null, `${progress(summary)} · ${ago(summary.touched_at)}`),
      ),
      summary.is_your_turn && h("em", null, "Your turn"),
      h(Icon, { name: "next" }),
    ),
  );

export function Resume() {
  const [tables, setTables] = useState(/** @type {Summary[]} */ ([]));
  const [showsAll, setShowsAll] = useState(false);
  const { act, problem } = useAction();

  async function load() {
    await tableTokens.recover();
    const kept = tableTokens.all().slice(0, MOST_ASKED);
    const body = { tokens: kept.map(({ token }) => token) };
    setTables(kept.length ? (await api("api/summaries", { body })).tables : []);
  }

  useEffect(() => {
    act(load);
    // The Back button brings this page out of the browser's cache as it was.
    addEventListener("pageshow", ({ persisted }) => persisted && act(load));
  }, []);

  if (!tables.length) return h(Problem, { problem });
  const inOrder = [...tables].sort((a, b) => Number(a.phase === "finished") - Number(b.phase === "finished"));
  const shown = showsAll ? inOrder : inOrder.slice(0, SHOWN_AT_FIRST);
  return h(
    "section",
    { class: "resume", "aria-labelledby": "resume" },
    h("h2", { id: "resume" }, "Resume a game"),
    h("ul", null, shown.map(row)),
    tables.length > SHOWN_AT_FIRST &&
      h(
        "button",
        { class: "quiet", onClick: () => setShowsAll(!showsAll) },
        showsAll ? "Show fewer" : `Show all ${tables.length} games`,
      ),
  );
}
