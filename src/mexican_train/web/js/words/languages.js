// Which language this device reads, and fetching the page's messages in it.

import { kept } from "../kept/storage.js";
import { setLanguage } from "./words.js";

/** Each under its own name. All but English have a catalogue in words/languages/. @type {Record<string, string>} */
export const LANGUAGES = { en: "English", es: "Español", fr: "Français", de: "Deutsch" };

/** The owner's choice, or "" to follow the browser. */
export const chosenLanguage = kept("language", 1, "");

export async function loadLanguage() {
  const wanted = [chosenLanguage.read(), ...navigator.languages].map((tag) => tag.split("-")[0]);
  const name = wanted.find((tag) => tag in LANGUAGES) ?? "en";
  if (name === "en") return;
  const page = location.pathname.match(/([^/.]+)(\.html)?$/)?.[1] ?? "index";
  try {
    setLanguage(name, await (await fetch(`static/words/${name}/${page}.json`)).json());
    document.documentElement.lang = name;
  } catch {
    // English is better than no page.
  }
}
