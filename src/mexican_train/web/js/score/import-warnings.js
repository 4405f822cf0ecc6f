import { h, useState } from "../../vendor/preact.js";
import { importWarnings } from "./kept.js";

/** @param {{id: string}} props */
export function Warnings({ id }) {
  const [{ sheet, warnings }, setKept] = useState(importWarnings.read);
  if (sheet !== id || !warnings.length) return null;
  function dismiss() {
    importWarnings.write({ sheet: "", warnings: [] });
    setKept(importWarnings.read());
  }
  return h(
    "section",
    { class: "notice stack pad-warnings", "aria-label": "About your file" },
    h("strong", null, "Your file is in. Please check:"),
    h(
      "ul",
      null,
      warnings.map((warning) => h("li", null, warning)),
    ),
    h("button", { onClick: dismiss }, "I have checked"),
  );
}
