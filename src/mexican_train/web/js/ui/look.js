// Puts the preferences that change a page's look on its root element, where css/theme.css reads them.

import { onPreferences, preferences } from "../kept/preferences.js";

const night = matchMedia("(prefers-color-scheme: dark)");
const moreContrast = matchMedia("(prefers-contrast: more)");

export const hasHighContrast = () => preferences().hasHighContrast ?? moreContrast.matches;

/** How many times their normal size the player wants tiles to be. */
export const tileScale = () => +getComputedStyle(document.documentElement).getPropertyValue("--tile-scale");

function applyLook() {
  const { theme, tileSize } = preferences();
  Object.assign(document.documentElement.dataset, {
    theme: theme === "auto" ? (night.matches ? "dark" : "light") : theme,
    contrast: hasHighContrast() ? "high" : "normal",
    tileSize,
  });
}

export function followPreferences() {
  applyLook();
  night.addEventListener("change", applyLook);
  moreContrast.addEventListener("change", applyLook);
  onPreferences(applyLook);
}
