// All that this browser keeps, as one JSON file, and back again. The format is in docs/app.md.

import { list, read, restore } from "../device/documents.js";
import { msg } from "../words/words.js";
import { addGames, isWholeGame, wholeGames } from "./games.js";

const FORMAT = "mexican-train-backup";
const VERSION = 1;
const PREFIX = "mexican-train:";
const NOT_SAVED = [
  `${PREFIX}put-aside`, // From an old file, it would abandon again a game that has been taken back since.
  `${PREFIX}join-key`, // Two devices with one key would get the same seat, and hand, at every new table.
];
const LARGEST = 200 * 2 ** 20;

export async function backUp() {
  const names = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && !NOT_SAVED.includes(key));
  const kept = Object.fromEntries(names.map((key) => [key.slice(PREFIX.length), parsed(localStorage[key])]));
  const documents = await Promise.all((await list()).map(({ kind, id }) => read(kind, id)));
  const text = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    kept,
    documents: documents.filter(Boolean),
    games: await wholeGames(),
  });
  const name = `mexican-train-${new Date().toLocaleDateString("sv")}.json`; // Swedish writes 2026-12-25.
  return new File([text], name, { type: "application/json" });
}

/** @param {string | null} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}

/** @param {any} document */
const isWhole = (document) =>
  ["kind", "id", "key"].every((key) => typeof document?.[key] === "string") &&
  ["number", "created_at", "touched_at"].every((key) => Number.isInteger(document[key])) &&
  Array.isArray(document.edit_ids) &&
  Array.isArray(document.entries) &&
  document.entries.at(-1)?.number === document.number;

/** @param {string} text */
export function readBackup(text) {
  const backup = parsed(text);
  if (backup?.format !== FORMAT && !text.slice(0, 100).includes(FORMAT))
    throw new Error(msg("That is not a file from “Save everything to a file”."));
  if (backup?.version > VERSION)
    throw new Error(
      msg("That file is from a newer version. Connect to the internet, and open the app again."),
    );
  const { kept, documents, games = [] } = backup ?? {};
  const areWhole = (/** @type {unknown} */ list, /** @type {typeof isWhole} */ test) =>
    Array.isArray(list) && list.every(test);
  if (!kept || !areWhole(documents, isWhole) || !areWhole(games, isWholeGame))
    throw new Error(msg("That file is damaged or cut short, so nothing was restored."));
  return { kept, documents, games };
}

/**
 * What this browser has stays, and what only the file has is added: to a list by `id` or `name`, else by key.
 * @param {any} own @param {any} saved
 */
export function merged(own, saved) {
  if (own?.version !== saved?.version || typeof own?.value !== "object") return own ?? saved;
  if (!Array.isArray(own.value)) return { ...own, value: { ...saved.value, ...own.value } };
  const keyOf = (/** @type {any} */ item) => JSON.stringify(item?.id ?? item?.name ?? item);
  const known = new Set(own.value.map(keyOf));
  return { ...own, value: [...own.value, ...[saved.value].flat().filter((item) => !known.has(keyOf(item)))] };
}

/** Nothing on this device is lost. Gives how many games and sheets were added or brought up to date. @param {File} file */
export async function restoreFrom(file) {
  if (file.size > LARGEST) throw new Error(msg("That file is over 200 MB, which is too large to restore."));
  const { kept, documents, games } = readBackup(await file.text());
  await addGames(games);
  let restored = 0;
  for (const document of documents) restored += Number(await restore(document));
  for (const [name, saved] of Object.entries(kept)) {
    const whole = merged(parsed(localStorage.getItem(PREFIX + name)), saved);
    if (whole) localStorage.setItem(PREFIX + name, JSON.stringify(whole));
  }
  return { restored, unchanged: documents.length - restored };
}
