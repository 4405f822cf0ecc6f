// Luck and skill in one game: a sentence, and everyone's figures under "Details".

import { h, useState } from "../../vendor/preact.js";
import { Retry } from "../ui/action.js";
import { useAnswer } from "../ui/answer.js";
import { named } from "../ui/names.js";
import { figures } from "../ui/results.js";
import { folded } from "../ui/sections.js";
import { msg, msgIn, plural } from "../words/words.js";
import { workOut } from "./accounts.js";
import { ownSentence, partsOf, sharedSentence } from "./luck-parts.js";
import { nameIn, ownSeat } from "./wording.js";

/** @import { KeptGame } from "../kept/games.js" */

/** @param {number} points */
const effect = (points) =>
  points < 0
    ? // Translators: after "Tiles" or "Choices". {count} is a number of points.
      plural("cost {count}", "cost {count}", -points)
    : // Translators: after "Tiles" or "Choices". {count} is a number of points.
      (points > 0 && plural("saved {count}", "saved {count}", points)) || "–";

/** @param {{game: KeptGame}} props */
function Verdict({ game }) {
  const [parts, own] = [partsOf(game), ownSeat(game)];
  const rows = parts.map(({ luck, skill }, seat) => [named(nameIn(game, seat)), effect(luck), effect(skill)]);
  const hasFigure = own !== null && Boolean(parts[own].luck || parts[own].skill);
  return [
    h("p", { class: "why" }, own === null ? sharedSentence(parts, game.names) : ownSentence(parts[own])),
    hasFigure && h("small", { class: "muted" }, msg("That is in how far ahead or behind you finished.")),
    folded(
      msg("Details"),
      null,
      figures(msg("Luck and skill"), [msg("Player"), msgIn("luck", "Tiles"), msg("Choices")], rows),
      h(
        "p",
        { class: "muted" },
        msg(
          "These are estimates, in points beside the other players. A dash is too little to measure. No bot sees a hidden tile.",
        ),
      ),
    ),
  ];
}

/** @param {{game: KeptGame}} props */
function Working({ game: { id, accounts, scores } }) {
  const [done, setDone] = useState(accounts.length);
  const { problem, retry } = useAnswer((signal) => workOut(id, signal, setDone), [id]);
  if (problem) return h(Retry, { problem, retry });
  return h(
    "label",
    { class: "muted luck-working" },
    msg("Weighing every deal, draw and choice…"),
    h("progress", { value: done, max: scores.length }),
  );
}

/** @param {{game: KeptGame}} props */
export const LuckAndSkill = ({ game }) =>
  h(
    "section",
    { "aria-label": msg("Luck and skill") },
    h(game.accounts.length < game.scores.length ? Working : Verdict, { game }),
  );
