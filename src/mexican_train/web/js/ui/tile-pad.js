// h(TilePad, { highest: 12, tiles, onChange }) taps in tiles, two taps each. It loads its own styles.

import { h, useLayoutEffect, useState } from "../../vendor/preact.js";
import { msg } from "../words/words.js";
import { button } from "./buttons.js";
import { Icon } from "./icons.js";
import { addStyles } from "./page.js";
import { Tile, Token, tileKey } from "./tile.js";

addStyles("static/css/tile-pad.css");

export const ERASE = "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5";

/**
 * @param {{highest: number, first: number | null, isHeld?: (number: number) => boolean,
 *   onNumber: (number: number) => void, onErase: () => void}} props
 */
export const NumberKeys = ({ highest, first, isHeld, onNumber, onErase }) =>
  h(
    "div",
    {
      class: "tile-pad-keys",
      role: "group",
      "aria-label": msg("Numbers"),
      style: { "--columns": Math.ceil((highest + 2) / 3) },
    },
    Array.from({ length: highest + 1 }, (_, number) =>
      button(h(Token, { number }), () => onNumber(number), {
        key: number,
        class: number === first ? "is-first" : isHeld?.(number) ? "is-held" : "",
      }),
    ),
    button(h(Icon, { path: ERASE }), onErase, {
      key: "erase",
      class: "tile-pad-erase",
      "aria-label": msg("Erase"),
    }),
  );

/**
 * Tiles are "12-5" strings, higher number first. The keys come first, so that they never move under a thumb.
 * @param {{highest: number, tiles: string[], onChange: (tiles: string[]) => void,
 *   onHalf?: (first: number | null) => void}} props
 */
export function TilePad({ highest, tiles, onChange, onHalf }) {
  const [last, setLast] = useState({ about: "", first: /** @type {number | null} */ (null), news: "" });
  /** @param {string[]} hand */
  const about = (hand) => `${highest} ${hand}`;
  // Half a tile, or news of one, is forgotten when the hand is changed from outside.
  const { first, news } = last.about === about(tiles) ? last : { first: null, news: "" };
  useLayoutEffect(() => onHalf?.(first), [first]);
  /** @param {number | null} number */
  const setFirst = (number) => setLast({ about: about(tiles), first: number, news: "" });
  /** @param {number} second */
  const isHeld = (second) => first !== null && tiles.map(tileKey).includes(tileKey(`${first}-${second}`));

  /** @param {number} number */
  function tap(number) {
    if (first === null) return setFirst(number);
    const tile = tileKey(`${first}-${number}`);
    if (isHeld(number)) settle(tiles, msg("{tile} is already there.", { tile }));
    else settle([...tiles, tile], msg("Added {tile}. Tap a tile to take it out.", { tile }));
  }

  /** @param {string[]} hand @param {string} said */
  function settle(hand, said) {
    setLast({ about: about(hand), first: null, news: said });
    if (hand !== tiles) onChange(hand);
  }

  /** @param {string | undefined} tile */
  function remove(tile) {
    const rest = tiles.filter((other) => other !== tile);
    if (tile) settle(rest, msg("Took out {tile}.", { tile }));
  }

  // The button is about to go, and must not take the keyboard's place with it.
  /** @param {string} tile @param {HTMLElement} tapped */
  function removeTapped(tile, tapped) {
    const next = tapped.nextElementSibling ?? tapped.previousElementSibling;
    const heir = next ?? tapped.closest(".tile-pad")?.querySelector("button");
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
    remove(tile);
  }

  const prompt = first === null ? news || msg("Tap a tile’s two numbers.") : msg("{first} and …", { first });
  return h(
    "div",
    { class: "tile-pad" },
    h("p", { class: "tile-pad-prompt", "aria-live": "polite" }, prompt),
    h(NumberKeys, {
      highest,
      first,
      isHeld,
      onNumber: tap,
      onErase: () => (first === null ? remove(tiles.at(-1)) : setFirst(null)),
    }),
    h(
      "div",
      { class: "tile-pad-tiles", role: "group", "aria-label": msg("Tiles tapped in") },
      tiles.map((tile) =>
        button(
          [
            h(Tile, { tile, isSilent: true }),
            h("span", { class: "unseen" }, msg("{tile}, take out", { tile })),
          ],
          (event) => removeTapped(tile, /** @type {HTMLElement} */ (event.currentTarget)),
          { key: tile, class: "quiet" },
        ),
      ),
    ),
  );
}
