// useTable(id, token) follows one table over its socket, and gives the merged state and a way to ask things.

import { useEffect, useState } from "../../vendor/preact.js";
import { msg } from "../words/words.js";
import { Refusal } from "./refusal.js";
import { requestQueue } from "./requests.js";
import { follow } from "./service.js";

/** @import { Request, State } from "../protocol.js" */
/** @typedef {{state?: State, isDown: boolean, trouble?: Refusal, closed?: Refusal, request: Request}} Connection */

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

/** @param {string} id @param {string | null} token @param {(connection: Connection) => void} onChange */
function connect(id, token, onChange) {
  const queue = requestQueue((message) => {
    if (message.key) setTimeout(() => queue.isAwaited(message) && socket.probe(), SLOW_ANSWER_MS);
    return socket.send(message);
  });
  /** @type {Connection} */
  let connection = { isDown: false, request: queue.request };
  let showing = 0;
  const show = () => onChange(connection);

  /** A burst of states is drawn once, or a slow phone would fall behind fast bots. @param {Partial<Connection>} changes */
  function update(changes) {
    connection = { ...connection, ...changes };
    clearTimeout(showing);
    showing = setTimeout(show);
  }

  /** @param {any} message */
  function onMessage(message) {
    if (message.type === "state") {
      const state = merged(connection.state, message);
      update({ state, isDown: false, trouble: undefined });
      queue.onState(state);
    } else if (message.type === "closed") {
      // Whether it is for good depends on how the socket now closes.
      update({ trouble: new Refusal(message.code, message.reason) });
    } else if (message.id) {
      show();
      queue.onAnswer(message);
    }
  }

  const socket = follow("table", id, {
    token,
    ping: { type: "ping", id: 0 },
    onMessage,
    onDown(isFinal) {
      queue.onDown();
      const closed = connection.trouble ?? new Refusal("closed", msg("This table is closed."));
      update(isFinal ? { closed } : { isDown: true });
    },
  });
  return socket.close;
}

/** @param {string} id @param {string | null} token */
export function useTable(id, token) {
  const [connection, setConnection] = useState(/** @type {Connection | null} */ (null));
  useEffect(() => connect(id, token, setConnection), [id, token]);
  return connection;
}
