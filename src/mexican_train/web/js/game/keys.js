// Play by keyboard: arrows, the letters that buttons declare, and a focus that is never lost.

import { useEffect, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { tileKey } from "../ui/tile.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {string[]} selectors */
const focusFirst = (...selectors) => selectors.flatMap(all)[0]?.focus();

/** @param {HTMLElement[]} ring @param {HTMLElement} from @param {number} step */
const focusNext = (ring, from, step) => ring.at((ring.indexOf(from) + step) % ring.length)?.focus();

/** @param {import("./use-turn.js").Play} play @param {import("./rack.js").Rack} rack */
export function useKeys(play, rack) {
  const isTyping = useRef(false);
  const lastTile = useRef("");
  const hadPlaces = useRef(false);
  const focusHand = () =>
    focusFirst(`[data-tile="${lastTile.current}"]`, ".slot.is-playable", ".actions .primary", ".slot");

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    isTyping.current = true;
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest(".panel:not(.panel-results)"))
      return;
    const { tile, train } = target.dataset;
    const letter = event.key.toUpperCase();
    const step = STEPS[event.key];
    const [button] = /^[A-Z]$/.test(letter) ? all(`[aria-keyshortcuts=${letter}]`) : [];
    if (tile) lastTile.current = tile;

    if (step && tile && event.shiftKey) {
      const neighbour = rack.slots[rack.find(tile) + step];
      if (neighbour) rack.move(tile, tileKey(neighbour.tile), step > 0);
    } else if (step && (tile || train)) {
      focusNext(
        all(tile ? ".slot" : play.places.length ? "[data-train].is-place" : "[data-train]"),
        target,
        step,
      );
    } else if (event.key === "Escape") play.dispatch(play.pending ? "undo" : "lift");
    else if (tile && letter === "F") rack.flip(tile);
    else if (tile && letter === "G") rack.regroup(tile);
    else if (button) button.click();
    else if (letter === "N") focusNext([".slot.is-playable", ".actions .primary"].flatMap(all), target, 1);
    else return;
    event.preventDefault();
  }

  useEffect(() => {
    const onPointer = () => void (isTyping.current = false);
    addEventListener("pointerdown", onPointer);
    return () => removeEventListener("pointerdown", onPointer);
  }, []);

  useLayoutEffect(() => {
    const hasPlaces = play.places.length > 0 && !play.pending;
    const focused = document.activeElement;
    if (isTyping.current) {
      if ((play.offered?.length ?? 0) > 1 && focused?.matches("[data-train]"))
        focusFirst(".actions .primary");
      else if (hasPlaces && !hadPlaces.current) focusFirst("[data-train].is-place");
      else if (
        focused === document.body ||
        (hadPlaces.current && !hasPlaces && focused?.matches("[data-train]"))
      )
        focusHand();
    }
    hadPlaces.current = hasPlaces;
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
