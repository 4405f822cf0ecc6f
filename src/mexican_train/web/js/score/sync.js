// useSheet(id, token) follows a sheet, and sends what is written on it: in order, and until the service has it.

import { useMemo, useState } from "../../vendor/preact.js";
import { Refusal } from "../net/refusal.js";
import { ask, follow, newKey } from "../net/service.js";
import { msg } from "../words/words.js";
import { keepUnsent, unsentFor } from "./kept.js";

/** @import { Change, Sheet, Unsent } from "./shapes.js" */

const RETRY_MS = 3000;
const PATIENCE_MS = 10000;
// After any other refusal, the same edit may well be taken later.
const FINAL_REFUSALS = ["illegal", "malformed", "stale"];

const newEditId = () => newKey().slice(0, 32);

/** @typedef {Unsent & {reason: string}} Refused An edit that the service will never take. */

/**
 * @typedef {object} SyncState
 * @property {Sheet | null} sheet As the service last sent it.
 * @property {Unsent[]} unsent
 * @property {Refused[]} refused
 * @property {boolean} isDown Whether the socket is.
 * @property {Refusal | null} delay Why the unsent edits are waiting.
 * @property {string} gone Why there is no sheet any more.
 */

/** @typedef {ReturnType<typeof useSheet>} Sync */

/** @param {string} id @param {string | null} token @param {(news: Partial<SyncState>) => void} tell */
function startSync(id, token, tell) {
  let number = -1;
  let timer = 0;
  /** @type {Promise<Refusal | null> | null} */
  let sending = null;
  /** @type {Refused[]} */
  let refused = [];
  /** The last change that got no answer. It may have been made, so trying again must use the same id. */
  let unanswered = { id: "", text: "" };

  /** An answer can overtake the socket, or the other way round. @param {Sheet} sheet */
  function hear(sheet) {
    if (sheet.number < number) return;
    number = sheet.number;
    tell({ sheet });
  }

  /** A dead connection may never answer. Giving up is safe, since the id makes a second try harmless.
   * @param {{id: string, edit: object}} body @returns {Promise<Sheet>} */
  const post = (body) =>
    new Promise((resolve, reject) => {
      ask("edit_sheet", { sheet: id, ...body }, { token }).then(resolve, reject);
      setTimeout(() => reject(new Refusal("offline", msg("The server is not answering."))), PATIENCE_MS);
    });

  /** @param {Unsent[]} unsent */
  function keep(unsent) {
    keepUnsent(id, unsent);
    tell({ unsent });
  }

  // Storage is read afresh each time, as another tab may be writing on the same sheet.
  async function sendAll() {
    for (let [next] = unsentFor(id); next; [next] = unsentFor(id)) {
      try {
        hear(await post(next));
      } catch (error) {
        const refusal = error instanceof Refusal ? error : new Refusal("offline", msg("No connection."));
        if (!FINAL_REFUSALS.includes(refusal.code)) return refusal;
        refused = [...refused, { ...next, reason: refusal.message }];
        tell({ refused });
        // There is nothing of it to undo.
        keep(unsentFor(id).filter(({ edit }) => !("of" in edit && edit.of === next.id)));
      }
      keep(unsentFor(id).filter((other) => other.id !== next.id));
    }
    return null;
  }

  function send() {
    clearTimeout(timer);
    sending ??= sendAll().then((delay) => {
      sending = null;
      if (delay || unsentFor(id).length) timer = setTimeout(send, delay ? RETRY_MS : 0);
      tell({ delay, unsent: unsentFor(id) });
      return delay;
    });
    return sending;
  }

  follow("sheet", id, {
    ping: { type: "ping" },
    onOpen() {
      number = -1; // The server may have been restored from a backup.
    },
    onMessage(message) {
      if (message.type === "closed" && message.code === "not_found") tell({ gone: message.reason });
      if (message.type !== "state") return;
      hear(message);
      tell({ isDown: false });
      if (token) send();
    },
    onDown: () => tell({ isDown: true }),
  });
  if (token) addEventListener("online", send);

  return {
    /** Kept at once, and sent when it can be. @param {Unsent["edit"]} edit */
    write(edit) {
      unanswered.text = "";
      keep([...unsentFor(id), { id: newEditId(), edit }]);
      send();
    },
    /** For what needs an answer now, such as a new player. @type {Change} */
    async change(edit) {
      const delay = await send();
      if (delay) throw delay;
      const text = JSON.stringify(edit);
      if (unanswered.text !== text) unanswered = { id: newEditId(), text };
      hear(await post({ id: unanswered.id, edit }));
      unanswered.text = "";
    },
    /** @param {Refused} one */
    dismiss(one) {
      refused = refused.filter((other) => other !== one);
      tell({ refused });
    },
  };
}

/** The sheet is followed for as long as the page is open. @param {string} id @param {string | null} token */
export function useSheet(id, token) {
  const [state, setState] = useState(
    /** @returns {SyncState} */
    () => ({ sheet: null, unsent: unsentFor(id), refused: [], isDown: false, delay: null, gone: "" }),
  );
  const actions = useMemo(() => startSync(id, token, (news) => setState((old) => ({ ...old, ...news }))), []);
  return { ...state, ...actions };
}
