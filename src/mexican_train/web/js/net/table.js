// useTable(id, token) follows one table over its socket, and gives the merged state and a way to ask things.

import { useEffect, useState } from "../../vendor/preact.js";
import { Refusal } from "./api.js";
import { openSocket } from "./socket.js";

/** @import { Request, State } from "../protocol.js" */
/** @typedef {{state?: State, isDown: boolean, trouble?: Refusal, closed?: Refusal, request: Request}} Line */
/** @typedef {{message: {id: number, type: string, number?: number}, isSent?: boolean, isRepeat?: boolean, resolve: Function, reject: Function}} Call */

const QUESTIONS = ["ping", "why", "preview", "arrange", "hint", "ticket"];
const SLOW_ANSWER_MS = 3000;

/** @param {State | undefined} state @param {any} message @returns {State} */
function merged(state, { log, waited_ms, ...sections }) {
  const events = state?.log.events ?? [];
  return {
    chat: [],
    ...state,
    ...sections,
    log: {
      set_up: log?.set_up ?? state?.log.set_up,
      events: log ? [...events.slice(0, log.from), ...log.events] : events,
    },
    ...(waited_ms !== undefined && { waited_ms, turnBeganAt: Date.now() - waited_ms }),
  };
}

/** @param {string} id @param {string | null} token @param {(line: Line) => void} onChange */
function follow(id, token, onChange) {
  /** @type {Line} */
  let line = { isDown: false, request };
  /** @type {Call[]} */
  let calls = [];
  let isGreeted = false;
  let lastId = 0;

  let showing = 0;
  const show = () => onChange(line);

  /** A burst of states is drawn once, or a slow phone would fall behind fast bots. @param {Partial<Line>} changes */
  function update(changes) {
    line = { ...line, ...changes };
    clearTimeout(showing);
    showing = setTimeout(show);
  }

  // Changes go one at a time. One that is sent again keeps its number, so it cannot be applied twice.
  function flush() {
    const change = calls.find((call) => !QUESTIONS.includes(call.message.type));
    if (change) change.message.number ??= line.state?.number;
    for (const call of calls) {
      const isDue = call === change || QUESTIONS.includes(call.message.type);
      if (!isGreeted || !isDue || call.isSent) continue;
      call.isSent = socket.send(call.message);
      if (call === change) setTimeout(() => calls.includes(call) && socket.probe(), SLOW_ANSWER_MS);
    }
  }

  /** @type {Request} */
  function request(type, keys) {
    return new Promise((resolve, reject) => {
      if (line.closed) return reject(line.closed);
      calls.push({ message: { ...keys, type, id: ++lastId }, resolve, reject });
      flush();
    });
  }

  /** @param {any} message */
  function onMessage(message) {
    const call = calls.find((each) => each.message.id === message.id);
    if (message.type === "state") {
      isGreeted = true;
      update({ state: merged(line.state, message), isDown: false, trouble: undefined });
    } else if (message.type === "closed") {
      // Whether it is for good depends on how the socket now closes.
      update({ trouble: new Refusal(message.code, message.reason) });
    } else if (call) {
      calls = calls.filter((other) => other !== call);
      show();
      // Only the answer was lost, if a change is stale when it is sent again.
      if (message.type === "ok" || (call.isRepeat && message.code === "stale")) call.resolve(message);
      else call.reject(new Refusal(message.code, message.reason));
    }
    flush();
  }

  const socket = openSocket(`api/tables/${encodeURIComponent(id)}/socket`, {
    ping: { type: "ping", id: 0 },
    onOpen: () => socket.send({ type: "hello", ...(token && { token }) }),
    onMessage,
    onDown(isFinal) {
      isGreeted = false;
      for (const call of calls) if (call.isSent) Object.assign(call, { isSent: false, isRepeat: true });
      const closed = line.trouble ?? new Refusal("closed", "This table is closed.");
      update(isFinal ? { closed } : { isDown: true });
    },
  });
  return socket.close;
}

/** @param {string} id @param {string | null} token */
export function useTable(id, token) {
  const [line, setLine] = useState(/** @type {Line | null} */ (null));
  useEffect(() => follow(id, token, setLine), [id, token]);
  return line;
}
