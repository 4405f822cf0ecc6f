// How every page reaches the service: `ask` for one answer, and `follow` for a table's or a sheet's changes.
// The requests and their fields are the `Request` classes in service/.

import { host } from "./host.js";
import * as server from "./server.js";

/** @import { Extras, Listener } from "./server.js" */

/** The installable app has the service on the device too. */
export const frontDoor = host.isApp ? import("../device/routing.js") : Promise.resolve(server);

/**
 * await ask("sheet_link", { sheet }, { token }). An answer that is a file comes as a File.
 * Any failure is a Refusal to show.
 * @param {string} name @param {object} [fields] @param {Extras} [extras] @returns {Promise<any>}
 */
export const ask = async (name, fields = {}, extras = {}) => (await frontDoor).ask(name, fields, extras);

/**
 * Hears the whole state, then each change, and connects again by itself. Requests go through its `send`.
 * @param {string} kind @param {string} id @param {Listener} listener
 */
export function follow(kind, id, listener) {
  /** @type {ReturnType<typeof server.follow> | undefined} */
  let connection;
  const opening = frontDoor.then(async (door) => (connection = await door.follow(kind, id, listener)));
  return {
    /** False if there is no connection just now. @param {object} message */
    send: (message) => connection?.send(message) ?? false,
    probe: () => connection?.probe(),
    close: () => void opening.then(() => connection?.close()),
  };
}

/** Random and secret. Send the same one with every try of a request, and it is carried out once. */
export const newKey = () =>
  [...crypto.getRandomValues(new Uint8Array(24))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
