// Every request that the score pad makes of the service.

import { api } from "../net/api.js";
import { openSocket } from "../net/socket.js";

/** @import { Blank, RulesAsked, Sheet } from "./shapes.js" */

/** Names a request, so that the service does it once however often it is sent. */
export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36).padStart(7, "0")).join("");

/** @param {number} players @param {RulesAsked} asked @returns {Promise<Blank>} */
export const blankSheet = (players, asked) => api("api/sheets/blank", { body: { players, ...asked } });

/** @param {{names: string[], title: string} & RulesAsked} fields @param {string} _key */
export const newSheet = (fields, _key) => api("api/sheets", { body: { ...fields } });

/** @param {string[]} tokens */
export const sheetSummaries = (tokens) => api("api/sheets/summaries", { body: { tokens } });

/** @param {string} sheet @param {string | null} token @param {{id: string, edit: object}} body @returns {Promise<Sheet>} */
export const editSheet = (sheet, token, body) => api(`api/sheets/${sheet}/edits`, { body, token });

/** @param {string} sheet @param {string | null} token */
export const deleteSheet = (sheet, token) => api(`api/sheets/${sheet}`, { method: "DELETE", token });

/** @param {string} sheet @param {string | null} [token] */
export const sheetLink = (sheet, token) => api(`api/sheets/${sheet}/link`, { token });

/** @param {string} sheet @param {import("../net/socket.js").Listener} listener */
export const followSheet = (sheet, listener) =>
  openSocket(`api/sheets/${sheet}/socket`, { ping: { type: "ping" }, ...listener });
