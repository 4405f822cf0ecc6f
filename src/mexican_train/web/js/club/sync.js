// useClub(id, token) follows a club, and sends the organiser's changes in the order that they were made.

import { useMemo, useState } from "../../vendor/preact.js";
import { Refusal } from "../net/refusal.js";
import { ask, follow, newKey } from "../net/service.js";
import { msg } from "../words/words.js";

/** @import { Change, Club } from "./shapes.js" */
/** @typedef {{club: Club | null, isDown: boolean, gone: string, last: {id: string, done: string} | null}} Synced */

const PATIENCE_MS = 30000; // A draw for 300 takes a slow phone a good part of that.

/** @param {string} club @param {string | null} token @param {(news: Partial<Synced>) => void} tell @returns {Change} */
function startSync(club, token, tell) {
  let number = -1;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  /** The last change that got no answer. It may have been made, so trying again must use the same id. */
  let unanswered = { id: "", text: "" };

  /** An answer can overtake the socket, or the other way round. @param {Club} state */
  function hear(state) {
    if (state.number < number) return;
    number = state.number;
    tell({ club: state });
  }

  /** @param {string} name @param {object} fields @returns {Promise<Club>} */
  const post = (name, fields) =>
    new Promise((resolve, reject) => {
      ask(name, { club, ...fields }, { token }).then(resolve, reject);
      setTimeout(() => reject(new Refusal("offline", msg("The server is not answering."))), PATIENCE_MS);
    });

  /** @type {Change} */
  async function send(name, fields, done = "") {
    const text = JSON.stringify([name, fields]);
    if (unanswered.text !== text) unanswered = { id: newKey().slice(0, 24), text };
    const { id } = unanswered;
    hear(await post(name, { ...fields, id }));
    unanswered.text = "";
    tell({ last: { id, done } });
  }

  follow("club", club, {
    ping: { type: "ping" },
    onOpen() {
      number = -1; // The server may have been restored from a backup.
    },
    onMessage(message) {
      if (message.type === "closed" && message.code === "not_found") tell({ gone: message.reason });
      if (message.type !== "state") return;
      hear(message);
      tell({ isDown: false });
    },
    onDown: () => tell({ isDown: true }),
  });

  return (...change) => {
    const sending = queue.then(() => send(...change));
    queue = sending.catch(() => {});
    return sending;
  };
}

/** The club is followed for as long as the page is open. @param {string} id @param {string | null} token */
export function useClub(id, token) {
  const [state, setState] = useState(
    /** @type {Synced} */ ({ club: null, isDown: false, gone: "", last: null }),
  );
  const change = useMemo(() => startSync(id, token, (news) => setState((old) => ({ ...old, ...news }))), []);
  return { ...state, change };
}
