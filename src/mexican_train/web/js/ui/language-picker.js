// Chooses the language that this device reads.

import { h } from "../../vendor/preact.js";
import { chosenLanguage, LANGUAGES } from "../words/languages.js";
import { language, msg } from "../words/words.js";
import { Select } from "./fields.js";

/** The service's sentences come in the language of a connection, so the page starts again. @param {string} name */
function choose(name) {
  chosenLanguage.write(name);
  location.reload();
}

export const LanguagePicker = () =>
  h(Select, {
    label: msg("Language"),
    value: language(),
    options: Object.entries(LANGUAGES),
    onChoose: choose,
  });
