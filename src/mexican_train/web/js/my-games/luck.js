// Luck and skill in one game: a sentence, and a chart with three bars for each player.

import { h, useState } from "../../vendor/preact.js";
import { Retry } from "../ui/action.js";
import { useAnswer } from "../ui/answer.js";
import { Locomotive } from "../ui/icons.js";
import { named } from "../ui/names.js";
import { addStyles } from "../ui/page.js";
import { msg, msgIn, plural } from "../words/words.js";
import { workOut } from "./accounts.js";
import { ownSentence, partsOf, sharedSentence } from "./luck-parts.js";
import { nameIn, ownSeat } from "./wording.js";

/** @import { KeptGame } from "../kept/games.js" */

addStyles("static/css/luck.css");

/** @param {number} points */
const effect = (points) =>
  points < 0
    ? // Translators: after "Tiles" or "Choices". {count} is a number of points.
      plural("cost {count}", "cost {count}", -points)
    : // Translators: after "Tiles" or "Choices". {count} is a number of points.
      plural("saved {count}", "saved {count}", points);

/** @param {number} lead */
const leadText = (lead) =>
  lead < 0
    ? plural("{count} point behind", "{count} points behind", -lead)
    : plural("{count} point ahead", "{count} points ahead", lead);

/** @param {{game: KeptGame}} props */
function Chart({ game }) {
  const [parts, own] = [partsOf(game), ownSeat(game)];
  const widest = Math.max(1, ...parts.flatMap(({ luck, skill, rest }) => [luck, skill, rest].map(Math.abs)));
  /** @param {string} label @param {number} points */
  const bar = (label, points) =>
    h(
      "div",
      { class: points < 0 ? "luck-bar is-cost" : "luck-bar" },
      h("dt", null, label),
      h(
        "dd",
        null,
        h("i", { style: { "--from": Math.min(points, 0) / widest, "--size": Math.abs(points) / widest } }),
        h("span", null, effect(points)),
      ),
    );
  /** @param {number} seat */
  const player = (seat) =>
    h(
      "li",
      null,
      h(
        "p",
        null,
        h(Locomotive, { seat }),
        h("b", null, named(nameIn(game, seat))),
        " ",
        h("small", null, leadText(parts[seat].lead)),
      ),
      h(
        "dl",
        null,
        bar(msgIn("luck", "Tiles"), parts[seat].luck),
        bar(msg("Choices"), parts[seat].skill),
        bar(msg("The rest"), parts[seat].rest),
      ),
    );
  return [
    h("p", null, own === null ? sharedSentence(parts, game.names) : ownSentence(parts[own])),
    h(
      "ul",
      { class: "luck-chart" },
      [...game.names.keys()].sort((one, other) => game.places[one] - game.places[other]).map(player),
    ),
    h(
      "p",
      { class: "muted luck-method" },
      msg(
        "These are estimates, in points against the average of the others. “Tiles” are the deals and draws. “The rest” is how the play happened to fall. No bot sees a hidden tile.",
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

/** @param {{game: KeptGame, heading: string}} props */
export const LuckAndSkill = ({ game, heading }) =>
  h(
    "section",
    { class: "stack", "aria-label": msg("Luck and skill") },
    h(heading, null, msg("Luck and skill")),
    h(game.accounts.length < game.scores.length ? Working : Chart, { game }),
  );
