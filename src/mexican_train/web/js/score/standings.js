// Who is where, and by how much.

import { h } from "../../vendor/preact.js";
import { Locomotive } from "../ui/icons.js";
import { card } from "../ui/sections.js";
import { msg, msgIn } from "../words/words.js";
import { written } from "./format.js";
import { hasPending } from "./pending.js";

/** @import { Player, Sheet } from "./shapes.js" */

/** The seats, from first place to last. @param {Sheet} sheet */
export function inOrder({ players }) {
  /** @param {number} seat */
  const rank = (seat) => players[seat].place ?? players.length + (players[seat].has_left ? 2 : 1);
  return [...players.keys()].sort((a, b) => rank(a) - rank(b) || players[a].total - players[b].total);
}

/** @param {{sheet: Sheet}} props */
export function Standings({ sheet }) {
  const { players } = sheet;
  const lead = players.find(({ place }) => place === 1)?.total ?? 0;
  /** @param {Player} player */
  function note({ has_left, place, total }) {
    if (has_left) return msgIn("has left the game", "left");
    if (place === null || place === 1) return "";
    return total === lead ? msg("on the tie-break") : msg("{points} behind", { points: total - lead });
  }
  return card(
    msg("Standings"),
    h(
      "ol",
      { class: "pad-standings", "aria-label": msg("Standings") },
      inOrder(sheet).map((seat) =>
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
    players.map(({ warning }) => warning && h("p", { class: "muted" }, warning)),
    hasPending(sheet) &&
      h("p", { class: "muted" }, msg("Places are left out until every score has been sent.")),
  );
}
