// The button that opens "Save or restore", which is fetched only then.

import { h, useState } from "../../vendor/preact.js";
import { lazy } from "../ui/page.js";
import { msg } from "../words/words.js";

const Saving = lazy(async () => (await import("./saving.js")).Saving);

export function SaveOrRestore() {
  const [isOpen, setOpen] = useState(false);
  return [
    h("button", { class: "link", onClick: () => setOpen(true) }, msg("Save or restore")),
    isOpen && h(Saving, { onClose: () => setOpen(false) }),
  ];
}
