// Adds a saved file to what this browser keeps. Where both have changed one thing, both versions are kept.

import { has, restore } from "../device/documents.js";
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

/** Gives the way to make whatever names those documents name their doubles instead. @param {Whole[]} documents @param {string} suffix */
async function doubling(documents, suffix) {
  /** @type {Record<string, string>} */
  const names = {};
  for (const { kind, id, token = id, key } of documents) {
    const next = kind === "table" ? token.replace(id, id + suffix) : token + suffix;
    Object.assign(names, { [token]: next, [id]: id + suffix, [key]: key + suffix });
    names[await hashOf(token)] = await hashOf(next);
  }
  // Only whole texts, which these are wherever they stand.
  return (/** @type {any} */ value) =>
    JSON.parse(
      JSON.stringify(value).replace(/"([\w.-]+)"/g, (all, text) =>
        Object.hasOwn(names, text) ? JSON.stringify(names[text]) : all,
      ),
    );
}

/** @param {Whole} document @returns {string} */
const clubOf = ({ kind, entries }) =>
  (kind === "sheet" && /** @type {any} */ (entries.at(-1)).data?.club) || "";

/** A club comes first, with its tables' sheets: their ids of people mean nothing in another version of it. @param {Whole[]} documents */
function families(documents) {
  const heads = new Map(documents.map((each) => [each.id, [each]]));
  for (const each of documents) {
    const club = heads.get(clubOf(each));
    if (club && heads.delete(each.id)) club.push(each);
  }
  return heads.values();
}

/** Gives what was put in, and the way to rename what refers to it if it was doubled. @param {Whole[]} family */
async function restoreFamily(family) {
  // Without its club, nothing shows that a sheet belongs to this device's version of that club.
  const club = clubOf(family[0]);
  const stray = club && (await has("club", club)) && family[0];
  let { news, differs } = await restore(
    family,
    (later, earlier) => later !== stray && continues(later, earlier),
  );
  if (!differs) return { news };
  // Or a season's finished sheets would all be there twice.
  const doubled = family.filter((each, at) => !at || news.includes(each));
  for (let n = 2; ; n++) {
    ({ news, differs } = await restore(doubled.map(await doubling(family, `-${n}`)), continues));
    if (!differs) return { news, renamed: await doubling(doubled, `-${n}`) };
  }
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
  for (const family of families(host.isApp ? documents : [])) {
    for (const saved of family)
      saved.token ??= boxes[`${saved.kind}s`]?.value?.find?.(
        (/** @type {any} */ { id }) => id === saved.id,
      )?.token;
    const { news, renamed } = await restoreFamily(family);
    for (const { kind } of news) report[/** @type {(typeof KINDS)[number]} */ (kind)]++;
    if (!renamed) continue;
    // Others follow the original, and not its double.
    for (const { id } of family) if (renamed(id) !== id) delete boxes.copies?.value?.[id];
    boxes = renamed(boxes);
    const ending = msg("{name} (from the file)", { name: "" });
    for (const [at, { kind, id, token }] of news.entries()) {
      const named = kind !== "table" && (await askAbout(kind, id, NAMING, { ending }, { token }));
      if (!at) report.apart.push(named ? named.name : msg("A game") + ending); // A club stands for its sheets.
    }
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
