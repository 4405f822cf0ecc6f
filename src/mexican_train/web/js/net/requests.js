// The requests that a table has not yet answered, and when to send each, or send it again.

import { msg } from "../words/words.js";
import { Refusal } from "./refusal.js";
import { newKey } from "./service.js";

/** @import { State } from "../protocol.js" */
/** @typedef {{id: number, type: string, number?: number, key?: string}} Message */
/** @typedef {{message: Message, turn?: number, isSent?: boolean, resolve: Function, reject: Function}} Call */

const QUERIES = ["ping", "why", "preview", "arrange", "hint", "missed", "ticket"];

/**
 * Changes go one at a time. One that is sent again keeps its number and its key, so the server knows whether
 * it has been done, and a refusal always means that it has not.
 * @param {(message: Message) => boolean} send False if there is no connection.
 */
export function requestQueue(send) {
  /** @type {Call[]} */
  let calls = [];
  /** @type {State | undefined} */
  let state;
  let isConnected = false;
  let lastId = 0;

  /** @param {{id: number, type: string, code?: string, reason?: string}} answer */
  function settle(answer) {
    const call = calls.find((each) => each.message.id === answer.id);
    calls = calls.filter((other) => other !== call);
    if (answer.type === "ok") call?.resolve(answer);
    else call?.reject(new Refusal(answer.code ?? "failed", answer.reason ?? ""));
    flush();
  }

  function flush() {
    const change = calls.find((call) => call.message.key);
    if (change && change.message.number === undefined) {
      // It has waited behind another change, and the latest number would pass it off as made for this turn.
      if (change.message.type === "move" && change.turn !== state?.you.turn_id) {
        const reason = msg("That move was not made, because the table had moved on.");
        return settle({ id: change.message.id, type: "refused", code: "stale", reason });
      }
      change.message.number = state?.number;
    }
    for (const call of calls) {
      if (isConnected && (call === change || !call.message.key)) call.isSent ||= send(call.message);
    }
  }

  return {
    /** @type {import("../protocol.js").Request} */
    request: (type, keys) =>
      new Promise((resolve, reject) => {
        const key = QUERIES.includes(type) ? undefined : newKey();
        calls.push({
          message: { ...keys, type, key, id: ++lastId },
          turn: state?.you.turn_id,
          resolve,
          reject,
        });
        flush();
      }),
    onAnswer: settle,
    /** @param {State} latest */
    onState(latest) {
      state = latest;
      isConnected = true;
      flush();
    },
    onDown() {
      isConnected = false;
      for (const call of calls) call.isSent = false;
    },
    /** @param {Message} message */
    isAwaited: (message) => calls.some((call) => call.message === message),
  };
}
