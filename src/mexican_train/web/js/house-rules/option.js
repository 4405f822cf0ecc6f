// One answer in the rules form: a radio button, its label, and a note under it.

import { h, useId } from "../../vendor/preact.js";

/**
 * @param {{group: string, label: string, note: string, isChosen: boolean, isBarred?: boolean, onChoose: () => void}} props
 */
export function Option({ group, label, note, isChosen, isBarred, onChoose }) {
  const id = useId();
  return h(
    "label",
    { class: "rule-option" },
    h("input", {
      type: "radio",
      name: group,
      checked: isChosen,
      disabled: isBarred,
      onChange: onChoose,
      "aria-labelledby": `${id}-label`,
      "aria-describedby": `${id}-note`,
    }),
    h("bdi", { id: `${id}-label` }, label),
    h("small", { id: `${id}-note` }, note),
  );
}
