// What is said before and after a game whose deal was fixed: a day's deal, swapped hands, or a second try.

import { h } from "../../vendor/preact.js";
import { byDay } from "../company/ladder.js";
import { ask } from "../net/service.js";
import { Problem } from "../ui/action.js";
import { useAnswer } from "../ui/answer.js";
import { face } from "../ui/faces.js";
import { banner, figures } from "../ui/results.js";
import { folded } from "../ui/sections.js";
import { ShareLink } from "../ui/share.js";
import { msg } from "../words/words.js";
import { dayText, streakText } from "./wording.js";

/** @import { KeptGame } from "../kept/games.js" */
/** @import { FixedDeal } from "../protocol.js" */
/** @typedef {{state: import("../ui/results.js").Scored, fixed: FixedDeal, games: KeptGame[], children?: import("preact").ComponentChildren}} EndingProps */

const MOVES = ["played", "drew", "passed", "stopped"];

/** What Ines, who is `expert`, scored from the player's seat. @param {string | null} day @param {import("../protocol.js").Seat[]} seats @returns {import("../ui/answer.js").Asked<number>} */
function useTarget(day, seats) {
  const fields = { day, with_cast: seats.some(({ bot }) => face(bot)) };
  return useAnswer(async (signal) => day && (await ask("daily_target", fields, { signal })).score, [day]);
}

/** `games` end with this one, once it is kept. @param {EndingProps} props */
function DailyEnding({ state, fixed, games, children }) {
  const { answer: target, problem } = useTarget(fixed.day, state.table.seats);
  const [day, game, days] = [fixed.day ?? "", games.at(-1), byDay(games)];
  const values = { day: dayText(day), score: state.game.totals[state.you.seats[0]], target: target ?? NaN };
  const isWon = values.score <= values.target;
  const won =
    values.score < values.target
      ? msg("You beat Ines: {score} to her {target}!", values)
      : msg("You matched Ines: {score} each!", values);
  const line =
    game !== days.get(day) || game?.own[0].helped.length
      ? msg(
          "Mexican Train, {day}: with help or a second try, I scored {score}. The bot scored {target}, and lower is better.",
          values,
        )
      : msg("Mexican Train, {day}: I scored {score}. The bot scored {target}, and lower is better.", values);
  const run = streakText(days);
  const behind = target !== null && !isWon && msg("Ines scored {target} with the same tiles.", values);
  const share = h(ShareLink, {
    label: msg("A line to share"),
    line,
    link: new URL("./", location.href).href,
  });
  return [
    banner(state, isWon ? won : msg("You scored {score}", values), isWon),
    (behind || run) && h("p", { class: "why" }, behind, " ", run),
    h(Problem, { problem }),
    children,
    target !== null && folded(msg("Share"), null, share),
  ];
}

/** @param {EndingProps} props */
export function FixedDealEnding(props) {
  const { state, fixed, children } = props;
  if (fixed.day) return h(DailyEnding, props);
  const { swap, first_score: first } = fixed;
  const score = state.game.totals[state.you.seats[0]];
  const headed = (/** @type {string} */ headline) => banner(state, headline, score < (first ?? 0));
  const before = first !== null && h("p", null, msg("The first time, you scored {first}.", { first }));
  if (!swap) return [headed(msg("You scored {score}", { score })), before, children];
  const { name } = state.table.seats[swap.seat];
  const yours = [msg("Your tiles"), swap.score, state.game.totals[swap.seat]];
  const theirs = [msg("{name}’s tiles", { name }), score, first];
  return [
    headed(msg("You scored {score} with {name}’s tiles", { score, name })),
    figures(msg("Swapped hands"), [msg("Points with"), msg("You"), name], [yours, theirs]),
    children && folded(msg("Details"), null, children),
  ];
}

/** Until the player's first move. @param {{state: import("../protocol.js").State, fixed: FixedDeal}} props */
export function FixedDealNotice({ state: { table, log, you }, fixed: { day, swap, move_count } }) {
  const { answer: target } = useTarget(day, table.seats);
  const moves = log.events.filter(({ kind }) => MOVES.includes(kind));
  if (moves.some(({ seat }, at) => at >= move_count && seat === you.seat)) return null;
  const again = swap
    ? msg("You have {name}’s tiles, and {name} has yours.", { name: table.seats[swap.seat].name })
    : msg("This is the same position, to play another way.");
  const daily =
    target === null
      ? msg("Everyone has this same deal.")
      : msg("Ines scored {target} with these tiles. Can you go as low?", { target });
  return h("p", { class: "notice strip" }, day ? daily : again);
}
