// Labelled inputs that hand back values rather than events.

import { h, useId } from "../../vendor/preact.js";

export const LONGEST_NAME = 20;

/** @param {Event} event */
const target = (event) => /** @type {HTMLInputElement & HTMLSelectElement} */ (event.currentTarget);

/** @param {() => unknown} action */
export const onSubmit = (action) => (/** @type {Event} */ event) => {
  event.preventDefault();
  action();
};

/** @typedef {{value: string, onText: (text: string) => void, [other: string]: unknown}} Typed */

/** Any other props go to the input. @param {Typed} props */
export const TextInput = ({ onText, ...input }) =>
  h("input", {
    type: "text",
    dir: "auto",
    autocomplete: "off",
    onInput: (/** @type {Event} */ event) => onText(target(event).value),
    ...input,
  });

/** @param {Typed & {label: string}} props */
export const TextField = ({ label, ...input }) => h("label", { class: "field" }, label, h(TextInput, input));

/** @param {Parameters<typeof TextField>[0]} props */
export const NameField = (props) =>
  h(TextField, { maxLength: LONGEST_NAME, autocapitalize: "words", spellcheck: false, ...props });

/** @param {{label: string, note?: string | false, isOn: boolean, onToggle: (isOn: boolean) => void}} props */
export const Checkbox = ({ label, note, isOn, onToggle }) => [
  h(
    "label",
    { class: "choice" },
    h("input", {
      type: "checkbox",
      checked: isOn,
      onChange: (/** @type {Event} */ event) => onToggle(target(event).checked),
    }),
    label,
  ),
  note && h("small", { class: "muted" }, note),
];

/** Each option is [value, label]. @typedef {{label: string, value: any, options: any[][], onChoose: (value: any) => void}} OneOf */

/** @param {OneOf & {note?: string}} props */
export function Select({ label, note, value, options, onChoose }) {
  const id = useId();
  return h(
    "div",
    { class: "field" },
    h("label", { for: id }, label),
    h(
      "select",
      {
        id,
        value,
        "aria-describedby": note && `${id}-note`,
        onChange: (/** @type {Event} */ event) => onChoose(options[target(event).selectedIndex][0]),
      },
      options.map(([option, name]) => h("option", { value: option }, name)),
    ),
    note && h("small", { id: `${id}-note`, class: "muted" }, note),
  );
}

/** @param {OneOf & {isLabelUnseen?: boolean, class?: string}} props */
export function Segmented({ label, value, options, onChoose, isLabelUnseen, class: extra }) {
  const group = useId();
  return h(
    "fieldset",
    { class: extra },
    h("legend", { class: isLabelUnseen ? "unseen" : "" }, label),
    h(
      "div",
      { class: "segmented" },
      options.map(([option, name]) =>
        h(
          "label",
          null,
          h("input", {
            type: "radio",
            name: group,
            checked: option === value,
            onChange: () => onChoose(option),
          }),
          name,
        ),
      ),
    ),
  );
}
