// Beneath the final standings: luck and skill, or how a fixed deal went.

import { h } from "../../vendor/preact.js";
import { gameId, keptGame } from "../kept/games.js";
import { msg } from "../words/words.js";
import { FixedDealResult } from "./fixed-deal.js";
import { LuckAndSkill } from "./luck.js";
import { useGames } from "./use-games.js";

/** It shows once at-table.js has collected the game. @param {{table: import("../protocol.js").Table}} props */
export function AtFinish({ table }) {
  const id = gameId(table.id, table.game);
  const { latest: game } = useGames(() => keptGame(id), [id]);
  if (!game) return null;
  return [
    game.fixed_deal ? h(FixedDealResult, { game }) : h(LuckAndSkill, { game, heading: "h3" }),
    h("a", { class: "button", href: "games" }, msg("My games")),
  ];
}
