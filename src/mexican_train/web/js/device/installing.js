// Stores the app on the device, through the service worker, and says how far that has come.

/** @typedef {{stage: "fetching" | "stored" | "failed" | "impossible", share?: number}} Progress */

const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

export const isStored = () => Boolean(workers?.controller);

/** @type {Progress} */
export let progress = { stage: !workers ? "impossible" : isStored() ? "stored" : "fetching", share: 0 };
/** It has the event "change". */
export const progressEvents = new EventTarget();

/** @param {Progress["stage"]} stage @param {number} [share] */
function reach(stage, share = 0) {
  if (progress.stage !== "stored") progress = { stage, share };
  progressEvents.dispatchEvent(new Event("change"));
}

const news = new BroadcastChannel(`mexican-train-progress:${new URL("./", location.href)}`);
news.addEventListener("message", ({ data }) => progress.stage === "fetching" && reach("fetching", data));
workers?.addEventListener("controllerchange", () => reach("stored"));
addEventListener("online", () => progress.stage === "failed" && install());

/** Once it is stored, this looks for a new version, which is fetched in the background. */
export async function install() {
  if (!workers) return;
  reach("fetching");
  try {
    const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
    const { installing, active } = registration;
    if (active) return (reach("stored"), void (await registration.update()));
    installing?.addEventListener("statechange", () => installing.state === "redundant" && reach("failed"));
  } catch {
    reach("failed");
  }
}
