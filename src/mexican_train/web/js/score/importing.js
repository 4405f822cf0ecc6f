// Bringing in a sheet that was kept in a spreadsheet.

import { h, useState } from "../../vendor/preact.js";
import { Problem, useAction } from "../ui/action.js";
import { Refusal, api, reasonOf } from "../net/api.js";
import { importWarnings } from "./kept.js";
import { openMade } from "./new-sheet.js";

const LARGEST_FILE = 2 ** 20;

export function Importing() {
  const [choice, setChoice] = useState(/** @type {{file: File, worksheets: string[]} | null} */ (null));
  const { act, problem, isBusy } = useAction();

  /** @param {File} file @param {string} [worksheet] */
  async function send(file, worksheet) {
    try {
      // The server would refuse it too, but only after a slow upload.
      if (file.size > LARGEST_FILE)
        throw new Error("The file is over 1 MB, which is more than any game needs.");
      const query = worksheet === undefined ? "" : `?${new URLSearchParams({ worksheet })}`;
      const answer = await api(`api/sheets/import${query}`, { body: file });
      if (answer.worksheets) return setChoice({ file, worksheets: answer.worksheets });
      importWarnings.write({ sheet: answer.sheet, warnings: answer.warnings });
      openMade(answer);
    } catch (error) {
      const reason = reasonOf(error);
      throw new Refusal("failed", `${file.name}${/^[a-z]/.test(reason) ? "," : ":"} ${reason}`);
    }
  }

  /** @param {Event} event */
  async function onChange(event) {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    const file = input.files?.[0];
    setChoice(null);
    if (file) await act(() => send(file));
    input.value = ""; // So that the same file can be chosen again, once it is mended.
  }

  return h(
    "section",
    { class: "card stack" },
    h("h2", null, "Already keep a spreadsheet?"),
    h("p", { class: "muted" }, "Bring in an Excel, CSV or TSV file, finished or not."),
    h(
      "label",
      { class: "button pad-file" },
      isBusy ? "Reading the file…" : "Import a file",
      h("input", { type: "file", class: "unseen", accept: ".csv,.tsv,.txt,.xlsx,.xlsm,text/*", onChange }),
    ),
    choice && [
      h("p", { role: "alert" }, "That file has several games. Which one?"),
      h(
        "div",
        { class: "row" },
        choice.worksheets.map((name) =>
          h("button", { disabled: isBusy, onClick: () => act(() => send(choice.file, name)) }, name),
        ),
      ),
    ],
    h(Problem, { problem }),
  );
}
