// How every page reaches the service: `ask` for one answer, and `follow` for a table's or a sheet's changes.
// The requests and their fields are the `Request` classes in service/.

import { language, msg } from "../words/words.js";
import { Refusal } from "./api.js";
import { openSocket } from "./socket.js";

/** @import { Listener } from "./socket.js" */
/** @typedef {{token?: string | null, file?: Blob, signal?: AbortSignal}} Extras */

/**
 * await ask("sheet_link", { sheet }, { token }). An answer that is a file comes as a File.
 * Any failure is a Refusal to show.
 * @param {string} name @param {object} [fields] @param {Extras} [extras] @returns {Promise<any>}
 */
export async function ask(name, fields = {}, { token, file, signal } = {}) {
  const json = JSON.stringify(fields);
  const headers = { "Accept-Language": language(), ...(token && { Authorization: `Bearer ${token}` }) };
  const path = `api/ask/${name}${file ? `?${new URLSearchParams({ with: json })}` : ""}`;
  try {
    return await answerIn(await fetch(path, { method: "POST", headers, body: file ?? json, signal }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("offline", msg("The server cannot be reached. Check your connection, and try again."));
  }
}

/** @param {Response} response */
async function answerIn(response) {
  const { ok, status, headers } = response;
  if (!ok) {
    const { code = "failed", reason } = await response.json().catch(() => ({}));
    throw new Refusal(code, reason ?? msg("The server could not do that (error {status}).", { status }));
  }
  if (status === 204) return null;
  const type = headers.get("Content-Type") ?? "";
  if (type === "application/json") return response.json();
  const [, fileName = ""] = /filename="(.*)"/.exec(headers.get("Content-Disposition") ?? "") ?? [];
  return new File([await response.blob()], fileName, { type });
}

/**
 * Hears the whole state, then each change, and connects again by itself. Requests go through its `send`.
 * @param {"table" | "sheet"} kind @param {string} id @param {Listener & {token?: string | null}} listener
 */
export function follow(kind, id, { token, onOpen, ...listener }) {
  const socket = openSocket(`api/follow/${kind}/${encodeURIComponent(id)}/socket`, {
    ...listener,
    onOpen() {
      socket.send({ type: "hello", language: language(), ...(token && { token }) });
      onOpen?.();
    },
  });
  return socket;
}

/** Random and secret. Send the same one with every try of a request, and it is carried out once. */
export const newKey = () =>
  [...crypto.getRandomValues(new Uint8Array(24))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
