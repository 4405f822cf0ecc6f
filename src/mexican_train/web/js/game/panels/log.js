// Everything that has happened in this round, a turn to a line, latest first.

import { h } from "../../../vendor/preact.js";
import { Locomotive } from "../../ui/icons.js";
import { Tile } from "../../ui/tile.js";
import { msg } from "../../words/words.js";

/** @import { LogEvent } from "../../protocol.js" */

const LONG_RUN = 3;
const SHOWN_BY_TILES = ["played", "double_opened", "double_closed", "stopped"];

/** A long run on one train is easier to read as tiles than as a sentence for each.
 * @param {import("../position.js").State} state @param {number} seat @param {LogEvent[]} events */
function told({ table, you }, seat, events) {
  const plays = events.filter((event) => event.kind === "played");
  const isChain = plays.length >= LONG_RUN && plays.every(({ train, by }) => train === String(seat) && !by);
  const texts = events
    .filter(({ kind }) => !isChain || !SHOWN_BY_TILES.includes(kind))
    .map(({ text }) => text);
  if (!isChain) return h("p", null, texts.join(" "));
  const { name } = table.seats[seat];
  const laid =
    you.seats.join() === String(seat) ? msg("You laid a chain.") : msg("{name} laid a chain.", { name });
  return h(
    "div",
    null,
    h("p", null, [laid, ...texts].join(" ")),
    h(
      "div",
      { class: "left" },
      plays.map(({ tile }) => tile && h(Tile, { tile })),
    ),
  );
}

/** An item for each turn, in the order of play. @param {import("../position.js").State} state @param {LogEvent[]} events */
export function turnItems(state, events) {
  /** @type {{seat: number, events: LogEvent[]}[]} */
  const turns = [];
  for (const event of events) {
    if (turns.at(-1)?.seat !== event.seat) turns.push({ seat: event.seat, events: [] });
    turns[turns.length - 1].events.push(event);
  }
  return turns.map(({ seat, events }) => h("li", null, h(Locomotive, { seat }), told(state, seat, events)));
}

/** @param {import("../panel.js").PanelProps} props */
export const Log = ({ state }) =>
  h(
    "ol",
    { class: "log", reversed: true },
    turnItems(state, state.log.events).reverse(),
    h("li", null, h(Locomotive, null), state.log.set_up),
  );
