// h(FormDialog, { title, onClose, onSubmit }, ...fields) is a dialog that holds one form and nothing else.

import { h } from "../../vendor/preact.js";
import { Dialog } from "./dialog.js";
import { onSubmit } from "./fields.js";

/** @param {Parameters<typeof Dialog>[0] & {onSubmit: () => unknown}} props */
export const FormDialog = ({ onSubmit: submit, children, ...dialog }) =>
  h(Dialog, dialog, h("form", { class: "stack", onSubmit: onSubmit(submit) }, children));
