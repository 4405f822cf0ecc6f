// The browser offers to install the app once, early, so this is loaded with the page.

/** @type {{prompt: () => Promise<unknown>} | null} */
let offer = null;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = /** @type {any} */ (event);
});

export const installOffer = {
  /** An offer can be shown only once. */
  take() {
    const taken = offer;
    offer = null;
    return taken;
  },
};
