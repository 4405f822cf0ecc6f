// People's names inside our sentences. Each is isolated, so that one written right to left moves nothing else.

import { h } from "../../vendor/preact.js";

/** @param {string} name */
export const named = (name) => h("bdi", null, name);

/** "Ann, Bo and Cy", or with many "Ann, Bo, Cy and 5 others". @param {string[]} names */
export function listed(names, most = 4) {
  const shown = names.length > most ? names.slice(0, most - 1) : names;
  const items = [...shown.map(named), ...(shown === names ? [] : [`${names.length - shown.length} others`])];
  return items.map((item, at) => [at === 0 ? "" : at === items.length - 1 ? " and " : ", ", item]);
}
