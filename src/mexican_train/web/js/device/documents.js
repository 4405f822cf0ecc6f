// The tables, sheets and clubs that live on this device. device/store.py is the service's way to these.

import { keysUnder, result, transaction } from "../kept/database.js";
import { newKey } from "../net/keys.js";

/**
 * @typedef {{number: number, data: object, begins: number | null}} Entry
 * @typedef {Entry & {replaces: boolean, edit_id: string | null}} NewEntry
 * @typedef {object} Heading All of a document but its entries.
 * @property {string} kind
 * @property {string} id
 * @property {string} key
 * @property {number} number
 * @property {number} created_at
 * @property {number} touched_at
 * @property {string[]} edit_ids
 * @property {number} [restored_at] When a file last replaced it, in milliseconds.
 * @property {string} [token] A second copy of its owner's, which lasts as long as the document does.
 * @typedef {Heading & {entries: Entry[]}} Whole
 */

/** Tells the other tabs [kind, id] of each document that is written. */
export const changes = new BroadcastChannel("mexican-train-changes");
const STORES = ["documents", "entries", "previews"];
const now = () => Math.floor(Date.now() / 1000);

/** @param {string} kind @param {string} id @param {(...stores: IDBObjectStore[]) => Promise<boolean>} work */
async function write(kind, id, work) {
  const isWritten = await transaction(STORES, "readwrite", work);
  if (isWritten) changes.postMessage([kind, id]);
  return isWritten;
}

/** @param {IDBObjectStore} documents @param {IDBObjectStore} entries @param {Heading} heading @param {NewEntry} entry */
function add(documents, entries, heading, { number, data, begins, replaces, edit_id }) {
  const { kind, id, edit_ids, touched_at } = heading;
  // Entries are replaced, so it is by their ids that a restore tells which changes a copy has.
  if (kind !== "table" && touched_at) edit_id ??= newKey().slice(0, 16);
  if (replaces) entries.delete(keysUnder(kind, id));
  entries.add({ kind, id, number, data, begins });
  documents.put({ ...heading, number, touched_at: now(), edit_ids: edit_ids.concat(edit_id ?? []) });
  return true;
}

/** False if the id or the key is in use. @param {string} kind @param {string} id @param {string} key @param {NewEntry} first */
export const create = (kind, id, key, first) =>
  write(kind, id, async (documents, entries) => {
    if (await result(documents.count([kind, id]))) return false;
    if (await result(documents.index("key").count([kind, key]))) return false;
    const heading = { kind, id, key, number: 0, created_at: now(), touched_at: 0, edit_ids: [] };
    return add(documents, entries, heading, first);
  });

/** False if another tab has taken the number, so two tabs cannot fork a game. @param {string} kind @param {string} id @param {NewEntry} entry */
export const append = (kind, id, entry) =>
  write(kind, id, async (documents, entries) => {
    const heading = await result(documents.get([kind, id]));
    return heading?.number < entry.number && add(documents, entries, heading, entry);
  });

/** False if it has changed since that number. @param {string} kind @param {string} id */
export const remove = (kind, id, number = Infinity) =>
  write(kind, id, async (documents, entries, previews) => {
    if ((await result(documents.get([kind, id])))?.number > number) return false;
    documents.delete([kind, id]);
    entries.delete(keysUnder(kind, id));
    previews.delete([kind, id]);
    return true;
  });

/** Frees the room of the earlier parts, such as a table's earlier games. @param {string} kind @param {string} id @param {number} part */
export const dropPartsBefore = (kind, id, part) =>
  transaction(["entries"], "readwrite", async (entries) => {
    /** @type {Entry[]} */
    const [oldest] = await result(entries.getAll(keysUnder(kind, id), 1));
    if (!oldest || (oldest.begins ?? 0) >= part) return;
    /** @type {Entry[]} */
    const all = await result(entries.getAll(keysUnder(kind, id)));
    const first = all.find(({ begins }) => begins === part);
    if (first) entries.delete(IDBKeyRange.bound([kind, id], [kind, id, first.number], false, true));
  });

/**
 * Puts in each copy from a file that holds more than this device's does. If any differs, none is put in.
 * @param {Whole[]} copies @param {(later: Whole, earlier: Whole) => boolean} continues
 */
export async function restore(copies, continues) {
  /** @type {Whole[]} */
  const news = [];
  let differs = false;
  await transaction(STORES, "readwrite", async (documents, entries, previews) => {
    for (const copy of copies) {
      const own = await whole(documents, entries, copy.kind, copy.id);
      if (own && continues(own, copy)) continue;
      news.push(copy);
      differs ||= !!own && !continues(copy, own);
    }
    for (const { entries: copied, ...heading } of differs ? [] : news) {
      const { kind, id } = heading;
      documents.put({ ...heading, restored_at: Date.now() });
      entries.delete(keysUnder(kind, id));
      for (const entry of copied) entries.add({ ...entry, kind, id });
      previews.delete([kind, id]);
    }
  });
  for (const { kind, id } of news) changes.postMessage([kind, id]);
  return { news, differs };
}

/** @param {string} kind @param {string} id @param {string} token */
export const keepToken = (kind, id, token) =>
  transaction(["documents"], "readwrite", async (documents) => {
    const heading = await result(documents.get([kind, id]));
    if (heading) documents.put({ token, ...heading });
  });

/** @param {IDBObjectStore} documents @param {IDBObjectStore} entries @param {string[]} key @returns {Promise<Whole | null>} */
async function whole(documents, entries, ...key) {
  const heading = await result(documents.get(key));
  if (!heading) return null;
  /** @type {Entry[]} */
  const found = await result(entries.getAll(keysUnder(...key)));
  return { ...heading, entries: found.map(({ number, data, begins }) => ({ number, data, begins })) };
}

/** @param {string} kind @param {string} id */
export const read = (kind, id) =>
  transaction(["documents", "entries"], "readonly", (documents, entries) =>
    whole(documents, entries, kind, id),
  );

/** Whether a copy in memory is up to date. @param {string} kind @param {string} id @param {number} number @param {number} restoredAt */
export async function isAt(kind, id, number, restoredAt) {
  const heading = await transaction(["documents"], "readonly", (all) => result(all.get([kind, id])));
  return heading?.number === number && (heading.restored_at ?? 0) === restoredAt;
}

/** Newest first, and of every kind unless one is named. @param {string} [kind] */
export async function list(kind) {
  /** @type {Heading[]} */
  const found = await transaction(["documents"], "readonly", (documents) =>
    result(documents.getAll(kind && keysUnder(kind))),
  );
  return found.sort((one, other) => other.created_at - one.created_at);
}

/** @param {string} kind @param {string} id */
export const has = async (kind, id) =>
  0 < (await transaction(["documents"], "readonly", (documents) => result(documents.count([kind, id]))));
