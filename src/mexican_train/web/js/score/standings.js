// Who is where, and by how much.

import { h } from "../../vendor/preact.js";
import { Locomotive } from "../ui/icons.js";
import { written } from "./words.js";

/** @import { Player, Sheet } from "./shapes.js" */

/** @param {{sheet: Sheet}} props */
export function Standings({ sheet: { players } }) {
  /** @param {number} seat */
  const rank = (seat) => players[seat].place ?? players.length + 1;
  const lead = players.find(({ place }) => place === 1)?.total ?? 0;
  /** @param {Player} player */
  function note({ has_left, place, total }) {
    if (has_left) return "left";
    if (place === null || place === 1) return "";
    return total === lead ? "on the tie-break" : `${total - lead} behind`;
  }
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, "Standings"),
    h(
      "ol",
      { class: "pad-standings", "aria-label": "Standings" },
      [...players.keys()]
        .sort((a, b) => rank(a) - rank(b))
        .map((seat) =>
          h(
            "li",
            { key: seat, class: players[seat].place === 1 ? "is-leader" : "" },
            h("span", { class: "pad-place" }, players[seat].place),
            h(Locomotive, { seat }),
            h("bdi", null, players[seat].name),
            h("small", { class: "muted" }, note(players[seat])),
            h("strong", null, written(players[seat].total)),
          ),
        ),
    ),
  );
}
