// h(LookSettings, null) is the part of a menu that sets how tiles and pages look on this device.

import { h } from "../../vendor/preact.js";
import { setPreferences, usePreferences } from "../kept/preferences.js";
import { msg, msgIn } from "../words/words.js";
import { Checkbox, Segmented } from "./fields.js";
import { LanguagePicker } from "./language-picker.js";
import { hasHighContrast } from "./look.js";

/** @param {{hasBoard?: boolean}} props A page with a board also offers its layouts. */
export function LookSettings({ hasBoard }) {
  const chosen = usePreferences();

  /** @param {string} label @param {keyof typeof chosen} name @param {Record<string, string>} labels */
  const oneOf = (label, name, labels) =>
    h(Segmented, {
      label,
      value: chosen[name],
      options: Object.entries(labels),
      onChoose: (value) => setPreferences({ [name]: value }),
    });

  return [
    oneOf(msg("Tile size"), "tileSize", {
      normal: msgIn("tile size", "Normal"),
      large: msgIn("tile size", "Large"),
      huge: msgIn("tile size", "Huge"),
    }),
    oneOf(msg("Tiles"), "faces", { numerals: msg("Numerals"), pips: msg("Pips") }),
    hasBoard &&
      // Translators: trains either radiate from the station or lie in parallel rows.
      oneOf(msg("Trains"), "layout", { hub: msg("Hub, where it fits"), lanes: msg("Lanes") }),
    oneOf(msg("Colours"), "theme", { auto: msg("Automatic"), light: msg("Light"), dark: msg("Dark") }),
    h(Checkbox, {
      label: msg("High contrast"),
      isOn: hasHighContrast(),
      onToggle: (isOn) => setPreferences({ hasHighContrast: isOn }),
    }),
    h(LanguagePicker, null),
  ];
}
