// "Save or restore": everything in this browser as one file, for safe keeping or for a new device.

import { h, useRef, useState } from "../../vendor/preact.js";
import { backUp, restoreFrom } from "../kept/backup.js";
import { Problem, useAction } from "../ui/action.js";
import { Dialog } from "../ui/dialog.js";
import { saveFile } from "../ui/save-file.js";
import { msg, plural } from "../words/words.js";

/** @param {{restored: number, unchanged: number}} outcome */
const Restored = ({ unchanged }) =>
  h(
    "div",
    { class: "notice stack", role: "status" },
    h("p", null, msg("Your games and settings have been restored.")),
    unchanged > 0 &&
      h(
        "p",
        null,
        plural(
          "{count} game was left as it is, because this device has it as new or newer.",
          "{count} games were left as they are, because this device has them as new or newer.",
          unchanged,
        ),
      ),
  );

/** @param {{onClose: () => void}} props */
export function Saving({ onClose }) {
  const { act, problem, isBusy } = useAction();
  const [outcome, setOutcome] = useState(/** @type {{restored: number, unchanged: number} | null} */ (null));
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  async function restore() {
    const file = picker.current?.files?.[0];
    if (!picker.current || !file) return;
    await act(async () => setOutcome(await restoreFrom(file)));
    picker.current.value = ""; // So that the same file can be chosen again.
  }
  return h(
    Dialog,
    { title: msg("Save or restore"), onClose: outcome ? () => location.reload() : onClose },
    h(
      "p",
      null,
      msg("One file holds your games, score sheets and settings. Keep it safe, or open it on a new device."),
    ),
    h(
      "button",
      { class: "primary", disabled: isBusy, onClick: () => act(() => backUp().then(saveFile)) },
      msg("Save everything to a file"),
    ),
    h("button", { disabled: isBusy, onClick: () => picker.current?.click() }, msg("Restore from a file")),
    h("input", { ref: picker, type: "file", hidden: true, onChange: restore }),
    h(
      "small",
      { class: "muted" },
      msg("Whoever has the file can play in your seats, so do not pass it around."),
    ),
    h(Problem, { problem }),
    outcome && h(Restored, outcome),
  );
}
