// useSheet(id, token) follows a sheet, and sends what is written on it: in order, and until the server has it.

import { useEffect, useMemo, useState } from "../../vendor/preact.js";
import { Refusal, api } from "../net/api.js";
import { openSocket } from "../net/socket.js";
import { keepUnsent, unsentFor } from "./kept.js";

/** @import { Change, Sheet, Unsent } from "./shapes.js" */

const RETRY_MS = 3000;
const PATIENCE_MS = 10000;
// After any other refusal, the same edit may well be taken later.
const HOPELESS = ["illegal", "malformed"];

/**
 * @typedef {object} Line
 * @property {Sheet | null} sheet
 * @property {Unsent[]} unsent
 * @property {boolean} isDown The socket is.
 * @property {Refusal | null} delay Why the unsent edits are waiting.
 * @property {string} problem About an edit that the server will never take.
 * @property {string} gone Why there is no sheet any more.
 */

const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");

/** @param {string} id @param {string | null} token @param {(news: Partial<Line>) => void} tell */
function openLine(id, token, tell) {
  let number = -1;
  let timer = 0;
  /** @type {Promise<Refusal | null> | null} */
  let sending = null;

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
      api(`api/sheets/${id}/edits`, { body, token }).then(resolve, reject);
      setTimeout(() => reject(new Refusal("offline", "The server is not answering.")), PATIENCE_MS);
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
        const refusal = error instanceof Refusal ? error : new Refusal("offline", "The answer was cut off.");
        if (!HOPELESS.includes(refusal.code)) return refusal;
        tell({ problem: `One change was not made. ${refusal.message}` });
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

  openSocket(`api/sheets/${id}/socket`, {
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
      tell({ problem: "" });
      keep([...unsentFor(id), { id: newId(), edit }]);
      send();
    },
    /** For what needs an answer now, such as a new player. @type {Change} */
    async change(edit) {
      const delay = await send();
      if (delay) throw delay;
      hear(await post({ id: newId(), edit }));
    },
  };
}

/** The line stays open for as long as the page. @param {string} id @param {string | null} token */
export function useSheet(id, token) {
  const [line, setLine] = useState(
    /** @type {Line} */ ({
      sheet: null,
      unsent: unsentFor(id),
      isDown: false,
      delay: null,
      problem: "",
      gone: "",
    }),
  );
  const actions = useMemo(() => openLine(id, token, (news) => setLine((old) => ({ ...old, ...news }))), []);
  useEffect(() => {
    document.title = `${line.sheet?.title || "Score sheet"} · Mexican Train`;
  }, [line.sheet?.title]);
  return { ...line, ...actions };
}
