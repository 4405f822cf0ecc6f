// Starts Python beside the page, and passes messages between the page and device/front_door.py.

import * as documents from "./documents.js";

const FOLDER = new URL("../../../python/", import.meta.url).href;

/** @param {string} name */
async function fetchBytes(name) {
  const response = await fetch(FOLDER + name);
  if (!response.ok) throw new Error(`${name}: error ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {"create" | "append" | "remove" | "read" | "list"} name @param {string} json */
const callStore = async (name, json) =>
  JSON.stringify(await /** @type {Function} */ (documents[name])(...JSON.parse(json)));

/** @param {number} call @param {string} outcome @param {string} text @param {any} [file] Python's bytes. */
const post = (call, outcome, text, file) => postMessage({ call, outcome, text, file: file?.toJs() });

async function start() {
  const [python, program, libraries] = await Promise.all([
    import(`${FOLDER}pyodide.js`).then(({ loadPyodide }) => loadPyodide({ indexURL: FOLDER })),
    fetchBytes("program.zip"),
    fetchBytes("libraries.zip"),
  ]);
  python.unpackArchive(program, "zip", { extractDir: "/program" });
  python.FS.writeFile("/libraries.zip", libraries);
  python.runPython("import sys; sys.path += ['/program', '/libraries.zip']");
  const door = python.pyimport("mexican_train.device.front_door").FrontDoor(callStore, post);
  documents.changes.onmessage = ({ data: [kind, id] }) => door.refresh(kind, id);
  return door;
}

const started = start();
started.catch((error) => postMessage({ failure: String(error) }));
// What the page sends while Python starts is kept, in its order.
onmessage = ({ data: { text, file } }) => started.then((door) => door.receive(text, file));
