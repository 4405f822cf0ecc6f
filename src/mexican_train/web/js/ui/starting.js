// Making a table, and going to it.

import { Fragment, h, useState } from "../../vendor/preact.js";
import { preferences, setPreferences } from "../kept/preferences.js";
import { tableTokens } from "../kept/tokens.js";
import { api } from "../net/api.js";
import { Dialog } from "./dialog.js";
import { Problem, useAction } from "./action.js";
import { NameField, onSubmit } from "./fields.js";

/** @import { RulesChoice } from "../protocol.js" */

export const MOST_SEATS = 14;

/** @param {string} id */
export const tableAddress = (id) => `table?id=${encodeURIComponent(id)}`;

/** @param {object} body */
async function openTable(body) {
  const { table, token } = await api("api/tables", { body });
  tableTokens.keep(table, token);
  location.assign(tableAddress(table));
  // Busy until the Back button returns here, so that a second tap cannot make a second table.
  await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

/** A private game, dealt at once. @param {{names?: string[], bots: number, level: string, rules?: RulesChoice}} game */
export const startGame = ({ names = [preferences().name], bots, level, rules }) =>
  openTable({
    seats: [
      ...names.map((name) => (name.trim() ? { name } : {})),
      ...Array.from({ length: bots }, () => ({ bot: level })),
    ],
    rules,
    options: { is_private: true, pace: preferences().pace },
    start: true,
  });

/** @param {{rules?: RulesChoice, onClose: () => void}} props */
function HostsName({ rules, onClose }) {
  const [name, setName] = useState(preferences().name);
  const { act, isBusy, problem } = useAction();
  async function open() {
    if (!name.trim()) throw new Error("Type your name first, so that your friends know whose table it is.");
    setPreferences({ name: name.trim() });
    await openTable({ seats: [{ name }], rules });
  }
  return h(
    Dialog,
    { title: "Play with friends", onClose },
    h(
      "form",
      { class: "stack", onSubmit: onSubmit(() => act(open)) },
      h("p", null, "You will get a link to send. Your friends need no account and no app."),
      h(NameField, { label: "Your name", value: name, onText: setName, autofocus: true }),
      h(Problem, { problem }),
      h("button", { class: "primary big", disabled: isBusy }, "Open a table"),
    ),
  );
}

/** The button that leads to a new lobby. @param {{rules?: RulesChoice, class?: string}} props */
export function PlayWithFriends({ rules, class: extra }) {
  const [isAsking, setAsking] = useState(false);
  return h(
    Fragment,
    null,
    h("button", { class: extra, onClick: () => setAsking(true) }, "Play with friends"),
    isAsking && h(HostsName, { rules, onClose: () => setAsking(false) }),
  );
}
