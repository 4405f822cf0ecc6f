// useAnswer((signal) => ask(...), [tiles]) asks when it is first drawn, and again whenever `tiles` changes.

import { useEffect, useMemo, useState } from "../../vendor/preact.js";
import { reasonOf } from "../net/refusal.js";

/**
 * @template T
 * @typedef {object} Asked
 * @property {T | null} answer To the question as it now stands. Null until it has come.
 * @property {T | null} latest Perhaps to an earlier question: for a form, which must not jump while it waits.
 * @property {string} problem
 * @property {() => void} retry
 */

/**
 * @template T
 * @param {(signal: AbortSignal) => Promise<T | null>} ask The signal says when nobody waits for it any more.
 * @param {unknown[]} inputs
 * @returns {Asked<T>}
 */
export function useAnswer(ask, inputs) {
  const [tries, setTries] = useState(0);
  const question = useMemo(() => ({}), [...inputs, tries]);
  const [last, setLast] = useState({ to: {}, answer: /** @type {T | null} */ (null), problem: "" });
  useEffect(() => {
    const waiting = new AbortController();
    /** @param {T | null} answer @param {string} problem */
    const settle = (answer, problem) => waiting.signal.aborted || setLast({ to: question, answer, problem });
    ask(waiting.signal).then(
      (answer) => settle(answer, ""),
      (error) => settle(null, reasonOf(error)),
    );
    return () => waiting.abort();
  }, [question]);
  const { answer, problem } = last.to === question ? last : { answer: null, problem: "" };
  return { answer, latest: last.answer, problem, retry: () => setTries((count) => count + 1) };
}
