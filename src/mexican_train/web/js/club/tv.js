// A club on a large screen: who sits where, and the standings. What does not fit is shown in turns.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { askAbout } from "../net/service.js";
import { useAnswer } from "../ui/answer.js";
import { ConnectionNotice } from "../ui/notices.js";
import { PageHead } from "../ui/page.js";
import { StayAwake } from "../ui/stay-awake.js";
import { msg } from "../words/words.js";
import { drawName, drawsOf } from "./nights.js";
import { StandingsTable } from "./standings.js";
import { PlainTables } from "./tables.js";

/** @import { Club, Night } from "./shapes.js" */

const TURN_MS = 10000;
const MOST_ROWS = 14;
const MOST_IN_TWO_ROWS = 7; // People at a table, for two rows of three tables to fit.

/** @template T @param {T[]} items @param {number} size */
const pagesOf = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, page) =>
    items.slice(page * size, (page + 1) * size),
  );

/** The game that is being played, or else the last. @param {{club: Club, night: Night, turn: number}} props */
function Tables({ club, night, turn }) {
  const draws = drawsOf(night);
  const { draw, tables } = draws.find(({ isOver }) => !isOver) ?? draws[draws.length - 1];
  const pages = pagesOf(tables, tables.some(({ people }) => people.length > MOST_IN_TWO_ROWS) ? 3 : 6);
  return h(
    "section",
    { class: "stack" },
    h("h2", null, drawName(draw)),
    h(PlainTables, { club, night, tables: pages[turn % pages.length] }),
  );
}

/** @param {{club: Club, turn: number}} props */
function Leaders({ club, turn }) {
  const parts = [
    { title: msg("The night’s standings"), ...(club.night ?? { standings: [], how_ranked: [] }) },
    { title: msg("Season"), ...club.season },
  ];
  const pages = parts.flatMap((part) =>
    pagesOf(part.standings, MOST_ROWS).map((rows) => ({ ...part, rows })),
  );
  if (!pages.length) return h("h2", null, msg("No game has been counted yet."));
  const { title, rows, how_ranked } = pages[turn % pages.length];
  return h(
    "section",
    { class: "stack" },
    h("h2", null, title),
    h(StandingsTable, { club, standings: rows, label: title }),
    h("small", null, how_ranked.join(" ")),
  );
}

/** @param {{id: string, club: Club, followed: import("../net/client.js").Followed<Club>}} props */
export function Tv({ id, club, followed }) {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((old) => old + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  const { answer } = useAnswer(
    async () => (club.is_on_device ? null : askAbout("club", id, "club_link")),
    [followed.isDown],
  );
  const { night } = club;
  return h(
    "main",
    { class: "club-tv" },
    h(
      PageHead,
      { title: club.name },
      h(ConnectionNotice, { followed }),
      answer?.is_reachable && h("img", { src: answer.qr, alt: msg("The link as a QR code") }),
    ),
    night?.games[0] ? h(Tables, { club, night, turn }) : h("h2", null, msg("No tables have been drawn yet.")),
    h(Leaders, { club, turn }),
    h(StayAwake, null),
  );
}
