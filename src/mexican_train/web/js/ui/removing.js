// A row of a list that can be taken away, and the offer to undo that. The styles are in css/game-rows.css.

import { h, useEffect, useRef, useState } from "../../vendor/preact.js";
import { msg } from "../words/words.js";
import { Problem, useAction } from "./action.js";
import { iconButton } from "./buttons.js";

const DOUBLE_TAP_MS = 600;
let removedAt = -Infinity;

/** @param {{href: string, label: string, onRemove: (() => void) | null, children?: import("preact").ComponentChildren}} props */
export function RemovableRow({ href, label, onRemove, children }) {
  /** The next row has moved under the finger. @param {MouseEvent} event */
  function onClickCapture(event) {
    if (event.timeStamp - removedAt >= DOUBLE_TAP_MS) return;
    event.preventDefault();
    event.stopPropagation();
  }
  const onClick = (/** @type {MouseEvent} */ event) => ((removedAt = event.timeStamp), onRemove?.());
  return h(
    "li",
    { class: "card game-row", onClickCapture },
    h("a", { href }, children),
    onRemove && iconButton("close", label, onClick),
  );
}

/** Show `notice`, and call `offer` after each removal. "Undo" takes them back, the latest first. */
export function useUndo() {
  const [steps, setSteps] = useState(/** @type {{text: string, undo: () => unknown}[]} */ ([]));
  const { act, problem, isBusy } = useAction();
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  const last = steps.at(-1);
  // The button that had the focus has gone with its row.
  useEffect(() => button.current?.focus(), [last]);
  async function onUndo() {
    await last?.undo();
    setSteps((all) => all.filter((step) => step !== last));
  }
  return {
    /** @param {string} text @param {() => unknown} undo */
    offer: (text, undo) => setSteps((all) => [...all, { text, undo }]),
    notice:
      last &&
      h(
        "div",
        { class: "notice undo-offer" },
        h("div", null, h("p", { role: "status" }, last.text), h(Problem, { problem })),
        h("button", { ref: button, onClick: () => isBusy || act(onUndo) }, msg("Undo")),
        iconButton("close", msg("Close"), () => setSteps([])),
      ),
  };
}
