// A choice of rules in brief: how it differs from classic, how long it takes, and what to do if it will not work.

import { h } from "../../vendor/preact.js";
import { Retry } from "../ui/action.js";
import { Icon } from "../ui/icons.js";
import { msg, plural } from "../words/words.js";

/** @import { Asked, Sheet } from "./asking.js" */
/** @import { RulesChoice } from "../protocol.js" */

/** @param {{asked: Asked<unknown>}} props */
export const Unanswered = ({ asked }) =>
  asked.problem ? h(Retry, asked) : h("p", { class: "muted" }, msg("Loading the rules…"));

/** @param {{title: string, players: number}} props */
export const RulesFor = ({ title, players }) =>
  // Isolated, so that a name written right to left moves nothing else.
  plural("{rules}, for {count} player", "{rules}, for {count} players", players, {
    rules: `\u2068${title}\u2069`,
  });

/** @param {{sheet: Sheet, players?: number}} props */
export const Length = ({ sheet: { length }, players }) =>
  h(
    "p",
    { class: "game-length" },
    h(Icon, { name: "clock" }),
    // Translators: {length} is such as "about 2 hours".
    players
      ? msg("A game for {players} takes {length}.", { players, length })
      : msg("A game takes {length}.", { length }),
  );

/** @param {{sheet: Sheet}} props */
export const Differences = ({ sheet }) =>
  sheet.differences.length > 0 && [
    h("p", { class: "muted" }, msg("How this differs from the classic rules:")),
    h(
      "ul",
      { class: "differences" },
      sheet.differences.map(({ name, topic, rule }) =>
        h("li", { key: name }, h("b", null, `${topic}. `), rule),
      ),
    ),
  ];

/** Without `onChange` it only tells. @param {{sheet: Sheet, onChange?: (choice: RulesChoice) => void}} props */
export const Remedy = ({ sheet: { remedy }, onChange }) =>
  remedy &&
  h(
    "div",
    { class: "notice stack", role: "status" },
    h(
      "p",
      null,
      h("b", null, remedy.reason),
      " ",
      msg("The nearest that works: {changes}", { changes: remedy.changes.join(" ") }),
    ),
    onChange &&
      h("button", { type: "button", onClick: () => onChange(remedy.leads_to) }, msg("Play it that way")),
  );
