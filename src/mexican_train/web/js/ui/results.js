// The end of a round: everyone's leftover tiles and their sum. After the last round, the finish comes first.

import { h } from "../../vendor/preact.js";
import { both } from "./both.js";
import { Icon, Locomotive } from "./icons.js";
import { Tile, tileKey } from "./tile.js";

/** @import { GameProps } from "../protocol.js" */
/** @typedef {{state: GameProps["state"]}} StateProps */

/** @param {GameProps["state"]} state @param {number[]} winners @param {string} prize */
function whoWins(state, winners, prize) {
  const youFirst = [...winners].sort((one, other) => +isYou(state, other) - +isYou(state, one));
  const names = both(youFirst.map((seat) => nameOf(state, seat)));
  return `${names} ${winners.length > 1 ? "share" : isYou(state, winners[0]) ? "win" : "wins"} ${prize}`;
}

/** @param {GameProps["state"]} state @param {number} seat */
const isYou = ({ you }, seat) => you.seats.length === 1 && you.seats[0] === seat;

/** @param {GameProps["state"]} state @param {number} seat */
export const nameOf = (state, seat) => (isYou(state, seat) ? "You" : state.table.seats[seat].name);

/** @param {GameProps["state"]} state @param {number} seat */
const player = (state, seat) =>
  h(
    "th",
    { scope: "row" },
    h("span", { class: "player" }, h(Locomotive, { seat }), h("bdi", null, nameOf(state, seat))),
  );

/** @param {GameProps["state"]} state @param {number} seat */
const rowOf = (state, seat) => ({ class: isYou(state, seat) ? "is-you" : "" });

/** @param {string[]} labels */
const head = (...labels) =>
  h(
    "thead",
    null,
    h(
      "tr",
      null,
      labels.map((label) => h("th", { scope: "col" }, label)),
    ),
  );

/** @param {number[]} values */
const lowestFirst = (values) => [...values.keys()].sort((one, other) => values[one] - values[other]);

/** @param {StateProps} props */
export const Standings = ({ state }) =>
  h(
    "table",
    { class: "ranking standings", "aria-label": "Standings" },
    head("Place", "Player", "Total"),
    h(
      "tbody",
      null,
      lowestFirst(state.game.places).map((seat) =>
        h(
          "tr",
          rowOf(state, seat),
          h(
            "td",
            null,
            h("span", { class: `place place-${state.game.places[seat]}` }, state.game.places[seat]),
          ),
          player(state, seat),
          h("td", null, state.game.totals[seat]),
        ),
      ),
    ),
  );

/** @param {StateProps} props */
const Finish = ({ state }) =>
  h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "finish" },
      h(Icon, { name: "cup" }),
      h("h3", null, `${whoWins(state, state.game.winners, "the game")}!`),
      h(
        "div",
        { class: "parade" },
        lowestFirst(state.game.places).map((seat) => h(Locomotive, { seat })),
      ),
    ),
    h(Standings, { state }),
  );

/** @param {StateProps} props */
export function Results({ state }) {
  const { result } = state.round;
  if (!result) return null;
  /** @param {number} seat */
  const leftovers = (seat) =>
    result.hands[seat].length
      ? result.hands[seat].map((tile) => h(Tile, { tile: tileKey(tile) }))
      : "Went out";
  return h(
    "div",
    { class: "results" },
    state.table.phase === "finished" && h(Finish, { state }),
    h(
      "div",
      { class: "stack" },
      h("h3", null, whoWins(state, result.winners, `round ${state.round.number}`)),
      result.is_blocked &&
        h("p", { class: "muted" }, "The round is blocked: no tile fits, and none is left to draw."),
      h(
        "table",
        { class: "ranking leftovers", "aria-label": "Leftover tiles" },
        head("Player", "Tiles left", "Score", "Total"),
        h(
          "tbody",
          null,
          lowestFirst(result.scores).map((seat) =>
            h(
              "tr",
              rowOf(state, seat),
              player(state, seat),
              h("td", null, h("div", { class: "left" }, leftovers(seat))),
              h("td", null, h("b", null, result.scores[seat])),
              h("td", null, state.game.totals[seat]),
            ),
          ),
        ),
      ),
    ),
  );
}
