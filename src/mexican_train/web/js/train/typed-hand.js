// A hand typed or pasted. The server reads it, with the same parser as the `solve` command.

import { h, useState } from "../../vendor/preact.js";
import { api, reasonOf } from "../net/api.js";
import { tileKey } from "../ui/tile.js";

/** @param {{onRead: (tiles: string[]) => void}} props */
export function TypedHand({ onRead }) {
  const [problem, setProblem] = useState("");

  /** @param {Event} event */
  async function read(event) {
    event.preventDefault();
    const text = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget)).get("text");
    try {
      const { tiles } = await api("api/typed-hand", { body: { text } });
      setProblem("");
      onRead(tiles.map(tileKey));
    } catch (error) {
      setProblem(reasonOf(error));
    }
  }

  return h(
    "details",
    { class: "typed-hand" },
    h("summary", null, "Type or paste a hand"),
    h(
      "form",
      { class: "stack", onSubmit: read },
      h("textarea", {
        name: "text",
        rows: 2,
        required: true,
        spellcheck: false,
        "aria-label": "Typed hand",
        placeholder: "12-5 5-0 10-0 3-3",
      }),
      problem && h("p", { class: "problem", role: "alert" }, problem),
      h("button", { class: "primary" }, "Use these tiles"),
    ),
  );
}
