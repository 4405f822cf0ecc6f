// The one way to put a sheet or a club on the server: as a copy, which then follows its original or replaces it.

import { kept } from "../kept/storage.js";
import { keepUnsent, unsentFor } from "../kept/unsent.js";
import { newKey } from "../net/keys.js";
import * as server from "../net/server.js";
import * as device from "./device.js";
import { read, remove } from "./documents.js";

/** @typedef {{sheet: string, token: string, key?: string, isDeleted?: boolean}} Copy */
/** @typedef {{key?: string, move?: string}} How */

const RETRY_MS = 5000;
const PASSING = ["offline", "limit", "not_saved", "failed", "outdated"];
/** The copies that others follow, by the id of the original. Only sheets have them. */
const copies = kept("copies", 1, /** @type {Record<string, Copy | undefined>} */ ({}));
/** @type {Record<string, number>} */
const retries = {};
/** A move whose answer was lost is tried again under the same id. @type {Record<string, string>} */
const moves = {};

/** @param {string} id @param {Copy} [copy] */
const keep = (id, copy) => copies.write({ ...copies.read(), [id]: copy });

/** The same key gives the same copy. @param {string} request @param {string} kind @param {string} id @param {How} how */
async function put(request, kind, id, { key = copies.read()[id]?.key, move } = {}) {
  const { token = "", number = 0 } = (await read(kind, id)) ?? {};
  const file = await device.ask("document_file", { kind, id }, { token });
  const made = await server.ask(request, { kind, key: key ?? token, number: number + 1, move }, { file });
  return { key, number, ...made };
}

/**
 * A later update of ours may have overtaken the upload. Failing that, another device has changed the usual
 * copy, which then is its own.
 * @param {string} kind @param {string} id @param {How} [how]
 */
function copyOf(kind, id, how) {
  const again = (/** @type {How} */ change) => (/** @type {any} */ error) =>
    error.code === "stale" ? put("copy_document", kind, id, { ...how, ...change }) : Promise.reject(error);
  return put("copy_document", kind, id, how)
    .catch(again({}))
    .catch(again({ key: newKey() }));
}

/** @param {string} id */
export async function linkToCopy(id) {
  const copy = await copyOf("sheet", id);
  keep(id, copy);
  return server.ask("sheet_link", { sheet: copy.sheet });
}

/** The copy becomes the document. @param {string} kind @param {string} id @param {typeof import("../kept/tokens.js").sheetTokens} tokens */
export async function moveToServer(kind, id, tokens) {
  const move = (moves[id] ??= newKey().slice(0, 32));
  let copy;
  // What is written here during the upload must go too.
  do {
    copy = await copyOf(kind, id, { key: copy?.key, move });
    tokens.keep(copy[kind], copy.token);
  } while (!(await remove(kind, id, copy.number)));
  keepUnsent(copy[kind], [...unsentFor(copy[kind]), ...unsentFor(id)]);
  keepUnsent(id, []);
  keep(id);
  delete moves[id];
  tokens.keep(id, null);
  return /** @type {string} */ (copy[kind]);
}

/** Brings its copy up to date, if it has one: now, or when there is a connection. @param {string} id */
export function sendCopy(id) {
  clearTimeout(retries[id]);
  if (!copies.read()[id]) return;
  put("update_copy", "sheet", id).catch((error) => {
    if (PASSING.includes(error.code)) retries[id] = setTimeout(sendCopy, RETRY_MS, id);
  });
}

/** It is remembered until the server has answered, since the page may close or be offline. @param {string} id */
export function deleteCopy(id) {
  const copy = copies.read()[id];
  if (!copy) return;
  keep(id, { ...copy, isDeleted: true });
  server.ask("delete_copy", { sheet: copy.sheet }, { token: copy.token }).then(
    () => keep(id),
    (error) => PASSING.includes(error.code) || keep(id),
  );
}

for (const [id, copy] of Object.entries(copies.read())) if (copy?.isDeleted) deleteCopy(id);
