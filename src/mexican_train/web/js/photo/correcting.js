// One tile of a photo: two taps say what it really is.

import { h, useState } from "../../vendor/preact.js";
import { button } from "../ui/buttons.js";
import { NumberKeys } from "../ui/tile-pad.js";
import { Tile } from "../ui/tile.js";
import { msg } from "../words/words.js";
import { Picture } from "./marked-picture.js";

/** @import { Mark, Seen } from "./hand.js" */

/** @param {HTMLElement | null} element */
export const focus = (element) => element?.focus({ preventScroll: true });

/**
 * With no `one`, it adds a tile. `onDone` is given nothing when nothing is to change.
 * @param {{picture: ImageData, one?: Seen, mark?: Mark | null, highest: number, onDone: (one?: Seen) => void}} props
 */
export function Correcting({ picture, one, mark, highest, onDone }) {
  const [first, setFirst] = useState(/** @type {number | null} */ (null));
  const settle = (/** @type {string} */ tile) => onDone({ tile, frame: one?.frame });
  /** @param {number} number */
  const onNumber = (number) => (first === null ? setFirst(number) : settle(`${first}-${number}`));
  const { tile = "", frame } = one ?? {};
  const question = [h(Tile, { tile }), h("strong", null, mark?.text ?? msg("Is this {tile}?", { tile }))];
  const yes = one && !mark?.mustChange && button(msg("Yes, it is"), () => settle(tile), { class: "primary" });
  const out = one && button(msg("Take it out"), () => onDone({ ...one, isOut: true }));
  const ask = yes ? msg("If not, tap its two numbers.") : msg("Tap a tile’s two numbers.");
  const prompt = first === null ? ask : msg("{first} and …", { first });
  return [
    frame && h(Picture, { picture, frame }),
    h("div", { class: "photo-row", tabIndex: -1, ref: focus }, one && question),
    h("div", { class: "photo-row" }, yes || button(msg("Back"), () => onDone()), out),
    h("p", { class: "tile-pad-prompt", "aria-live": "polite" }, prompt),
    h(NumberKeys, { highest, first, onNumber, onErase: () => setFirst(null) }),
  ];
}
