// Slides the tiles that a board did not show before along their tracks, one after another.

import { useLayoutEffect, useRef } from "../../vendor/preact.js";
import { preferences } from "../kept/preferences.js";

const SLIDE_MS = { slow: 900, normal: 500, fast: 220 };
const LONGEST_QUEUE = 6;
const A_JUMP = 14; // More tiles than a turn lays: catching up, or a leap in a review.
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {{current: HTMLElement | null}} board @param {import("../protocol.js").Round} round */
export function useSliding(board, round) {
  const seen = useRef(/** @type {Set<string | null> | null} */ (null));
  useLayoutEffect(() => {
    const tiles = [...(board.current?.querySelectorAll("[data-laid]") ?? [])];
    /** @param {Element} tile */
    const name = (tile) => `${round.number}:${tile.getAttribute("data-laid")}`;
    const before = seen.current;
    seen.current = new Set(tiles.map(name));
    if (!before || stillness.matches) return;

    const duration = SLIDE_MS[preferences().pace];
    const arrivals = tiles.filter((tile) => !before.has(name(tile)));
    if (arrivals.length > A_JUMP) return;
    const gap = (duration / 2) * Math.min(1, LONGEST_QUEUE / arrivals.length);
    arrivals.forEach((tile, place) =>
      tile.animate([{ translate: "9rem", opacity: 0 }, { opacity: 1, offset: 0.4 }, {}], {
        duration,
        delay: place * gap,
        easing: "ease-out",
        fill: "backwards",
      }),
    );
  });
}
