// The standings of a night or the season, and how they are ranked.

import { h } from "../../vendor/preact.js";
import { named } from "../ui/names.js";
import { card } from "../ui/sections.js";
import { columnHead, htmlTable, plainCells } from "../ui/tables.js";
import { language, msg, msgIn } from "../words/words.js";

/** @import { Club, Ranked, Standing } from "./shapes.js" */

/** @param {{club: Club, standings: Standing[], label: string}} props */
export function StandingsTable({ club, standings, label }) {
  const guests = new Set(club.people.filter(({ is_guest }) => is_guest).map(({ name }) => name));
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const share = new Intl.NumberFormat(language(), { style: "percent", ...tenths });
  const average = new Intl.NumberFormat(language(), tenths);
  const isByPoints = club.ranking === "points";
  /** @param {Standing} standing */
  const measure = ({ points, beaten }) =>
    isByPoints ? (points === null ? "–" : average.format(points)) : share.format(beaten);
  // Translators: "Beat" heads a narrow column: the share of their table that a player beat.
  const last = isByPoints ? msg("Average total") : msg("Beat");
  const heads = [msg("Name"), msgIn("number of games", "Played"), msgIn("number of games", "Won"), last];
  const rows = standings.map((each) =>
    h(
      "tr",
      { key: each.name, class: each.place === 1 ? "is-winner" : "" },
      h("td", null, each.place ?? "–"),
      h(
        "th",
        { scope: "row" },
        named(each.name),
        guests.has(each.name) && [" ", h("small", null, msg("guest"))],
      ),
      plainCells([each.games, each.wins, measure(each)]),
    ),
  );
  const columns = [h("span", { class: "unseen" }, msg("Place")), ...heads].map((head) => columnHead(head));
  return htmlTable({ class: "club-standings", "aria-label": label }, columns, rows);
}

/** @param {{title: string, club: Club, ranked: Ranked, isSeason?: boolean}} props */
export function Standings({ title, club, ranked: { standings, how_ranked }, isSeason }) {
  const hasGuests = isSeason && club.people.some(({ is_guest }) => is_guest);
  return card(
    title,
    standings.length
      ? h(StandingsTable, { club, standings, label: title })
      : h("p", null, msg("No game has been counted yet.")),
    h("p", { class: "muted" }, how_ranked.join(" ")),
    hasGuests && h("p", { class: "muted" }, msg("Guests have no place in the season.")),
  );
}
