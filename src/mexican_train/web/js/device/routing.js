// In the installable app, chooses between the device and the server for each request.
// What exists is asked where it lives. All else is done on the device if it can be, except tables for friends.

import { Refusal } from "../net/refusal.js";
import { host } from "../net/host.js";
import * as server from "../net/server.js";
import { msg } from "../words/words.js";
import { deleteCopy, linkToCopy, sendCopy } from "./copies.js";
import * as device from "./device.js";
import { has, keepToken, list } from "./documents.js";
import { isStored } from "./installing.js";

/** @import { Extras, Listener } from "../net/server.js" */

const KINDS = ["table", "sheet", "club"];
const PATIENCE_MS = 4000;
let isAtServersTable = false; // Then its lobby need not wait for Python to start.

/** Some browsers, and some private windows, lack one of these or refuse to store anything. */
export const canRun = list("none").then(
  () => typeof WebAssembly === "object" && typeof Worker === "function",
  () => false,
);

/** With a server at hand, nobody waits for the app's download. */
export const prefersDevice = async () => (await canRun) && (!host.hasServer || isStored());

/** @param {string} kind @param {string} id */
const livesHere = async (kind, id) => (await canRun) && (!host.hasServer || (await has(kind, id)));

/** @param {string} name @param {Record<string, any>} fields */
const isForFriends = (name, fields) =>
  ["find_table", "other_links"].includes(name) ||
  (isAtServersTable && ["rule_sheet", "rules_form"].includes(name)) ||
  (name === "new_table" && !fields.options?.is_private);

/** @param {string} name @param {Record<string, any>} [fields] @param {Extras} [extras] */
export async function ask(name, fields = {}, extras = {}) {
  if (fields.tokens) return listFromBoth(name, fields.tokens);
  const kind = KINDS.find((each) => each in fields);
  const isHere = kind
    ? await livesHere(kind, fields[kind])
    : !isForFriends(name, fields) && (await prefersDevice());
  if (!isHere)
    return host.hasServer ? server.ask(name, fields, extras) : Promise.reject(await lackOfServer());
  if (name === "sheet_link") return linkToCopy(fields.sheet);
  const answer = await device.ask(name, fields, extras);
  const made = answer?.token && KINDS.find((each) => each !== kind && each in answer);
  if (made) await settleIn(made, answer[made], answer.token);
  if (name === "delete_sheet") deleteCopy(fields.sheet);
  else if (kind === "sheet") sendCopy(fields.sheet);
  return answer;
}

const lackOfServer = async () =>
  new Refusal(
    "no_server",
    (await canRun)
      ? msg("That needs a server to pass moves between devices, and this site has none.")
      : msg("This browser cannot run the game. Try another one, or leave private browsing or Lockdown Mode."),
  );

/** Readies what has just been made for the page that will open it. @param {string} kind @param {string} id @param {string} token */
async function settleIn(kind, id, token) {
  navigator.storage?.persist?.(); // Or a browser that is short of space may clear it.
  await new Promise((resolve) => {
    const onMessage = () => resolve(following.close());
    const following = device.follow(kind, id, { token, onMessage });
  });
  await keepToken(kind, id, token).catch(() => {});
}

/** One list of the summaries from both places. @param {string} name @param {string[]} tokens */
async function listFromBoth(name, tokens) {
  const owned = new Set((await ownDocuments()).map(({ token }) => token));
  const own = tokens.filter((token) => owned.has(token));
  const others = tokens.filter((token) => !owned.has(token));
  const fromServer = () => server.ask(name, { tokens: others }, { signal: timeout() });
  if (!own.length) return host.hasServer ? fromServer() : { tables: [], sheets: [], clubs: [], wins: [] };
  const [here, there] = await Promise.all([
    device.ask(name, { tokens: own }),
    // With no connection, the games that can be played are better than an error.
    others.length && host.hasServer ? fromServer().catch(() => ({})) : {},
  ]);
  return joined(here, there);
}

function timeout() {
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), PATIENCE_MS);
  return waiting.signal;
}

/** Lists are joined, newest first, and the counts of one name are added. @param {Record<string, any>} here @param {Record<string, any>} there */
function joined(here, there) {
  const whole = { ...here, ...there };
  /** @param {any} row */
  const moment = (row) => row.touched_at ?? row.created_at ?? row.wins;
  for (const [key, rows] of Object.entries(here)) {
    if (!Array.isArray(rows)) continue;
    for (const row of there[key] ?? []) {
      const same = key === "wins" && rows.find(({ name }) => name === row.name);
      if (same) Object.assign(same, { wins: same.wins + row.wins, games: same.games + row.games });
      else rows.push(row);
    }
    whole[key] = rows.sort((one, other) => moment(other) - moment(one));
  }
  return whole;
}

/** @param {string} [kind] */
const ownDocuments = async (kind) => ((await canRun) ? list(kind) : []);

/** @param {string} kind @param {string} id @param {string | null} token */
export async function backUpToken(kind, id, token) {
  if (host.hasServer && !(await livesHere(kind, id))) server.backUpToken(kind, id, token);
}

/** @param {string} kind */
export async function backedUpTokens(kind) {
  const own = (await ownDocuments(kind)).flatMap(({ id, token }) => (token ? [{ id, token }] : []));
  return own.concat(host.hasServer ? await server.backedUpTokens(kind, timeout()).catch(() => []) : []);
}

/** @param {string} kind @param {string} id @param {Listener} listener */
export async function follow(kind, id, listener) {
  if (await livesHere(kind, id)) {
    if (kind === "sheet") sendCopy(id);
    return device.follow(kind, id, listener);
  }
  isAtServersTable = host.hasServer && kind === "table";
  if (host.hasServer) return server.follow(kind, id, listener);
  const { code, message } = await lackOfServer();
  listener.onMessage({ type: "closed", code, reason: message });
  listener.onDown?.(true);
}
