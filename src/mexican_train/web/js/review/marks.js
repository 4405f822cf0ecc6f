// The costliest moves: their list, and one of them beside the better move.

import { h } from "../../vendor/preact.js";
import { Problem, useAction } from "../ui/action.js";
import { button } from "../ui/buttons.js";
import { msg, plural } from "../words/words.js";

/** @import { Mark, Verdict } from "./record.js" */

/** @param {Verdict} verdict */
function summary({ choices, marks }) {
  if (!choices) return msg("You had no choice to make in this round.");
  if (marks.length)
    return plural("You had {count} choice to make.", "You had {count} choices to make.", choices);
  return plural(
    "No clear mistake in your {count} choice.",
    "No clear mistake in your {count} choices.",
    choices,
  );
}

/** @param {{answer: Verdict | null, problem: string, retry: () => void, step: number, onMark: (mark: Mark) => void}} props */
export const Marks = ({ answer: verdict, problem, retry, step, onMark }) =>
  h(
    "section",
    { class: "marks", "aria-label": msg("Costliest moves") },
    h("h2", null, msg("Costliest moves")),
    h(
      "p",
      { class: problem ? "problem" : "muted", "aria-live": "polite" },
      problem || (verdict ? summary(verdict) : msg("Weighing your moves…")),
    ),
    problem && h("button", { onClick: retry }, msg("Try again")),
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
              h(
                "span",
                null,
                msg("Turn {turn}", { turn: mark.turn }),
                h("span", { class: "what" }, `: ${mark.played}`),
              ),
              " ",
              h("b", null, plural("cost {count} point", "cost {count} points", mark.points)),
            ),
          ),
        ),
      ),
  );

/** @param {{mark: Mark, isBetter: boolean, onShow: (isBetter: boolean) => void, onTryAgain: () => Promise<unknown>}} props */
export function Comparison({ mark, isBetter, onShow, onTryAgain }) {
  const { act, isBusy, problem } = useAction();
  /** @param {string} title @param {string} words @param {boolean} better */
  const side = (title, words, better) =>
    button([h("b", null, title), " ", words], () => onShow(better), {
      class: better ? "better" : "played",
      "aria-pressed": better === isBetter,
    });
  return h(
    "section",
    { class: "comparison", "aria-label": msg("This move") },
    side(msg("You chose"), mark.played, false),
    side(plural("About {count} point better", "About {count} points better", mark.points), mark.better, true),
    h("p", null, h("b", null, msg("In its favour:")), " ", mark.reason),
    h(
      "button",
      { class: "try-again", disabled: isBusy, onClick: () => act(onTryAgain) },
      msg("Try again from here"),
    ),
    h(Problem, { problem }),
    h(
      "p",
      { class: "muted method" },
      msg("Judged only on what you could see then. Points are an average: your score against your rivals'."),
    ),
  );
}
