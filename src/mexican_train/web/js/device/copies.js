// A sheet on this device is shared by keeping a copy of it on the server, which others follow.

import { kept } from "../kept/storage.js";
import { Refusal } from "../net/refusal.js";
import { host } from "../net/host.js";
import * as server from "../net/server.js";
import { msg } from "../words/words.js";
import { read, remove } from "./documents.js";

/** @typedef {{sheet: string, token: string, isDeleted?: boolean}} Copy */

const RETRY_MS = 5000;
const PASSING = ["offline", "limit", "not_saved", "failed"];
/** By the id of the original. */
const copies = kept("copies", 1, /** @type {Record<string, Copy | undefined>} */ ({}));
/** @type {Record<string, number>} */
const retries = {};

/** @param {string} id @param {Copy} [copy] */
const keep = (id, copy) => copies.write({ ...copies.read(), [id]: copy });

/** @param {string} id @param {Copy} copy */
async function update(id, { sheet, token }) {
  const original = /** @type {any} */ (await read("sheet", id));
  if (!original) return;
  const fields = { sheet, number: original.number + 1, data: original.entries.at(-1).data.sheet };
  return server.ask("copy_sheet", fields, { token });
}

/** The same sheet always gets the same copy. @param {string} id @returns {Promise<Copy>} */
async function share(id) {
  if (!host.hasServer)
    throw new Refusal("no_server", msg("Sharing a sheet live needs a server, and this site has none."));
  const copy = await server.ask("new_sheet", { names: ["1", "2"], key: (await read("sheet", id))?.token });
  await update(id, copy);
  keep(id, copy);
  return copy;
}

/** @param {string} id */
export const linkToCopy = async (id) => server.ask("sheet_link", { sheet: (await share(id)).sheet });

/** For a second keeper: the copy becomes the sheet, and the original goes. @param {string} id */
export async function moveToServer(id) {
  const copy = await share(id);
  keep(id);
  return { ...copy, dropOriginal: () => remove("sheet", id) };
}

/** Brings its copy up to date, if it has one: now, or when there is a connection. @param {string} id */
export function sendCopy(id) {
  const copy = copies.read()[id];
  clearTimeout(retries[id]);
  if (!copy) return;
  update(id, copy).catch((error) => {
    if (PASSING.includes(error.code)) retries[id] = setTimeout(sendCopy, RETRY_MS, id);
  });
}

/** It is remembered until the server has answered, since the page may close or be offline. @param {string} id */
export function deleteCopy(id) {
  const copy = copies.read()[id];
  if (!copy) return;
  keep(id, { ...copy, isDeleted: true });
  server.ask("delete_sheet", { sheet: copy.sheet }, { token: copy.token }).then(
    () => keep(id),
    (error) => PASSING.includes(error.code) || keep(id),
  );
}

for (const [id, copy] of Object.entries(copies.read())) if (copy?.isDeleted) deleteCopy(id);
