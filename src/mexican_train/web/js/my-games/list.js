// The finished games, newest first, a screenful at a time.

import { h, useState } from "../../vendor/preact.js";
import { addGames, latestGames, removeGame } from "../kept/games.js";
import { Problem, Retry, useAction } from "../ui/action.js";
import { Icon } from "../ui/icons.js";
import { named } from "../ui/names.js";
import { RemovableRow, useUndo } from "../ui/removing.js";
import { msg } from "../words/words.js";
import { useGames } from "./use-games.js";
import { endText, fixedDealText, nameIn, ownSeat, winnerText } from "./wording.js";

/** @import { KeptGame } from "../kept/games.js" */

const AT_FIRST = 20;

/** @param {KeptGame} game */
const totals = (game) =>
  [...game.names.keys()]
    .sort((one, other) => game.places[one] - game.places[other])
    .map((seat) => [h("span", null, named(nameIn(game, seat)), " ", game.totals[seat]), " "]);

/** @param {KeptGame} game @param {() => void} onRemove */
const row = (game, onRemove) =>
  h(
    RemovableRow,
    {
      key: game.id,
      href: `games?${new URLSearchParams({ id: game.id })}`,
      label: msg("Remove the game of {date}", { date: endText(game) }),
      onRemove,
    },
    h(
      "span",
      null,
      h("b", null, winnerText(game), game.winners.includes(ownSeat(game) ?? -1) && h(Icon, { name: "cup" })),
      h("span", { class: "totals" }, totals(game)),
      h("small", null, endText(game)),
      game.fixed_deal && h("small", null, fixedDealText(game.fixed_deal)),
    ),
  );

/** @param {{isCollected: boolean}} props */
export function FinishedGames({ isCollected }) {
  const [most, setMost] = useState(AT_FIRST);
  const { latest: games, problem, retry } = useGames(() => latestGames(most + 1), [most]);
  const removing = useAction();
  const { offer, notice } = useUndo();
  /** @param {KeptGame} game */
  async function remove({ id }) {
    const removed = await removeGame(id);
    offer(msg("The game is removed."), () => addGames(removed));
  }
  return h(
    "section",
    { class: "stack", "aria-labelledby": "finished" },
    h("h2", { id: "finished" }, msg("Finished games")),
    problem && h(Retry, { problem, retry }),
    h(Problem, removing),
    games?.length === 0 &&
      h(
        "p",
        { class: "muted" },
        isCollected ? msg("Each game that you finish will be kept here.") : msg("Looking for your games…"),
      ),
    h(
      "ul",
      { class: "game-rows" },
      games?.slice(0, most).map((game) => row(game, () => removing.act(() => remove(game)))),
    ),
    games &&
      games.length > most &&
      h("button", { onClick: () => setMost(2 * most) }, msg("Show older games")),
    notice,
  );
}
