// Today's deal, and what is said after any game whose deal was fixed.

import { h } from "../../vendor/preact.js";
import { ask } from "../net/service.js";
import { Problem, useAction } from "../ui/action.js";
import { useAnswer } from "../ui/answer.js";
import { ShareLink } from "../ui/share.js";
import { startTodaysDeal } from "../ui/starting.js";
import { msg, plural } from "../words/words.js";
import { dayText } from "./wording.js";

/** @import { KeptGame } from "../kept/games.js" */

const MOVES = ["played", "drew", "passed", "stopped"];

/** @param {string} day @returns {import("../ui/answer.js").Asked<number>} */
const useTarget = (day) =>
  useAnswer(async (signal) => (await ask("daily_target", { day }, { signal })).score, [day]);

/** @param {{day: string}} props */
function Target({ day }) {
  const { answer: score } = useTarget(day);
  return score === null
    ? null
    : plural(
        "The Sharp bot scored {count} point on it.",
        "The Sharp bot scored {count} points on it.",
        score,
      );
}

export function TodaysDeal() {
  const { act, isBusy, problem } = useAction();
  return h(
    "section",
    { class: "card todays-deal", "aria-labelledby": "today" },
    h("h2", { id: "today" }, msg("Today’s deal")),
    h(
      "p",
      { class: "muted" },
      msg("One round, with the same tiles for everyone. Can you beat the Sharp bot?"),
    ),
    h("button", { class: "primary", disabled: isBusy, onClick: () => act(startTodaysDeal) }, msg("Play it")),
    h(Problem, { problem }),
  );
}

/** @param {{game: KeptGame, day: string}} props */
function DailyResult({ game: { totals, own, number }, day }) {
  const { answer: target, problem } = useTarget(day);
  if (target === null) return h(Problem, { problem });
  const values = { day: dayText(day), score: totals[own[0].seat], target };
  const verdict =
    values.score === target
      ? msg("You matched the Sharp bot: {score} each.", values)
      : values.score < target
        ? msg("You beat the Sharp bot: {score} to its {target}.", values)
        : msg("The Sharp bot did better: {target} to your {score}.", values);
  const line =
    number > 1 || own[0].helped.length
      ? msg(
          "Mexican Train, {day}: with help or a second try, I scored {score}. The bot scored {target}, and lower is better.",
          values,
        )
      : msg("Mexican Train, {day}: I scored {score}. The bot scored {target}, and lower is better.", values);
  return [
    h("p", null, h("b", null, verdict)),
    h(ShareLink, { label: msg("A line to share"), line, link: new URL("games", location.href).href }),
  ];
}

/** @param {{game: KeptGame}} props */
export const FixedDealResult = ({ game }) =>
  h(
    "div",
    { class: "stack" },
    game.fixed_deal?.day && h(DailyResult, { game, day: game.fixed_deal.day }),
    typeof game.fixed_deal?.first_score === "number" &&
      h(
        "b",
        null,
        msg("Your score is {score}. The first time, it was {first}.", {
          score: game.totals[game.own[0].seat],
          first: game.fixed_deal.first_score,
        }),
      ),
    h("p", { class: "muted" }, msg("This deal is fixed, so it does not count towards your progress.")),
  );

/** Until the player's first move. @param {{state: import("../protocol.js").State, fixed: import("../protocol.js").FixedDeal}} props */
export const FixedDealNotice = ({ state: { log, you }, fixed: { day, move_count } }) =>
  !log.events
    .filter(({ kind }) => MOVES.includes(kind))
    .some(({ seat }, at) => at >= move_count && seat === you.seat) &&
  h(
    "p",
    { class: "notice strip" },
    day
      ? [msg("Everyone has this deal today."), " ", h(Target, { day })]
      : msg("This is the same position, to play another way."),
  );
