// await api("api/tables", { body }) posts JSON; without a body it gets. Any failure is a Refusal to show.

export class Refusal extends Error {
  /** @param {string} code @param {string} reason */
  constructor(code, reason) {
    super(reason);
    this.code = code;
  }
}

/** The sentence to show for anything caught. @param {unknown} error */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/** @typedef {{method?: string, body?: unknown, token?: string | null, signal?: AbortSignal}} Call */

/** The response itself, for a download. A Blob is sent as it is. @param {string} path @param {Call} [call] */
export async function fetchOk(path, { method, body, token, signal } = {}) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const response = await fetch(path, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    signal,
    headers: {
      ...(isJson && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: isJson ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body),
  }).catch(() => {
    throw new Refusal("offline", "The server cannot be reached. Check your connection, and try again.");
  });
  if (response.ok) return response;
  const { code, reason } = await response.json().catch(() => ({}));
  throw new Refusal(code ?? "failed", reason ?? `The server could not do that (error ${response.status}).`);
}

/** @param {string} path @param {Call} [call] @returns {Promise<any>} */
export async function api(path, call) {
  const response = await fetchOk(path, call);
  return response.status === 204 ? null : response.json();
}
