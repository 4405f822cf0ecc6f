// The server's cookie of this browser's tokens, which outlasts storage: see server/token_cookie.py.

/** A null token forgets it. @param {string} kind @param {string} id @param {string | null} token */
export const keepInCookie = (kind, id, token) =>
  navigator.sendBeacon(
    `api/spare/${kind}`,
    new Blob([JSON.stringify({ id, token })], { type: "application/json" }),
  );

/** @param {string} kind */
export const tokensInCookie = (kind) => fetch(`api/spare/${kind}`).then((response) => response.json());
