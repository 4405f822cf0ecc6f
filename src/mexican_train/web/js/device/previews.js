// The last state that each table or sheet showed, so that it is on the screen while Python starts.

import { result, transaction } from "../kept/database.js";

/** A state has only the sections that changed, and a table's log only its new events. @param {any} state @param {any} news */
export function withNews(state, news) {
  const { log } = news;
  const events = log && [...(state?.log?.events ?? []).slice(0, log.from), ...log.events];
  return { ...state, ...news, ...(log && { log: { ...state?.log, ...log, from: 0, events } }) };
}

/** Losing one does no harm. @param {string} kind @param {string} id @param {unknown} token @param {object} state */
export const keepPreview = (kind, id, token, state) =>
  transaction(["previews"], "readwrite", (previews) => previews.put({ token, state }, [kind, id])).catch(
    () => {},
  );

/** Only for the token that it was shown to, since it holds a hand. @param {string} kind @param {string} id @param {unknown} token */
export async function previewOf(kind, id, token) {
  const reading = transaction(["previews"], "readonly", (previews) => result(previews.get([kind, id])));
  const found = await reading.catch(() => null);
  return found && found.token === token ? found.state : null;
}
