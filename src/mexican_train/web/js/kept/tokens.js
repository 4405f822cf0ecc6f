// This browser's tokens, latest first: tableTokens.keep(id, token), then tableTokens.of(id).

import { keepInCookie, tokensInCookie } from "../net/token-cookie.js";
import { kept } from "./storage.js";

/** @typedef {{id: string, token: string}} Entry */

/** @param {string} kind */
function tokens(kind) {
  const box = kept(kind, 1, /** @type {Entry[]} */ ([]));
  const all = () => box.read().filter((entry) => entry?.id && entry.token);

  /** @param {string} id */
  const of = (id) => all().find((entry) => entry.id === id)?.token ?? null;

  /** Null forgets it. @param {string} id @param {string | null} token */
  function keep(id, token) {
    box.write([...(token ? [{ id, token }] : []), ...all().filter((entry) => entry.id !== id)]);
    keepInCookie(kind, id, token);
  }

  const recover = () =>
    tokensInCookie(kind)
      .then((/** @type {Entry[]} */ spares) => box.write([...all(), ...spares.filter(({ id }) => !of(id))]))
      .catch(() => {});

  return { all, of, keep, recover };
}

export const tableTokens = tokens("tables");
export const sheetTokens = tokens("sheets");
