// The tiles that were read, for a person to check. Nothing counts until they are accepted.

import { h, useState } from "../../vendor/preact.js";
import { button } from "../ui/buttons.js";
import { Tile, halves, tileKey } from "../ui/tile.js";
import { msg, plural } from "../words/words.js";
import { Correcting, focus } from "./correcting.js";
import { handOf, markOf } from "./hand.js";
import { MarkedPicture } from "./marked-picture.js";
import { beyondReading } from "./reading.js";

/** @import { Seen, Table } from "./hand.js" */

/**
 * `before` is what the hand held already, and `children` is the way to another photo.
 * @param {{picture: ImageData, found: Seen[], advice: string, table: Table, before: string[],
 *   onUse: (tiles: string[]) => void, children?: import("preact").ComponentChildren}} props
 */
export function Checking({ picture, found, advice, table, before, onUse, children }) {
  const [seen, setSeen] = useState(found);
  const [open, setOpen] = useState(-1);
  const marks = seen.map((one) => markOf(one, seen, table));
  /** @param {Seen} [one] */
  const onDone = (one) => (one && setSeen(Object.assign([...seen], { [open]: one })), setOpen(-1));
  if (open >= 0)
    return h(Correcting, { picture, one: seen[open], mark: marks[open], highest: table.highest, onDone });

  const hand = handOf(seen);
  const wrong = marks.findIndex((mark) => mark?.mustChange);
  /** @param {string[]} others */
  const use = (others) => () => (wrong < 0 ? onUse([...new Set([...others, ...hand])]) : setOpen(wrong));
  const kinds = seen.map(({ isOut }, at) => (isOut ? "is-out" : marks[at] ? "is-marked" : ""));
  const tiles = seen.map(({ tile, isOut }, at) => {
    const name = isOut ? msg("Took out {tile}.", { tile }) : (marks[at]?.text ?? tileKey(tile));
    const face = [h(Tile, { tile: tileKey(tile), isSilent: true }), h("span", { class: "unseen" }, name)];
    return button(face, () => setOpen(at), { class: `quiet ${kinds[at]}` });
  });
  const pips = hand.flatMap(halves).reduce((sum, number) => sum + number, 0);
  const sum = `${plural("{count} tile", "{count} tiles", hand.length)}, ${plural("{count} pip", "{count} pips", pips)}`;
  const marked = marks.filter(Boolean).length;
  const task = marked
    ? plural("Check the one with a question mark.", "Check the {count} with a question mark.", marked)
    : msg("Tap a tile to correct it.");
  const notices = new Set([advice, table.highest > 12 && beyondReading()]);
  const list = h(
    "div",
    { class: "tile-pad-tiles", role: "group", "aria-label": msg("Tiles in the photo") },
    tiles,
  );
  const add = button(msg("Add a tile"), () => setOpen(seen.length));
  const accept = button(msg("Use these tiles"), use([]), { class: "primary big" });
  const join = before.length > 0 && button(msg("Add them to the tiles from before"), use(before));
  return [
    h(MarkedPicture, { picture, seen, kinds, onTap: setOpen }),
    [...notices].map((text) => text && h("p", { class: "notice", role: "alert" }, text)),
    h("p", { tabIndex: -1, ref: focus, hidden: !seen.length }, h("strong", null, sum), " · ", task),
    seen.length > 0 && list,
    h("div", { class: "photo-row" }, add, children),
    hand.length > 0 && h("div", { class: "photo-foot" }, accept, join),
  ];
}
