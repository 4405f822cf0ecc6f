// Buttons that never submit the form that they are in. Any `props` go to the element.

import { h } from "../../vendor/preact.js";
import { Icon } from "./icons.js";

/** @import { IconName } from "./icons.js" */

/** @param {import("preact").ComponentChildren} label @param {(event: MouseEvent) => unknown} onClick @param {object} [props] */
export const button = (label, onClick, props) => h("button", { type: "button", onClick, ...props }, label);

/** Only the icon shows. @param {IconName} name @param {string} label @param {(event: MouseEvent) => unknown} onClick */
export const iconButton = (name, label, onClick) =>
  button(h(Icon, { name }), onClick, { class: "icon-button", "aria-label": label });

/** @param {IconName} name @param {string} label @param {() => unknown} onClick @param {object} [props] */
export const buttonWithIcon = (name, label, onClick, props) =>
  button([h(Icon, { name }), label], onClick, props);

/** @param {IconName} name @param {string} label @param {string} href @param {object} [props] */
export const linkWithIcon = (name, label, href, props) =>
  h("a", { class: "button", href, ...props }, h(Icon, { name }), label);
