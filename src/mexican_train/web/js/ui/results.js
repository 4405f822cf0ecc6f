// The end of a round: everyone's leftover tiles and their sum. After the last round, the finish comes first.

import { h } from "../../vendor/preact.js";
import { allOf, msg } from "../words/words.js";
import { Icon, Locomotive } from "./icons.js";
import { Tile, tileKey } from "./tile.js";

/** @import { GameProps } from "../protocol.js" */
/** @typedef {{state: GameProps["state"]}} StateProps */
/**
 * As much of a state as the standings need, so that a kept game can be shown too.
 * @typedef {object} Scored
 * @property {Pick<GameProps["state"]["table"], "seats" | "left_seats">} table
 * @property {Omit<GameProps["state"]["game"], "rules" | "rounds">} game
 * @property {{seats: number[]}} you
 */

/** @param {GameProps["state"]} state @param {number[]} winners */
const named = ({ table }, winners) => allOf(winners.map((seat) => table.seats[seat].name));

/** @param {GameProps["state"]} state */
function gameHeading(state) {
  const { winners } = state.game;
  const names = named(state, winners);
  if (winners.length > 1) return msg("{names} share the game!", { names });
  return isYou(state, winners[0]) ? msg("You win the game!") : msg("{name} wins the game!", { name: names });
}

/** @param {GameProps["state"]} state @param {number[]} winners */
function roundHeading(state, winners) {
  const [names, round] = [named(state, winners), state.round.number];
  if (winners.length > 1) return msg("{names} share round {round}", { names, round });
  return isYou(state, winners[0])
    ? msg("You win round {round}", { round })
    : msg("{name} wins round {round}", { name: names, round });
}

/** @param {Scored} state @param {number} seat */
const isYou = ({ you }, seat) => you.seats.length === 1 && you.seats[0] === seat;

/** @param {Scored} state @param {number} seat */
export const nameOf = (state, seat) => (isYou(state, seat) ? msg("You") : state.table.seats[seat].name);

/** @param {Scored} state @param {number} seat */
function player(state, seat) {
  const { member, bot } = state.table.seats[seat];
  const isBotForPerson = bot && (member !== null || state.table.left_seats.includes(seat));
  const name = h("bdi", null, nameOf(state, seat));
  return h(
    "th",
    { scope: "row" },
    h("span", { class: "player" }, h(Locomotive, { seat }), name, isBotForPerson && h("i", null, msg("bot"))),
  );
}

/** @param {Scored} state @param {number} seat */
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

/** @param {{state: Scored}} props */
export const Standings = ({ state }) =>
  h(
    "table",
    { class: "ranking standings", "aria-label": msg("Standings") },
    head(msg("Place"), msg("Player"), msg("Total")),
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

/** @param {StateProps & {children?: import("preact").ComponentChildren}} props */
const Finish = ({ state, children }) =>
  h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "finish" },
      h(Icon, { name: "cup" }),
      h("h3", null, gameHeading(state)),
      h(
        "div",
        { class: "parade" },
        lowestFirst(state.game.places).map((seat) => h(Locomotive, { seat })),
      ),
    ),
    h(Standings, { state }),
    children,
  );

/** @param {StateProps & {afterFinish?: import("preact").ComponentChild}} props */
export function Results({ state, afterFinish }) {
  const { result } = state.round;
  if (!result) return null;
  /** @param {number} seat */
  const leftovers = (seat) =>
    result.hands[seat].length
      ? result.hands[seat].map((tile) => h(Tile, { tile: tileKey(tile) }))
      : msg("Went out");
  return h(
    "div",
    { class: "results" },
    state.table.phase === "finished" && !state.table.is_lesson && h(Finish, { state }, afterFinish),
    h(
      "div",
      { class: "stack" },
      h("h3", null, roundHeading(state, result.winners)),
      result.is_blocked &&
        h("p", { class: "muted" }, msg("The round is blocked: no tile fits, and none is left to draw.")),
      h(
        "table",
        { class: "ranking leftovers", "aria-label": msg("Leftover tiles") },
        head(msg("Player"), msg("Tiles left"), msg("Score"), msg("Total")),
        h(
          "tbody",
          null,
          lowestFirst(result.scores).map((seat) =>
            h(
              "tr",
              rowOf(state, seat),
              player(state, seat),
              h(
                "td",
                null,
                h("div", { class: "left" }, leftovers(seat)),
                result.notes[seat].map((note) => h("p", { class: "muted" }, note)),
              ),
              h("td", null, h("b", null, result.scores[seat])),
              h("td", null, state.game.totals[seat]),
            ),
          ),
        ),
      ),
    ),
  );
}
