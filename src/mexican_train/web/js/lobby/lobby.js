// A table before its game: invite people, seat them, agree the rules and start.

import { h, useState } from "../../vendor/preact.js";
import { isSameChoice, useSheet } from "../house-rules/asking.js";
import { RulesDialog } from "../house-rules/form.js";
import { keptName } from "../house-rules/sets.js";
import { playersAt, TableRules } from "../house-rules/sheet.js";
import { Differences, Length, Remedy, Unanswered } from "../house-rules/summary.js";
import { Dialog } from "../ui/dialog.js";
import { addStyles, PageHead } from "../ui/page.js";
import { Problem, useAction } from "../ui/action.js";
import { Chat } from "./chat.js";
import { Invite } from "./invite.js";
import { Leaving } from "./leaving.js";
import { named } from "../ui/names.js";
import { markup, msg } from "../words/words.js";
import { Options } from "./options.js";
import { hostName, isHost, isWatching } from "./roles.js";
import { Seats } from "./seats.js";

/** @import { RulesChoice, TableProps } from "../protocol.js" */

addStyles("static/css/lobby.css");

/** @param {TableProps} props */
function Rules({ state, request }) {
  const [dialog, setDialog] = useState("");
  const { act, problem } = useAction();
  const { rules, seats } = state.table;
  const players = playersAt(state);
  const bots = seats.filter((seat) => seat.member === null).length;
  const asked = useSheet(rules, players, bots);
  const sheet = asked.answer;
  if (!sheet) return h(Unanswered, { asked });

  /** @param {RulesChoice} choice */
  function choose(choice) {
    setDialog("");
    if (!isSameChoice(choice, rules)) act(() => request("set_rules", choice));
  }

  return h(
    "div",
    { class: "stack" },
    h("p", { class: "rules-title" }, named(keptName(rules) ?? sheet.title)),
    h(Remedy, { sheet, onChange: isHost(state) ? choose : undefined }),
    h(Differences, { sheet }),
    h(Length, { sheet, players }),
    h(
      "div",
      { class: "row filled" },
      isHost(state) && h("button", { onClick: () => setDialog("choose") }, msg("Change the rules")),
      h("button", { onClick: () => setDialog("read") }, msg("Read the rules")),
    ),
    h(Problem, { problem }),
    dialog === "choose" && h(RulesDialog, { choice: rules, players, bots, onDone: choose }),
    dialog === "read" &&
      h(
        Dialog,
        { title: msg("Rules at this table"), onClose: () => setDialog("") },
        h(TableRules, { state, request }),
      ),
  );
}

/** @param {TableProps["state"]} state */
function awaited(state) {
  const { seats, rules_problem } = state.table;
  const name = named(hostName(state));
  if (isWatching(state) && !isHost(state))
    return markup("You are watching. {name} will start the game.", { name });
  if (!isHost(state)) return markup("You have a seat. {name} will start the game.", { name });
  if (seats.length < 2) return msg("Invite a friend, or add a bot.");
  return rules_problem
    ? msg("The rules do not suit {count} players.", { count: seats.length })
    : msg("{count} players are seated.", { count: seats.length });
}

/** @param {TableProps} props */
function Start({ state, request }) {
  const { act, isBusy, problem } = useAction();
  const { seats, rules_problem } = state.table;
  const disabled = isBusy || seats.length < 2 || rules_problem !== null;
  return h(
    "div",
    { class: "lobby-start" },
    h("p", { role: "status" }, awaited(state)),
    isHost(state) &&
      h(
        "button",
        { class: "primary big", disabled, onClick: () => act(() => request("deal")) },
        msg("Start the game"),
      ),
    h(Problem, { problem }),
  );
}

/** @param {TableProps} props */
export function Lobby({ state, request }) {
  /** @param {string} title @param {import("preact").FunctionComponent<TableProps>} body */
  const card = (title, body) =>
    h("section", { key: title, class: "card stack" }, h("h2", null, title), h(body, { state, request }));
  const [invite, players, rules] = [
    card(msg("Invite friends"), Invite),
    card(msg("Players"), Seats),
    card(msg("Rules"), Rules),
  ];
  const [chat, options] = [card(msg("Chat"), Chat), card(msg("Options"), Options)];
  // A host comes to invite people; a guest, to see who is here and how they play.
  const columns = isHost(state)
    ? state.is_on_device
      ? [[players], [rules, options]]
      : [[invite], [players, rules, chat, options]]
    : [
        [players, rules, options],
        [chat, invite],
      ];
  return h(
    "main",
    { class: "page lobby" },
    h(PageHead, { title: msg("{name}’s table", { name: `\u2068${hostName(state)}\u2069` }) }),
    h("div", { class: "stack" }, columns[0]),
    h("div", { class: "stack" }, columns[1], h(Leaving, { state, request })),
    h(Start, { state, request }),
  );
}
