// The order, facing and grouping of a hand. They belong to this browser, and outlive a reload.

import { useMemo, useState } from "../../vendor/preact.js";
import { kept } from "../kept/storage.js";
import { flipped, halves, tileKey } from "../ui/tile.js";

/** @typedef {{tile: string, group: number}} Slot Neighbours with the same `group` stand together. */

const MOST_RACKS = 40;
const box = kept("racks", 1, /** @type {{name: string, slots: Slot[]}[]} */ ([]));

/**
 * A hand in the order that was saved, with new tiles last. Each change hands the new order to `save`.
 * @param {Slot[]} saved @param {string[]} hand @param {(slots: Slot[]) => void} save
 */
export function rackOf(saved, hand, save) {
  const keys = hand.map(tileKey);
  const known = saved.filter((slot) => keys.includes(tileKey(slot.tile)));
  const added = keys.filter((key) => !known.some((slot) => tileKey(slot.tile) === key));
  const slots = [...known, ...added.map((tile) => ({ tile, group: saved.at(-1)?.group ?? 0 }))];
  const newGroup = Math.max(0, ...slots.map((slot) => slot.group)) + 1;

  /** @param {string} key */
  const find = (key) => slots.findIndex((slot) => tileKey(slot.tile) === key);
  /** @param {number} at */
  const startsGroup = (at) => at > 0 && slots[at].group !== slots[at - 1].group;

  return {
    slots,
    find,
    startsGroup,
    /** @param {string} key */
    flip: (key) =>
      save(slots.map((slot, at) => (at === find(key) ? { ...slot, tile: flipped(slot.tile) } : slot))),
    /** Starts a group at this tile, or joins its group to the one before. @param {string} key */
    regroup(key) {
      const from = find(key);
      const group = startsGroup(from) ? slots[from - 1].group : newGroup;
      save(
        slots.map((slot, at) => (at >= from && slot.group === slots[from].group ? { ...slot, group } : slot)),
      );
    },
    /** Puts a tile beside another, in that one's group; or with no other, in a new group at the end.
     * @param {string} key @param {string | null} beside @param {boolean} isAfter */
    move(key, beside, isAfter) {
      const rest = slots.filter((_, at) => at !== find(key));
      const anchor = rest.findIndex((slot) => tileKey(slot.tile) === beside);
      const at = anchor < 0 ? rest.length : anchor + +isAfter;
      const group = rest[anchor]?.group ?? newGroup;
      const { tile } = slots[find(key)];
      // It turns to match the tile before it, as a hand would turn it.
      const turns = rest[at - 1]?.group === group && halves(rest[at - 1].tile)[1] === halves(tile)[1];
      rest.splice(at, 0, { tile: turns ? flipped(tile) : tile, group });
      save(rest);
    },
    /** @param {string[]} train */
    lead(train) {
      const rest = slots.filter((slot) => !train.map(tileKey).includes(tileKey(slot.tile)));
      save([...train.map((tile) => ({ tile, group: 0 })), ...rest.map(({ tile }) => ({ tile, group: 1 }))]);
    },
  };
}

/** @param {string} name Which table, game, round and seat. @param {string[]} hand */
export function useRack(name, hand) {
  const [edits, setEdits] = useState(0);
  const saved = useMemo(() => box.read().find((rack) => rack.name === name)?.slots ?? [], [name, edits]);
  return rackOf(saved, hand, (slots) => {
    const others = box.read().filter((rack) => rack.name !== name);
    box.write([{ name, slots }, ...others].slice(0, MOST_RACKS));
    setEdits((count) => count + 1);
  });
}

/** @typedef {ReturnType<typeof rackOf>} Rack */
