// The top of the game: which round it is, and the ways to the scores, the log, the chat and the menu.

import { h, useMemo } from "../../vendor/preact.js";
import { kept } from "../kept/storage.js";
import { Icon } from "../ui/icons.js";

const MOST_TABLES = 20;
const box = kept("chat-read", 1, /** @type {[table: string, line: number][]} */ ([]));

/** @param {import("../protocol.js").State} state @param {boolean} isReading */
function useUnread({ table, chat, you }, isReading) {
  const latest = chat.at(-1)?.number ?? 0;
  const read = useMemo(() => {
    const others = box.read().filter(([id]) => id !== table.id);
    if (isReading) box.write([[table.id, latest], ...others.slice(0, MOST_TABLES)]);
    return box.read().find(([id]) => id === table.id)?.[1] ?? -1;
  }, [isReading, latest]);
  return chat.filter((line) => line.number > read && line.member !== null && line.member !== you.member)
    .length;
}

/** @param {{state: import("../protocol.js").GameProps["state"], panel: string, onPanel: (panel: string) => void}} props */
export function Bar({ state, panel, onPanel }) {
  const { table, game, round } = state;
  const unread = useUnread(state, panel === "chat");
  /** @param {import("../ui/icons.js").IconName} name @param {string} label */
  const opener = (name, label, badge = 0) =>
    h(
      "button",
      {
        class: "quiet",
        "aria-label": badge ? `${label}, ${badge} unread` : label,
        "aria-expanded": panel === name,
        onClick: () => onPanel(panel === name ? "" : name),
      },
      h(Icon, { name }),
      label,
      badge > 0 && h("b", { class: "badge" }, badge),
    );
  return h(
    "header",
    { class: "bar" },
    h("h1", null, `Round ${round.number}`, h("small", null, ` of ${game.rounds}`)),
    opener("scores", "Scores"),
    opener("list", "Log"),
    (table.members.length > 1 || unread > 0) && opener("chat", "Chat", unread),
    opener("menu", "Menu"),
  );
}
