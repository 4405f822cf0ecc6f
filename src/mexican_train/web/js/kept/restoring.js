// Adds a saved file to what this browser keeps. Where both have changed one thing, both versions are kept.

import { restore } from "../device/documents.js";
import { host } from "../net/host.js";
import { askAbout } from "../net/service.js";
import { msg } from "../words/words.js";
import { PREFIX, parsed, readBackup } from "./backup.js";
import { addGames } from "./games.js";

/** @import { Whole } from "../device/documents.js" */
/** @typedef {Record<"game" | "table" | "sheet" | "club" | "rules", number> & {apart: string[], needsApp: boolean}} Report */

const KINDS = /** @type {const} */ (["table", "sheet", "club"]);
const NAMING = "name_apart"; // That request's edit has an id that begins so.

/** Whether all that happened to `earlier` happened to `later` too. @param {Whole} later @param {Whole} earlier */
export function continues(later, earlier) {
  if (earlier.edit_ids.at(-1)?.startsWith(NAMING)) {
    const [edit_ids, entries] = [earlier.edit_ids.slice(0, -1), earlier.entries.slice(0, -1)];
    earlier = { ...earlier, number: earlier.number - 1, edit_ids, entries };
  }
  const edits = new Set(later.edit_ids);
  const texts = new Map(later.entries.map(({ number, data }) => [number, JSON.stringify(data)]));
  return (
    later.number >= earlier.number &&
    earlier.edit_ids.every((id) => edits.has(id)) &&
    earlier.entries.every(({ number, data }) =>
      [undefined, JSON.stringify(data)].includes(texts.get(number)),
    ) &&
    (later.kind !== "table" || texts.has(earlier.number)) // A table's changes have no ids to go by.
  );
}

/** @param {string} token */
const hashOf = async (token) =>
  [...new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(token)))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/** Gives the way to make whatever names that document name its double instead. @param {Whole} document @param {string} suffix */
async function doubling({ kind, id, token = id, key }, suffix) {
  const next = kind === "table" ? token.replace(id, id + suffix) : token + suffix;
  const names = { [token]: next, [id]: id + suffix, [key]: key + suffix };
  names[await hashOf(token)] = await hashOf(next);
  // Only whole texts, which these are wherever they stand.
  return (/** @type {any} */ value) =>
    JSON.parse(
      JSON.stringify(value).replace(/"([\w.-]+)"/g, (all, text) =>
        Object.hasOwn(names, text) ? JSON.stringify(names[text]) : all,
      ),
    );
}

/** By `id` in a list, and otherwise by key. @param {any} own @param {any} saved */
function merged(own, saved) {
  if (Array.isArray(own)) {
    const keyOf = (/** @type {any} */ item) => JSON.stringify(item?.id ?? item?.name ?? item);
    const known = new Set(own.map(keyOf));
    return [...own, ...[saved ?? []].flat().filter((item) => !known.has(keyOf(item)))];
  }
  return own && typeof own === "object" ? { ...saved, ...own } : (own ?? saved);
}

/** @param {any[]} own @param {any[]} saved @param {Report} report */
function mergedSets(own, saved, report) {
  const sets = [...own];
  for (const set of saved) {
    let { name } = set ?? {};
    const named = () => sets.find((other) => other?.name === name);
    while (named() && JSON.stringify(named().choice) !== JSON.stringify(set.choice))
      name = msg("{name} (from the file)", { name });
    if (!name || named()) continue;
    report.rules += Math.sign(sets.push({ ...set, name }));
    if (name !== set.name) report.apart.push(name);
  }
  return sets;
}

/** @param {string} name @param {any} own @param {any} saved @param {Report} report */
function mergedBox(name, own, saved, report) {
  if (name === "rule-sets") return mergedSets([own ?? []].flat(), [saved].flat(), report);
  const whole = merged(own, saved);
  if (name === "unsent-scores") for (const id in whole) whole[id] = merged(whole[id], saved?.[id]);
  return whole;
}

/** Restoring one file twice adds nothing the second time, so one that failed halfway can be tried again. @param {File} file */
export async function restoreFrom(file) {
  let { boxes, documents, games } = await readBackup(file);
  const needsApp = !host.isApp && documents.length > 0;
  /** @type {Report} */
  const report = { game: await addGames(games), table: 0, sheet: 0, club: 0, rules: 0, apart: [], needsApp };
  for (const saved of host.isApp ? documents : []) {
    const kind = /** @type {(typeof KINDS)[number]} */ (saved.kind);
    saved.token ??= boxes[`${kind}s`]?.value?.find?.((/** @type {any} */ { id }) => id === saved.id)?.token;
    let [renamed, outcome] = [(/** @type {any} */ same) => same, ""];
    for (let n = 2; (outcome = await restore(renamed(saved), continues)) === "differs"; n++)
      renamed = await doubling(saved, `-${n}`);
    const { id, token } = renamed(saved);
    if (id !== saved.id) {
      delete boxes.copies?.value?.[saved.id]; // Others follow the original, and not its double.
      boxes = renamed(boxes);
    }
    if (outcome !== "restored") continue;
    report[kind]++;
    if (id === saved.id) continue;
    const ending = msg("{name} (from the file)", { name: "" });
    report.apart.push(
      kind === "table"
        ? msg("A game") + ending
        : (await askAbout(kind, id, NAMING, { ending }, { token })).name,
    );
  }
  const ids = /** @type {Whole[]} */ (documents).map(({ id }) => id);
  for (const [name, saved] of Object.entries(boxes)) {
    const own = parsed(localStorage.getItem(PREFIX + name));
    if (!saved || (own && own.version !== saved.version)) continue;
    const value = mergedBox(name, own?.value, saved.value, report);
    // What lives on a server is in the file as its token alone.
    const kind = KINDS.find((each) => name === `${each}s`);
    const isElsewhere = (/** @type {any} */ each) => !ids.some((id) => each?.id?.startsWith(id));
    if (kind) report[kind] += [value].flat().slice(own?.value?.length).filter(isElsewhere).length;
    localStorage.setItem(PREFIX + name, JSON.stringify({ ...saved, value }));
  }
  return report;
}
