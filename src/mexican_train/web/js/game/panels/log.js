// Everything that has happened in this round, a turn to a line, latest first.

import { h } from "../../../vendor/preact.js";
import { Locomotive } from "../../ui/icons.js";
import { Tile } from "../../ui/tile.js";
import { nameOf } from "../../ui/results.js";

/** @import { LogEvent } from "../../protocol.js" */

const LONG_RUN = 3;
const SHOWN_BY_TILES = ["played", "double_opened", "double_closed", "stopped"];

/** A long run on one train is easier to read as tiles than as a sentence for each.
 * @param {LogEvent[]} events @param {string} name */
function told(events, name) {
  const plays = events.filter((event) => event.kind === "played");
  const isChain = plays.length >= LONG_RUN && plays.every(({ train, seat }) => train === String(seat));
  const texts = events
    .filter(({ kind }) => !isChain || !SHOWN_BY_TILES.includes(kind))
    .map(({ text }) => text);
  if (!isChain) return h("p", null, texts.join(" "));
  return h(
    "div",
    null,
    h("p", null, `${name} laid a chain. ${texts.join(" ")}`),
    h(
      "div",
      { class: "left" },
      plays.map(({ tile }) => tile && h(Tile, { tile })),
    ),
  );
}

/** @param {import("../panel.js").PanelProps} props */
export function Log({ state }) {
  const { log } = state;
  /** @type {{seat: number, events: LogEvent[]}[]} */
  const turns = [];
  for (const event of log.events) {
    if (turns[0]?.seat !== event.seat) turns.unshift({ seat: event.seat, events: [] });
    turns[0].events.push(event);
  }
  return h(
    "ol",
    { class: "log", reversed: true },
    turns.map(({ seat, events }) =>
      h("li", null, h(Locomotive, { seat }), told(events, nameOf(state, seat))),
    ),
    h("li", null, h(Locomotive, null), log.set_up),
  );
}
