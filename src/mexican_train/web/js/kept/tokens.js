// This browser's tokens, latest first: tableTokens.keep(id, token), then tableTokens.of(id).

import { kept } from "./storage.js";

/** @typedef {{id: string, token: string}} Entry */

/** @param {string} kind */
function tokens(kind) {
  const box = kept(kind, 1, /** @type {Entry[]} */ ([]));
  const all = () => box.read().filter((entry) => entry?.id && entry.token);
  // A cookie outlasts storage: see routes/spare.py.
  const spare = `api/spare/${kind}`;

  /** @param {string} id */
  const of = (id) => all().find((entry) => entry.id === id)?.token ?? null;

  /** Null forgets it. @param {string} id @param {string | null} token */
  function keep(id, token) {
    box.write([...(token ? [{ id, token }] : []), ...all().filter((entry) => entry.id !== id)]);
    navigator.sendBeacon(spare, new Blob([JSON.stringify({ id, token })], { type: "application/json" }));
  }

  const recover = () =>
    fetch(spare)
      .then((response) => response.json())
      .then((/** @type {Entry[]} */ spares) => box.write([...all(), ...spares.filter(({ id }) => !of(id))]))
      .catch(() => {});

  return { all, of, keep, recover };
}

export const tableTokens = tokens("tables");
export const sheetTokens = tokens("sheets");
