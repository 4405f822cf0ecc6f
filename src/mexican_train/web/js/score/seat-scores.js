// Every player's name over one number, all in sight at once: a round's scores, or the totals.

import { h } from "../../vendor/preact.js";
import { written } from "./format.js";
import { shortNames } from "./short-names.js";

/** @import { Score, Sheet } from "./shapes.js" */

/** @param {{label: string, sheet: Sheet, scores: Score[], lit: number[], onSeat?: (seat: number) => void}} props */
export function SeatScores({ label, sheet: { players }, scores, lit, onSeat }) {
  const columns = Math.ceil(players.length / Math.ceil(players.length / (players.length > 8 ? 5 : 4)));
  const fullNames = players.map(({ name }) => name);
  const names = shortNames(fullNames, Math.floor(42 / columns));
  return h(
    "div",
    { class: "pad-seats", role: "group", "aria-label": label, style: { "--columns": columns } },
    players.map(({ name, has_left }, seat) => {
      const content = [
        h("bdi", { "aria-hidden": names[seat] !== name }, names[seat]),
        names[seat] !== name && h("span", { class: "unseen" }, name),
        " ",
        h(
          "strong",
          { class: has_left && !onSeat ? "has-left" : "" },
          written(scores[seat] ?? (has_left ? "-" : null)),
        ),
      ];
      const isLit = lit.includes(seat);
      return onSeat
        ? h("button", { type: "button", "aria-pressed": isLit, onClick: () => onSeat(seat) }, content)
        : h("div", { class: isLit ? "is-leader" : "" }, content);
    }),
  );
}
