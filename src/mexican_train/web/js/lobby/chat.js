// Talk at the table.

import { h, useLayoutEffect, useRef, useState } from "../../vendor/preact.js";
import { addStyles } from "../ui/page.js";
import { Problem, useAction } from "../ui/action.js";
import { TextInput, onSubmit } from "../ui/fields.js";
import { named } from "../ui/names.js";
import { msg } from "../words/words.js";

/** @import { ChatLine, TableProps } from "../protocol.js" */

addStyles("static/css/lobby.css");

const LONGEST_LINE = 300;
const NEAR_THE_END_PX = 40;
const DOUBLE_TAP_MS = 2000;

// For those who find a phone's keyboard slow.
const phrases = (/** @type {boolean} */ isInGame) =>
  isInGame
    ? [msg("Well played!"), msg("Oh no!"), msg("One moment")]
    : [msg("Hello!"), msg("I’m ready"), msg("One moment")];

// Outside the component, so that it outlasts the start of the game and the closing of the panel.
let draft = "";

/** @param {ChatLine} line @param {number | null} you */
const said = ({ number, member, name, text }, you) =>
  h(
    "p",
    { key: `${number} ${text}`, class: member === null ? "by-table" : member === you ? "by-you" : "" },
    member === null ? text : [h("b", null, named(name), " "), named(text)],
  );

/** @param {TableProps} props */
export function Chat({ state: { chat, you, game }, request }) {
  const [typed, showTyped] = useState(draft);
  const setTyped = (/** @type {string} */ text) => showTyped((draft = text));
  const justSaid = useRef(new Set()).current;
  const { act, problem } = useAction();
  const lines = useRef(/** @type {HTMLDivElement | null} */ (null));
  const isFollowing = useRef(true);

  // New lines are followed, unless the reader has scrolled back to older ones.
  useLayoutEffect(() => {
    if (isFollowing.current) lines.current?.scrollTo(0, lines.current.scrollHeight);
  }, [chat]);

  function onScroll() {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = lines.current ?? {};
    isFollowing.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
  }

  /** @param {string} text */
  function say(text) {
    isFollowing.current = true;
    return act(() => request("chat", { text }));
  }

  /** @param {string} phrase */
  async function sayOnce(phrase) {
    if (justSaid.has(phrase)) return;
    justSaid.add(phrase);
    setTimeout(() => justSaid.delete(phrase), (await say(phrase)) ? DOUBLE_TAP_MS : 0);
  }

  async function send() {
    const text = draft;
    if (!text.trim()) return;
    setTyped("");
    if (!(await say(text))) setTyped(draft || text);
  }

  return h(
    "div",
    { class: "chat stack" },
    h(
      "div",
      { ref: lines, class: "chat-lines", role: "log", "aria-label": msg("Messages"), tabIndex: 0, onScroll },
      chat.length
        ? chat.map((line) => said(line, you.member))
        : h("p", { class: "by-table" }, msg("No messages yet.")),
    ),
    h(
      "div",
      { class: "row filled phrases" },
      phrases(!!game).map((phrase) => h("button", { onClick: () => sayOnce(phrase) }, phrase)),
    ),
    h(
      "form",
      { class: "beside", onSubmit: onSubmit(send) },
      h(TextInput, {
        "aria-label": msg("Your message"),
        placeholder: msg("Your message"),
        value: typed,
        onText: setTyped,
        maxLength: LONGEST_LINE,
        enterkeyhint: "send",
      }),
      h("button", null, msg("Send")),
    ),
    h(Problem, { problem }),
  );
}
