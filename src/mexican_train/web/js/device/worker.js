// Starts Python beside the page, and passes messages between the page and device/front_door.py.

import { whenLost } from "../kept/database.js";
import * as documents from "./documents.js";

const FOLDER = new URL("../../../python/", import.meta.url).href;

// With Chrome's stack switching, each of Pyodide's callbacks leaks stack until it crashes (its issue 6249).
for (const name of ["Suspending", "Suspender", "promising"]) Reflect.deleteProperty(WebAssembly, name);

// Pyodide's own way of calling back leaks a MessageChannel each time (its issue 5597), so all share this one.
const channel = new MessageChannel();
/** @type {(() => void)[]} */
const due = [];
channel.port1.onmessage = () => due.shift()?.();
/** @param {() => void} callback @param {number} ms */
const schedule = (callback, ms) =>
  void (ms > 2 ? setTimeout(callback, ms) : channel.port2.postMessage(due.push(callback)));

/** @param {string} name */
async function fetchBytes(name) {
  const response = await fetch(FOLDER + name);
  if (!response.ok) throw new Error(`${name}: error ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * A failure goes as its name, since Pyodide cannot make an exception of every error that a browser throws.
 * @param {"create" | "append" | "remove" | "read" | "isAt" | "list"} name @param {string} json
 */
const callStore = (name, json) =>
  /** @type {Function} */ (documents[name])(...JSON.parse(json)).then(
    (/** @type {unknown} */ value) => JSON.stringify({ value }),
    (/** @type {Error | null} */ error) => JSON.stringify({ failure: error?.name ?? "Error" }),
  );

/** @param {number} call @param {string} outcome @param {string} text @param {any} [file] Python's bytes. */
const post = (call, outcome, text, file) => postMessage({ call, outcome, text, file: file?.toJs() });

async function start() {
  const [python, program, libraries] = await Promise.all([
    import(`${FOLDER}pyodide.js`).then(({ loadPyodide }) => loadPyodide({ indexURL: FOLDER })),
    fetchBytes("program.zip"),
    fetchBytes("libraries.zip"),
  ]);
  python.pyimport("pyodide.webloop").scheduleCallback = schedule;
  python.unpackArchive(program, "zip", { extractDir: "/program" });
  python.FS.writeFile("/libraries.zip", libraries);
  python.runPython("import sys; sys.path += ['/program', '/libraries.zip']");
  const door = python.pyimport("mexican_train.device.front_door").FrontDoor(callStore, post);
  documents.changes.onmessage = ({ data: [kind, id] }) => door.refresh(kind, id);
  return door;
}

whenLost.notify = () => postMessage({ isStoreLost: true });
onunhandledrejection = ({ reason }) => postMessage({ failure: String(reason) });
const started = start();
// What the page sends while Python starts is kept, in its order.
onmessage = ({ data: { text, file } }) => started.then((door) => door.receive(text, file));
