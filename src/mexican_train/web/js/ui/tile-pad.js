// h(TilePad, { highest: 12, tiles, onChange }) taps in tiles, two taps each. It loads its own styles.

import { h, useState } from "../../vendor/preact.js";
import { Icon } from "./icons.js";
import { loadStyles } from "./page.js";
import { Tile, Token, tileKey } from "./tile.js";

await loadStyles("static/css/tile-pad.css");

const ERASE = "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5";

/**
 * Tiles are "12-5" strings, higher number first. The keys come first, so that they never move under a thumb.
 * @param {{highest: number, tiles: string[], onChange: (tiles: string[]) => void}} props
 */
export function TilePad({ highest, tiles, onChange }) {
  const [tapped, setTapped] = useState(/** @type {number | null} */ (null));
  const [news, setNews] = useState("");
  const first = tapped !== null && tapped <= highest ? tapped : null;
  /** @param {number} second */
  const isHeld = (second) => first !== null && tiles.map(tileKey).includes(tileKey(`${first}-${second}`));

  /** @param {number} number */
  function tap(number) {
    if (first === null) return setTapped(number);
    const tile = tileKey(`${first}-${number}`);
    setTapped(null);
    if (isHeld(number)) return setNews(`${tile} is already there.`);
    setNews(`Added ${tile}.`);
    onChange([...tiles, tile]);
  }

  /** @param {string | undefined} tile */
  function remove(tile) {
    if (!tile) return;
    setNews(`Took out ${tile}.`);
    onChange(tiles.filter((other) => other !== tile));
  }

  /** The button is about to go, and must not take a keyboard's place with it. @param {string} tile @param {HTMLElement} button */
  function removeTapped(tile, button) {
    const next = button.nextElementSibling ?? button.previousElementSibling;
    const heir = next ?? button.closest(".tile-pad")?.querySelector("button");
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
    remove(tile);
  }

  const prompt = first === null ? news || "Tap a tile’s two numbers." : `${first} and …`;
  return h(
    "div",
    { class: "tile-pad" },
    h("p", { class: "tile-pad-prompt", "aria-live": "polite" }, prompt),
    h(
      "div",
      {
        class: "tile-pad-keys",
        role: "group",
        "aria-label": "Numbers",
        style: { "--columns": Math.ceil((highest + 2) / 3) },
      },
      Array.from({ length: highest + 1 }, (_, number) =>
        h(
          "button",
          {
            type: "button",
            key: number,
            class: number === first ? "is-first" : isHeld(number) ? "is-held" : "",
            onClick: () => tap(number),
          },
          h(Token, { number }),
        ),
      ),
      h(
        "button",
        {
          type: "button",
          key: "erase",
          class: "tile-pad-erase",
          "aria-label": "Erase",
          onClick: () => (first === null ? remove(tiles.at(-1)) : setTapped(null)),
        },
        h(Icon, { path: ERASE }),
      ),
    ),
    h(
      "div",
      { class: "tile-pad-tiles", role: "group", "aria-label": "Tiles tapped in" },
      tiles.map((tile) =>
        h(
          "button",
          {
            type: "button",
            key: tile,
            class: "quiet",
            "aria-label": `${tile}, take out`,
            onClick: (/** @type {Event} */ event) =>
              removeTapped(tile, /** @type {HTMLElement} */ (event.currentTarget)),
          },
          h(Tile, { tile, isSilent: true }),
        ),
      ),
    ),
  );
}
