// One round of a record: the board, the costliest moves, every hand, and the way through it.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { Board } from "../board/board.js";
import { reasonOf } from "../net/api.js";
import { tileKey } from "../ui/tile.js";
import { ReviewBar } from "./bar.js";
import { Hands } from "./hands.js";
import { Comparison, Marks } from "./marks.js";
import { verdictOn } from "./record.js";
import { Timeline } from "./timeline.js";

/** @import { Replay, Source, Verdict } from "./record.js" */

/**
 * @typedef {object} ScreenProps
 * @property {Source} source
 * @property {Replay} replay
 * @property {string} problem
 * @property {(round: number, seat: number) => void} onChoose
 * @property {() => void} onClose
 */

/** @param {Source} source @param {Replay} replay */
function useVerdict(source, replay) {
  const [answer, setAnswer] = useState(
    /** @type {{of?: Replay, verdict?: Verdict, problem?: string}} */ ({}),
  );
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    // The server stops work on a review that nobody waits for.
    const waiting = new AbortController();
    verdictOn(source, replay, waiting.signal).then(
      (verdict) => setAnswer({ of: replay, verdict }),
      (error) => waiting.signal.aborted || setAnswer({ of: replay, problem: reasonOf(error) }),
    );
    return () => waiting.abort();
  }, [replay, attempt]);
  const { verdict, problem } = answer.of === replay ? answer : { verdict: undefined, problem: undefined };
  return { verdict, problem, retry: () => (setAnswer({}), setAttempt(attempt + 1)) };
}

/** @param {ScreenProps} props */
export function ReviewScreen(props) {
  const { source, replay, problem } = props;
  const { names, seat, frames } = replay;
  const judging = useVerdict(source, replay);
  const marks = judging.verdict?.marks ?? [];
  // Another seat keeps the place in the round; another round starts from its deal.
  const [place, setPlace] = useState({ round: replay.round, step: 0, isBetter: false });
  const step = place.round === replay.round ? place.step : 0;
  /** @param {number} to */
  const goTo = (to, isBetter = false) =>
    setPlace({ round: replay.round, step: Math.max(0, Math.min(frames.length - 1, to)), isBetter });

  const mark = marks.find((each) => each.step === step);
  const isBetter = !!mark && place.isBetter;
  const frame = mark && isBetter ? mark.frame : frames[step];
  const played = frame.played?.map(tileKey) ?? [];
  // A choice is seen with the hand that it was made from.
  const { hands, points } = mark ? frames[step - 1] : frame;

  return h(
    "div",
    { class: `review${names.length > 10 ? " is-full" : ""}` },
    h(ReviewBar, props),
    problem && h("p", { class: "notice strip", role: "alert" }, problem),
    h(
      "main",
      null,
      h(
        "div",
        { class: "felt" },
        h(Board, {
          round: { ...frame.round, turn: frame.mover ?? frame.round.turn },
          names,
          seat,
          fresh: played,
          news: isBetter ? { text: "The better move", isUrgent: true } : { text: frame.news ?? "" },
        }),
      ),
      h(
        "div",
        { class: "aside" },
        h(Marks, { ...judging, step, onMark: (chosen) => goTo(chosen.step, true) }),
        mark && h(Comparison, { mark, isBetter, onShow: (better) => goTo(step, better) }),
        h(Hands, {
          names,
          seat,
          hands,
          points,
          mover: frame.mover,
          lit: [...played, ...(frame.drawn ?? []).map(tileKey)],
        }),
      ),
      h(Timeline, {
        key: replay.round,
        step,
        last: frames.length - 1,
        text: isBetter ? `Instead: ${mark.better}.` : frame.text,
        news: isBetter ? "" : frame.news,
        marks,
        goTo,
      }),
    ),
  );
}
