// The end of a game: her own result, the standings, one sentence on why, and any best or next rung.

import { h } from "../../vendor/preact.js";
import { nextRung } from "../company/ladder.js";
import { newBest } from "../company/records.js";
import { allGames, gameId } from "../kept/games.js";
import { Problem, useAction } from "../ui/action.js";
import { castName, face } from "../ui/faces.js";
import { lastChosen, usualGame } from "../ui/ready-games.js";
import { Standings, banner, gameHeading } from "../ui/results.js";
import { folded } from "../ui/sections.js";
import { startGame } from "../ui/starting.js";
import { msg } from "../words/words.js";
import { FixedDealEnding } from "./fixed-deal.js";
import { LuckAndSkill } from "./luck.js";
import { useGames } from "./use-games.js";

/** @import { GameProps } from "../protocol.js" */

/** @param {NonNullable<ReturnType<typeof nextRung>> & {table: import("../protocol.js").Table}} props */
function Rung({ beaten, next, cast, table }) {
  const { act, isBusy, problem } = useAction();
  const names = { beaten: castName(beaten), next: castName(next) };
  const company = { others: [], cast, bots: table.seats.length - cast.length - 1, rules: table.rules };
  const invite = () => (lastChosen.write({ ...usualGame(), ...company }), startGame(usualGame()));
  return h(
    "div",
    { class: "notice row rung" },
    face(next),
    h("p", null, msg("You keep finishing ahead of {beaten}. {next} would love a game.", names)),
    h("button", { disabled: isBusy, onClick: () => act(invite) }, msg("Play with {next}", names)),
    h(Problem, { problem }),
  );
}

/** `children` are the last round. The rest shows once at-table.js has collected the game. @param {{state: GameProps["state"], children?: import("preact").ComponentChildren}} props */
export function AtFinish({ state, children }) {
  const { table, you } = state;
  const all = useGames(allGames, []).latest ?? [];
  const games = all.slice(0, all.findIndex(({ id }) => id === gameId(table.id, table.game)) + 1);
  const game = games.at(-1);
  if (table.fixed_deal) return h(FixedDealEnding, { state, fixed: table.fixed_deal, games }, children);
  const [isOwn, isLong] = [you.seats.length === 1, state.game.rounds > 1];
  const best = game && newBest(games);
  const rung = game && isOwn && table.members.length === 1 && nextRung(games, game.bots);
  return [
    banner(state, gameHeading(state), !isOwn || state.game.winners.includes(you.seats[0])),
    isLong ? h(Standings, { state }) : children,
    game && h(LuckAndSkill, { game }),
    best && h("p", { class: "notice" }, best),
    rung && h(Rung, { ...rung, table }),
    isLong && folded(msg("The last round"), null, children),
  ];
}
