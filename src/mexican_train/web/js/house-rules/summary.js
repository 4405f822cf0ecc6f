// A choice of rules in brief: how it differs from classic, how long it takes, and what to do if it will not work.

import { Fragment, h } from "../../vendor/preact.js";
import { Icon } from "../ui/icons.js";

/** @import { Asked, Sheet } from "./asking.js" */
/** @import { RulesChoice } from "../protocol.js" */

/** @param {{asked: Asked<unknown>}} props */
export const Unanswered = ({ asked }) =>
  asked.problem
    ? h(
        "div",
        { class: "stack" },
        h("p", { class: "problem", role: "alert" }, asked.problem),
        h("button", { type: "button", onClick: asked.retry }, "Try again"),
      )
    : h("p", { class: "muted" }, "Loading the rules…");

/** @param {{sheet: Sheet, game?: string}} props */
export const Length = ({ sheet, game = "A game" }) =>
  h("p", { class: "game-length" }, h(Icon, { name: "clock" }), `${game} takes ${sheet.length}.`);

/** @param {{sheet: Sheet}} props */
export const Differences = ({ sheet }) =>
  sheet.differences.length === 0
    ? null
    : h(
        Fragment,
        null,
        h("p", { class: "muted" }, "How this differs from the classic rules:"),
        h(
          "ul",
          { class: "differences" },
          sheet.differences.map(({ name, topic, rule }) =>
            h("li", { key: name }, h("b", null, `${topic}. `), rule),
          ),
        ),
      );

/** Without `onChange` it only tells. @param {{sheet: Sheet, onChange?: (choice: RulesChoice) => void}} props */
export const Remedy = ({ sheet: { remedy }, onChange }) =>
  remedy &&
  h(
    "div",
    { class: "notice stack", role: "status" },
    h("p", null, h("b", null, remedy.reason), ` The nearest that works: ${remedy.changes.join(" ")}`),
    onChange && h("button", { type: "button", onClick: () => onChange(remedy.leads_to) }, "Play it that way"),
  );
