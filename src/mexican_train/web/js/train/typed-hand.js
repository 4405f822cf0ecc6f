// A hand typed or pasted. The server reads it, with the same parser as the `solve` command.

import { h } from "../../vendor/preact.js";
import { ask } from "../net/service.js";
import { Problem, useAction } from "../ui/action.js";
import { tileKey } from "../ui/tile.js";
import { msg } from "../words/words.js";

/** @param {{onRead: (tiles: string[]) => void}} props */
export function TypedHand({ onRead }) {
  const { act, problem } = useAction();

  /** @param {Event} event */
  function read(event) {
    event.preventDefault();
    const text = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget)).get("text");
    act(async () => onRead((await ask("typed_hand", { text })).tiles.map(tileKey)));
  }

  return h(
    "details",
    { class: "more" },
    h("summary", null, msg("Type or paste a hand")),
    h(
      "form",
      { class: "stack", onSubmit: read },
      h("textarea", {
        name: "text",
        rows: 2,
        required: true,
        spellcheck: false,
        "aria-label": msg("Typed hand"),
        placeholder: "12-5 5-0 10-0 3-3",
      }),
      h(Problem, { problem }),
      h("button", { class: "primary" }, msg("Use these tiles")),
    ),
  );
}
