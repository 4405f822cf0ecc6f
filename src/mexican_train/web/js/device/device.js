// The service on this device, with the same `ask` and `follow` as net/server.js.

import { Refusal } from "../net/refusal.js";
import { addStyles } from "../ui/page.js";
import { language, msg } from "../words/words.js";
import { keepPreview, previewOf, withNews } from "./previews.js";

/** @import { Extras, Listener } from "../net/server.js" */
/** @typedef {(outcome: "answer" | "message" | "refused", data: any, file?: Uint8Array<ArrayBuffer>) => void} Hearer */

addStyles("static/css/waiting.css");

const RESTART_MS = 3000;
/** @type {Map<number, Hearer>} */
const calls = new Map();
let lastCall = 0;
/** @type {Worker | null} */
let worker = null;
let hasAnswered = false;

/** An old tablet takes many seconds over its first answer, and would seem stuck. @param {boolean} isWaiting */
const showWaiting = (isWaiting) => document.documentElement.classList.toggle("is-waiting", isWaiting);

/** @param {any} data */
const marked = (data) => (data?.type === "state" ? { ...data, is_on_device: true } : data);

/** @param {unknown} cause */
function fail(cause) {
  console.error(cause);
  worker?.terminate();
  worker = null;
  hasAnswered = false;
  showWaiting(false);
  const reason = msg("The app could not start. Connect to the internet, and try again.");
  for (const hear of [...calls.values()]) hear("refused", { code: "offline", reason });
}

/** Python takes a moment to start, so a page that is likely to need it calls this early. */
export function start() {
  if (worker) return worker;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = (event) => fail(event.message);
  worker.onmessage = ({ data: { failure, call, outcome, text, file } }) => {
    if (failure) return fail(failure);
    hasAnswered = true;
    showWaiting(false);
    calls.get(call)?.(outcome, JSON.parse(text), file);
  };
  return worker;
}

/** @param {object} order @param {Hearer} hear @param {Uint8Array} [file] */
function begin(order, hear, file) {
  const call = ++lastCall;
  showWaiting(!hasAnswered);
  calls.set(call, (outcome, ...rest) => {
    if (outcome !== "message") calls.delete(call);
    hear(outcome, ...rest);
  });
  start().postMessage({ text: JSON.stringify({ ...order, call, language: language() }), file });
  /** False once the call has ended. With no request, it ends it. @param {object} [request] */
  return (request) => {
    if (!calls.has(call)) return false;
    start().postMessage({ text: JSON.stringify({ type: "send", call, request }) });
    return request ? true : calls.delete(call);
  };
}

/** @param {string} name @param {object} [fields] @param {Extras} [extras] @returns {Promise<any>} */
export async function ask(name, fields = {}, { token, file, signal } = {}) {
  const bytes = file && new Uint8Array(await file.arrayBuffer());
  return new Promise((resolve, reject) => {
    /** @type {Hearer} */
    function hear(outcome, data, content) {
      if (outcome === "refused") reject(new Refusal(data.code, data.reason));
      else resolve(content ? new File([content], data.name, { type: data.type }) : marked(data));
    }
    const send = begin({ type: "ask", name, fields, token }, hear, bytes);
    signal?.addEventListener("abort", () => (send(), reject(signal.reason)));
  });
}

/** @param {string} kind @param {string} id @param {Listener} listener */
export function follow(kind, id, { token, onOpen, onMessage, onDown }) {
  /** @type {object | undefined} */
  let state;
  let timer = 0;
  const connect = () => begin({ type: "follow", kind, id, token }, hear);
  let send = connect();

  /** @type {Hearer} */
  function hear(outcome, data) {
    if (outcome === "refused") {
      const isFinal = !["offline", "not_saved"].includes(data.code);
      if (!isFinal) timer = setTimeout(() => (send = connect()), RESTART_MS);
      state ??= {};
      onMessage({ type: "closed", ...data });
      return onDown?.(isFinal);
    }
    if (data.type === "state") {
      if (!state) onOpen?.();
      keepPreview(kind, id, token, (state = withNews(state, marked(data))));
    }
    onMessage(marked(data));
  }

  previewOf(kind, id, token).then((preview) => preview && !state && onMessage(preview));
  return {
    send: (/** @type {object} */ request) => send(request),
    probe() {},
    close: () => (clearTimeout(timer), void send()),
  };
}
