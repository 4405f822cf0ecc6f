// The tables that this browser has a token for, latest first: keepTable(id, token), then tokenFor(id).

import { kept } from "./storage.js";

/** @typedef {{id: string, token: string}} KeptTable */

const box = kept("tables", 1, /** @type {KeptTable[]} */ ([]));

export const keptTables = () => box.read().filter((table) => table?.id && table.token);

/** @param {string} id */
const others = (id) => keptTables().filter((table) => table.id !== id);

/** @param {string} id */
export const tokenFor = (id) => keptTables().find((table) => table.id === id)?.token ?? null;

/** @param {string} id @param {string} token */
export const keepTable = (id, token) => box.write([{ id, token }, ...others(id)]);

/** @param {string} id */
export const forgetTable = (id) => box.write(others(id));
