// h(PageNotice, { text }) is a whole page that says one thing. h(Reconnecting, null) is a strip for a lost line.

import { h } from "../../vendor/preact.js";
import { msg } from "../words/words.js";
import { Locomotive } from "./icons.js";

/** @param {{text: string, hasWayHome?: boolean}} props */
export const PageNotice = ({ text, hasWayHome }) =>
  h(
    "main",
    { class: "message stack" },
    h(Locomotive, null),
    h("h1", { "aria-live": "polite" }, text),
    hasWayHome && h("a", { class: "button primary big", href: "./" }, msg("Go to the first page")),
  );

export const Reconnecting = () =>
  h(
    "p",
    { class: "notice strip", role: "alert" },
    msg("The connection is down. The game is safe. Trying again…"),
  );
