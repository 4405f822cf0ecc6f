// The panel for coming back: the results of the rounds that have ended since your last turn, then the moves.

import { h, useLayoutEffect } from "../../vendor/preact.js";
import { turnItems } from "../game/panels/log.js";
import { Retry } from "../ui/action.js";
import { useAnswer } from "../ui/answer.js";
import { Results } from "../ui/results.js";
import { msg } from "../words/words.js";

/** @import { LogEvent, Result } from "../protocol.js" */
/** @typedef {{rounds: {number: number, events: LogEvent[], result: Result, totals: number[]}[], from: number}} Answer */

/** @param {import("../game/panel.js").PanelProps} props */
export function Missed({ state, request, onPanel }) {
  const { table, game, round, log, you } = state;
  const asking = () => /** @type {Promise<Answer>} */ (request("missed"));
  const { answer, problem, retry } = useAnswer(asking, [round.number, !round.result]);
  // A round that is over and still on the table has a panel of its own.
  const rounds = answer?.rounds.filter(({ number }) => number !== round.number) ?? [];
  const events = answer && !round.result ? log.events.slice(answer.from) : [];
  const goOn = () => onPanel(round.result ? "results" : "");
  const isEmpty = !!answer && !rounds.length && !events.length;
  useLayoutEffect(() => void (isEmpty && goOn()), [isEmpty]);
  if (!answer) return problem ? h(Retry, { problem, retry }) : null;

  /** The game as it stood after that round. @param {Answer["rounds"][0]} ended @returns {typeof state} */
  const after = ({ number, result, totals }) => ({
    ...state,
    table: { ...table, phase: "between_rounds" },
    game: { ...game, totals },
    round: { ...round, number, result },
  });
  /** @param {LogEvent[]} told */
  const moves = (told) => told.length > 0 && h("ol", { class: "log" }, turnItems(state, told));
  const isNewRound = rounds.length > 0 && !round.result;
  return h(
    "div",
    { class: "stack" },
    rounds.map((ended) => [
      h(Results, { state: after(ended) }),
      ended.events.length > 0 &&
        h("details", null, h("summary", null, msg("How the round ended")), moves(ended.events)),
    ]),
    isNewRound && [
      h("h3", null, msg("Round {round} has begun", { round: round.number })),
      h("p", null, log.set_up),
    ],
    moves(events),
    h("button", { class: "primary", onClick: goOn }, you.moves.length ? msg("Take my turn") : msg("OK")),
  );
}
