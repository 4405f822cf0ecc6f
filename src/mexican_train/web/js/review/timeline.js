// The way through a round: what just happened, a slider with the marks on it, buttons, keys and autoplay.

import { h, useEffect, useLayoutEffect, useState } from "../../vendor/preact.js";
import { preferences } from "../kept/preferences.js";
import { Icon } from "../ui/icons.js";
import { msg, msgIn } from "../words/words.js";

/** @import { Mark } from "./record.js" */

const STEP_MS = { slow: 2400, normal: 1400, fast: 700 };
const ICONS = {
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
};

/** @param {{step: number, last: number, text: string, news?: string, marks: Mark[], goTo: (step: number, isBetter?: boolean) => void}} props */
export function Timeline({ step, last, text, news, marks, goTo }) {
  const [isPlaying, setPlaying] = useState(false);
  /** @param {number} to */
  function stopAt(to, isBetter = false) {
    setPlaying(false);
    goTo(to, isBetter);
  }

  useEffect(() => {
    if (!isPlaying) return;
    const next = step + 1;
    const isWorthAStop = next >= last || marks.some((mark) => mark.step === next);
    const timer = setTimeout(() => (isWorthAStop ? stopAt : goTo)(next), STEP_MS[preferences().pace]);
    return () => clearTimeout(timer);
  }, [isPlaying, step, marks.length]);

  function toggle() {
    if (!isPlaying && step === last) goTo(0);
    setPlaying(!isPlaying);
  }

  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKeyDown(event) {
      const target = /** @type {HTMLElement} */ (event.target);
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      // A picker keeps its other keys. Left and right would change the round, just when one means to begin it.
      if (target.closest("select") && !["ArrowLeft", "ArrowRight"].includes(event.key)) return;
      const to = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
      if (to !== undefined) stopAt(to);
      else if (event.key === " " && !target.closest("button, a")) toggle();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  /** Never disabled, which would drop the focus. @param {string} label @param {number} to @param {Parameters<typeof Icon>[0]} icon */
  const jump = (label, to, icon) =>
    h(
      "button",
      { "aria-label": label, "aria-disabled": to === step || to < 0 || to > last, onClick: () => stopAt(to) },
      h(Icon, icon),
    );

  return h(
    "section",
    { class: "timeline", "aria-label": msg("Timeline") },
    h("p", { role: "status" }, text, news && h("span", { class: "unseen" }, ` ${news}`)),
    h(
      "div",
      { class: "rail" },
      h("input", {
        type: "range",
        "aria-label": msg("Step"),
        "aria-valuetext": msg("{step} of {last}", { step, last }),
        max: last,
        value: step,
        onInput: (/** @type {Event} */ event) =>
          stopAt(+(/** @type {HTMLInputElement} */ (event.currentTarget).value)),
      }),
      // A short cut for a pointer. The list of costliest moves has the same for everyone.
      marks.map((mark) =>
        h(
          "span",
          {
            class: "flag",
            "aria-hidden": true,
            style: { "--along": mark.step / last },
            onClick: () => stopAt(mark.step, true),
          },
          "!",
        ),
      ),
    ),
    h(
      "div",
      { class: "controls" },
      jump(msgIn("replay control", "Start"), 0, { path: ICONS.first }),
      jump(msgIn("replay control", "Back"), step - 1, { name: "back" }),
      h(
        "button",
        { class: "primary", onClick: toggle },
        h(Icon, { path: isPlaying ? ICONS.pause : ICONS.play }),
        isPlaying ? msgIn("replay control", "Pause") : msgIn("replay control", "Play"),
      ),
      jump(msgIn("replay control", "Forward"), step + 1, { name: "next" }),
      jump(msgIn("replay control", "End"), last, { path: ICONS.last }),
    ),
  );
}
