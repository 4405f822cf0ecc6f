// The costliest moves: their list, and one of them beside the better move.

import { h } from "../../vendor/preact.js";
import { counted } from "../ui/counted.js";

/** @import { Mark, Verdict } from "./record.js" */

/** @param {Verdict} verdict */
function summary({ choices, marks }) {
  if (!choices) return "You had no choice to make in this round.";
  if (marks.length) return `of your ${counted(choices, "choice")}`;
  return `No clear mistake in your ${counted(choices, "choice")}.`;
}

/** @param {{verdict?: Verdict, problem?: string, retry: () => void, step: number, onMark: (mark: Mark) => void}} props */
export const Marks = ({ verdict, problem, retry, step, onMark }) =>
  h(
    "section",
    { class: "marks", "aria-label": "Costliest moves" },
    h("h2", null, "Costliest moves"),
    h(
      "p",
      { class: problem ? "problem" : "muted", "aria-live": "polite" },
      problem ?? (verdict ? summary(verdict) : "Weighing your moves…"),
    ),
    problem && h("button", { onClick: retry }, "Try again"),
    !!verdict?.marks.length &&
      h(
        "ol",
        null,
        verdict.marks.map((mark) =>
          h(
            "li",
            { key: mark.step },
            h(
              "button",
              { "aria-current": mark.step === step && "step", onClick: () => onMark(mark) },
              h("span", null, `Turn ${mark.turn}`, h("span", { class: "what" }, `: ${mark.played}`)),
              " ",
              h("b", null, `cost ${counted(mark.points, "point")}`),
            ),
          ),
        ),
      ),
  );

/** @param {{mark: Mark, isBetter: boolean, onShow: (isBetter: boolean) => void}} props */
export function Comparison({ mark, isBetter, onShow }) {
  /** @param {string} title @param {string} words @param {boolean} better */
  const side = (title, words, better) =>
    h(
      "button",
      {
        class: better ? "better" : "played",
        "aria-pressed": better === isBetter,
        onClick: () => onShow(better),
      },
      h("b", null, title),
      " ",
      words,
    );
  return h(
    "section",
    { class: "comparison", "aria-label": "This move" },
    side("You chose", mark.played, false),
    side(`About ${counted(mark.points, "point")} better`, mark.better, true),
    h("p", null, h("b", null, "In its favour: "), mark.reason),
    h(
      "p",
      { class: "muted method" },
      "Judged only on what you could see then. Points are an average: your score against your rivals'.",
    ),
  );
}
