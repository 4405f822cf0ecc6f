// Every hand face up, your own first, with what each would cost.

import { h, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { Tile, halves, tileKey } from "../ui/tile.js";
import { msg, plural } from "../words/words.js";

/** @param {string[]} hand */
const inOrder = (hand) =>
  hand.map(tileKey).sort((one, other) => {
    const [a, b] = [halves(one), halves(other)];
    return b[0] - a[0] || b[1] - a[1];
  });

/** @param {{names: string[], seat: number, hands: string[][], points: number[], mover?: number, lit: string[]}} props */
export function Hands({ names, seat, hands, points, mover, lit }) {
  const seats = names.map((_, offset) => (seat + offset) % names.length);
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const list = ref.current;
    const row = /** @type {HTMLElement | null | undefined} */ (list?.querySelector(".is-mover"));
    if (!list || !row) return;
    // Not scrollIntoView, which would move the page too.
    const least = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(row.offsetTop, Math.max(list.scrollTop, least));
  }, [hands, mover]);
  return h(
    "ul",
    { ref, class: "hands", "aria-label": msg("Hands"), tabIndex: 0 },
    seats.map((each) =>
      h(
        "li",
        { key: each, class: `seat-${each}${each === mover ? " is-mover" : ""}` },
        h(
          "span",
          { class: "holder" },
          h("bdi", null, each === seat ? msg("You") : names[each]),
          h("small", null, plural("{count} pt", "{count} pts", points[each])),
        ),
        h(
          "span",
          { class: "tiles" },
          hands[each].length
            ? inOrder(hands[each]).map((tile) =>
                h(Tile, { tile, key: tile, isUpright: true, class: lit.includes(tile) ? "is-lit" : "" }),
              )
            : msg("No tiles left"),
        ),
      ),
    ),
  );
}
