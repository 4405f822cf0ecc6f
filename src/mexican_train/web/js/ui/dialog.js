// h(Dialog, { title, onClose }, ...children) is a modal dialog, open for as long as it is rendered.

import { h, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { msg } from "../words/words.js";
import { iconButton } from "./buttons.js";

/** @param {{title: string, onClose: () => void}} props */
export const DialogHead = ({ title, onClose }) =>
  h("div", { class: "dialog-head" }, h("h2", null, title), iconButton("close", msg("Close"), onClose));

/** @param {{title: string, onClose: () => void, class?: string, children?: import("preact").ComponentChildren}} props */
export function Dialog({ title, onClose, class: extra, children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it, rather than only removing it, gives the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);
  /** Leaving a file chooser inside it sends this event too. @param {Event} event */
  const onCancel = (event) => event.target === ref.current && onClose();
  return h(
    "dialog",
    { ref, class: extra, "aria-label": title, onCancel },
    h(DialogHead, { title, onClose }),
    h("div", { class: "stack" }, children),
  );
}
