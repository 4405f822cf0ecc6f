// Asking the server for something, and showing why not beside the button that asked.

import { h, useState } from "../../vendor/preact.js";
import { reasonOf } from "../net/refusal.js";
import { msg } from "../words/words.js";

/** @import { ComponentChildren } from "preact" */

export function useAction() {
  const [problem, setProblem] = useState("");
  const [running, setRunning] = useState(0);
  /** Resolves with whether it worked. @param {() => Promise<unknown>} action */
  async function act(action) {
    setProblem("");
    setRunning((count) => count + 1);
    try {
      await action();
      return true;
    } catch (error) {
      setProblem(reasonOf(error));
      return false;
    } finally {
      setRunning((count) => count - 1);
    }
  }
  return { act, problem, isBusy: running > 0 };
}

/** @param {{problem: string}} props */
export const Problem = ({ problem }) =>
  problem ? h("p", { class: "problem", role: "alert" }, problem) : null;

/** @param {{problem: string, retry: () => void}} props */
export const Retry = ({ problem, retry }) =>
  h(
    "div",
    { class: "stack" },
    h(Problem, { problem }),
    h("button", { type: "button", onClick: retry }, msg("Try again")),
  );

/** @param {HTMLElement | null} element */
const focus = (element) => element?.focus();

/**
 * A button for what cannot be undone: it says what will happen, and asks again.
 * @param {{label: ComponentChildren, warning: ComponentChildren, yes: string, onYes: () => void}} props
 */
export function Confirm({ label, warning, yes, onYes }) {
  const [isAsking, setAsking] = useState(false);
  if (!isAsking)
    return h("button", { class: "danger", onClick: () => setAsking(true) }, h("span", null, label));
  return h(
    "div",
    { class: "notice stack confirming" },
    h("p", { role: "alert" }, warning),
    h(
      "div",
      { class: "row" },
      h("button", { class: "danger", onClick: () => (setAsking(false), onYes()) }, yes),
      h("button", { ref: focus, onClick: () => setAsking(false) }, msg("Cancel")),
    ),
  );
}
