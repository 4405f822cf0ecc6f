// Talk at the table.

import { h, useLayoutEffect, useRef, useState } from "../../vendor/preact.js";
import { addStyles } from "../ui/page.js";
import { Problem, useAction } from "../ui/action.js";
import { onSubmit, TextField } from "../ui/fields.js";
import { named } from "../ui/names.js";

/** @import { ChatLine, TableProps } from "../protocol.js" */

addStyles("static/css/lobby.css");

const LONGEST_LINE = 300;
const NEAR_THE_END_PX = 40;
// For those who find a phone's keyboard slow.
const PHRASES = {
  lobby: ["Hello!", "I’m ready", "One moment"],
  game: ["Well played!", "Oh no!", "One moment"],
};

/** @param {ChatLine} line @param {number | null} you */
const said = ({ number, member, name, text }, you) =>
  h(
    "p",
    { key: `${number} ${text}`, class: member === null ? "by-table" : member === you ? "by-you" : "" },
    member === null ? text : [h("b", null, named(name), " "), named(text)],
  );

/** @param {TableProps} props */
export function Chat({ state: { chat, you, game }, request }) {
  const [typed, setTyped] = useState("");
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

  async function send() {
    if (!typed.trim()) return;
    setTyped("");
    if (!(await say(typed))) setTyped((since) => since || typed);
  }

  return h(
    "div",
    { class: "chat stack" },
    h(
      "div",
      { ref: lines, class: "chat-lines", role: "log", "aria-label": "Messages", tabIndex: 0, onScroll },
      chat.length
        ? chat.map((line) => said(line, you.member))
        : h("p", { class: "by-table" }, "No messages yet."),
    ),
    h(
      "div",
      { class: "row filled phrases" },
      PHRASES[game ? "game" : "lobby"].map((phrase) => h("button", { onClick: () => say(phrase) }, phrase)),
    ),
    h(
      "form",
      { class: "beside", onSubmit: onSubmit(send) },
      h(TextField, {
        label: "Your message",
        value: typed,
        onText: setTyped,
        maxLength: LONGEST_LINE,
        enterkeyhint: "send",
      }),
      h("button", null, "Send"),
    ),
    h(Problem, { problem }),
  );
}
