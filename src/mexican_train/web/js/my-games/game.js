// One finished game: its result, luck and skill, its sheet, and the ways to its review and its record.

import { h } from "../../vendor/preact.js";
import { allGames, keptRecord } from "../kept/games.js";
import { listedTables } from "../kept/listed.js";
import { clubTokens } from "../kept/tokens.js";
import { Problem, useAction } from "../ui/action.js";
import { buttonWithIcon, linkWithIcon } from "../ui/buttons.js";
import { PageNotice } from "../ui/notices.js";
import { PageHead } from "../ui/page.js";
import { Standings } from "../ui/results.js";
import { saveFile } from "../ui/save-file.js";
import { ScoreSheet } from "../ui/score-sheet.js";
import { card } from "../ui/sections.js";
import { startDailyDeal, tableAddress } from "../ui/starting.js";
import { msg } from "../words/words.js";
import { FixedDealEnding } from "./fixed-deal.js";
import { LuckAndSkill } from "./luck.js";
import { useGames } from "./use-games.js";
import { endText, reviewAddress, winnerText } from "./wording.js";

/** @import { KeptGame } from "../kept/games.js" */

/** @param {KeptGame} game @returns {import("../ui/results.js").Scored} */
const scored = (game) => ({
  game,
  you: { seats: game.own.map(({ seat }) => seat) },
  table: {
    seats: game.names.map((name, seat) => ({ name, member: null, bot: game.bots[seat] })),
    left_seats: [],
  },
});

/** @param {{game: KeptGame}} props */
function Links({ game }) {
  const { act, problem } = useAction();
  const day = game.fixed_deal?.day;
  async function download() {
    const name = `mexican-train-game-${new Date(game.ended_at * 1000).toLocaleDateString("sv")}.json`;
    saveFile(new File([(await keptRecord(game.id)) ?? ""], name, { type: "application/json" }));
  }
  return h(
    "div",
    { class: "row" },
    linkWithIcon("hint", msg("Review"), reviewAddress(game.id)),
    buttonWithIcon("download", msg("Download"), () => act(download)),
    clubTokens.all().length > 0 &&
      h(
        "a",
        { class: "button", href: `club?game=${encodeURIComponent(game.id)}` },
        msg("Count it in my club"),
      ),
    day && h("button", { onClick: () => act(() => startDailyDeal(day)) }, msg("Play again")),
    listedTables.read()[game.table] &&
      h("a", { class: "button", href: tableAddress(game.table) }, msg("Back to the table")),
    h(Problem, { problem }),
  );
}

/** @param {{id: string}} props */
export function GamePage({ id }) {
  const { latest: all, problem } = useGames(allGames, []);
  if (!all && !problem) return null;
  const games = all?.slice(0, all.findIndex((each) => each.id === id) + 1) ?? [];
  const game = games.at(-1);
  if (!game)
    return h(PageNotice, {
      text: problem || msg("That game is not kept in this browser."),
      hasWayHome: true,
    });
  return h(
    "div",
    { class: "page stack my-games" },
    h(PageHead, { title: winnerText(game) }, h("a", { class: "button", href: "games" }, msg("My games"))),
    h(
      "main",
      { class: "stack" },
      h(
        "div",
        { class: "card stack" },
        h("h2", null, endText(game)),
        game.fixed_deal && h(FixedDealEnding, { state: scored(game), fixed: game.fixed_deal, games }),
        h(Standings, { state: scored(game) }),
        !game.fixed_deal && h(LuckAndSkill, { game }),
        h(Links, { game }),
      ),
      card(
        msg("Round by round"),
        h(ScoreSheet, { state: scored(game), reviewOf: (round) => reviewAddress(id, round) }),
      ),
    ),
  );
}
