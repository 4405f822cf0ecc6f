// Has the service work out luck and skill, a round at a time. It is asked only by pages where nobody is playing.

import { addAccount, announceChange, keptGame, keptRecord, latestGames } from "../kept/games.js";
import { ask } from "../net/service.js";

const MOST_CAUGHT_UP = 30;
// Nobody waits for catching up, so it leaves most of a server's time to those who do.
const BREATHER_MS = 1500;

const breathe = () => new Promise((resolve) => setTimeout(resolve, BREATHER_MS));

/** A hidden tab waits, since a game may be going on in another. */
async function whenSeen() {
  while (document.hidden)
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
}

/** Goes on from where it last stopped. @param {string} id @param {AbortSignal} signal @param {(done: number) => unknown} beforeRound */
export async function workOut(id, signal, beforeRound) {
  const file = new Blob([(await keptRecord(id)) ?? ""]);
  for (let game; (game = await keptGame(id)) && game.accounts.length < game.scores.length;) {
    const done = game.accounts.length;
    await beforeRound(done);
    await whenSeen();
    if (signal.aborted) return;
    await addAccount(id, done, await ask("luck_and_skill", { round: done + 1 }, { file, signal }));
  }
  announceChange();
}

/** The latest games that were left before theirs was ready. One that fails waits for another visit. @param {AbortSignal} signal */
export async function catchUp(signal) {
  for (const { id, accounts, scores, fixed_deal } of await latestGames(MOST_CAUGHT_UP)) {
    if (accounts.length < scores.length && !fixed_deal) await workOut(id, signal, breathe).catch(() => {});
  }
}
