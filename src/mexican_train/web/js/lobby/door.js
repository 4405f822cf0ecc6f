// The way in for a browser that has no seat here: give a name, ask for a seat back, or come with a ticket.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { preferences, setPreferences } from "../kept/preferences.js";
import { kept } from "../kept/storage.js";
import { tableTokens } from "../kept/tokens.js";
import { newKey } from "../net/keys.js";
import { reasonOf } from "../net/refusal.js";
import { askAbout } from "../net/service.js";
import { rewrite } from "../shell/navigation.js";
import { Problem, useAction } from "../ui/action.js";
import { useAnswer } from "../ui/answer.js";
import { NameField, onSubmit } from "../ui/fields.js";
import { Locomotive } from "../ui/icons.js";
import { PageNotice } from "../ui/notices.js";
import { listed, named } from "../ui/names.js";
import { addStyles } from "../ui/page.js";
import { MOST_SEATS } from "../ui/starting.js";
import { markup, msg } from "../words/words.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Summary } from "../protocol.js" */
/** @typedef {{tableId: string, onToken: (token: string) => void, closed?: import("../net/refusal.js").Refusal}} DoorProps */
/** @typedef {{awaits?: string, loss?: string, games_finished?: number, people?: string[][], summary?: Summary, sharing?: Sharing, failure?: any}} Found */
/** @typedef {{arriving: string[], seated: string[]}} Sharing */

addStyles("static/css/lobby.css");

const KNOCKING_MS = 1500;
const keptKey = kept("join-key", 1, "");

/** The same for every tab and every try, so that this browser gets one seat at a table. */
function joinKey() {
  if (!keptKey.read()) keptKey.write(newKey());
  return keptKey.read();
}

const ticketInAddress = () => new URLSearchParams(location.hash.slice(1)).get("ticket");

/** @param {ComponentChildren} title @param {ComponentChildren[]} children */
export const card = (title, ...children) =>
  h("main", { class: "door card stack" }, h(Locomotive, { seat: 0 }), h("h1", null, title), ...children);
/** @param {string} label @param {() => unknown} onClick */
const big = (label, onClick) => h("button", { class: "primary big", onClick }, label);

/** A private table has no summary. @param {{summary?: Summary, people: string[][], isRefused: boolean, onName: (request: string, name: string) => Promise<void>}} props */
function Welcome({ summary, people, isRefused, onName }) {
  const [name, setName] = useState(preferences().name);
  const { act, isBusy, problem } = useAction();
  const { host = "", players = [], phase = "lobby" } = summary ?? {};
  const hasBegun = phase !== "lobby";
  const isNameHere = people.flat().some((person) => person.toLowerCase() === name.trim().toLowerCase());

  async function join() {
    if (!name.trim()) throw new Error(msg("Type your name first, so that the others know who you are."));
    await onName(summary ? "join" : "knock", name.trim());
  }
  /** @param {string[]} names */
  const seat = (names) =>
    h("button", { onClick: () => act(() => onName("knock", names[0])) }, h("span", null, listed(names)));
  const seats = people.length > 0 && [
    h("p", { class: isNameHere ? "notice" : "" }, msg("Do you have a seat already? Tap your name.")),
    h("div", { class: "row filled" }, people.map(seat)),
  ];
  const title = markup("Join {name}’s game of Mexican Train", { name: named(host) });
  const label = summary ? msg("Join") : msg("Ask for my seat back");

  return card(
    summary ? title : msg("This table is private."),
    h(Problem, { problem: problem || (isRefused ? msg("You were not let in.") : "") }),
    hasBegun && seats,
    hasBegun &&
      h("p", null, msg("The game has begun. You can watch, and take a bot’s seat if there is one.")),
    !hasBegun && players.length >= MOST_SEATS && h("p", null, msg("Every seat is taken, but you can watch.")),
    h(
      "form",
      { class: "stack", onSubmit: onSubmit(() => act(join)) },
      h(NameField, { label: msg("Your name"), value: name, onText: setName }),
      h("button", { class: hasBegun ? "" : "primary big", disabled: isBusy }, label),
    ),
    !hasBegun && seats,
  );
}

/** @param {Sharing & {onYes: () => void, onNo: () => void}} props */
const AskToShare = ({ arriving, seated, onYes, onNo }) =>
  card(
    markup("Share this device with {names}?", { names: listed(arriving) }),
    h(
      "p",
      null,
      markup("This device already plays for {seated}. The link would move {arriving} here as well.", {
        seated: listed(seated),
        arriving: listed(arriving),
      }),
    ),
    big(msg("Share this device"), onYes),
    h("button", { onClick: onNo }, msg("No, leave things as they are")),
  );

/** `closed` is why the table has turned this browser's token away. @param {DoorProps} props */
export function Door({ tableId, onToken, closed }) {
  const [ticket, setTicket] = useState(ticketInAddress);
  const [mayShare, setMayShare] = useState(false);
  const [knocked, setKnocked] = useState(false);
  const { act, problem } = useAction();
  const token = tableTokens.of(tableId);
  /** @param {string} name @param {object} [fields] */
  const ask = (name, fields) => askAbout("table", tableId, name, fields, { token });
  /** A newcomer has none, and fetches nothing for it. @param {Found | null} way */
  const collect = async (way) =>
    way?.games_finished &&
    (await import("../my-games/collecting.js")).collectPlayed(tableId, way.games_finished);

  /** @returns {Promise<Found>} */
  async function open() {
    if (ticket) {
      const { token, ...sharing } = await ask("claim", { ticket, may_share: mayShare });
      return token ? (onToken(token), {}) : { sharing };
    }
    const way = await ask("way_in");
    if (way.is_in && token) return (onToken(token), {});
    if (way.awaits) return way;
    let isSpent = !!token; // Unless it is still needed to fetch a finished game.
    await collect(way).catch(() => (isSpent = false));
    if (way.loss) return way;
    if (isSpent && token === tableTokens.of(tableId)) tableTokens.keep(tableId, null);
    if (closed && closed.code !== "forbidden") throw closed;
    const orPrivate = (/** @type {any} */ error) =>
      error.code === "forbidden" ? null : Promise.reject(error);
    return { ...way, summary: await askAbout("table", tableId, "table_summary").catch(orPrivate) };
  }
  const { latest, retry } = useAnswer(() => open().catch((failure) => ({ failure })), [ticket, mayShare]);
  const { summary, sharing, failure, people, awaits, loss } = /** @type {Found} */ (latest ?? {});
  useEffect(() => {
    const timer = awaits || failure?.code === "offline" ? setTimeout(retry, KNOCKING_MS) : 0;
    return () => clearTimeout(timer);
  }, [latest]);

  /** @param {string} request @param {string} name */
  async function onName(request, name) {
    tableTokens.keep(tableId, (await askAbout("table", tableId, request, { name, key: joinKey() })).token);
    setPreferences({ name });
    setKnocked(request === "knock");
    retry();
  }

  // A ticket works once, and people open the same link again to get back to their game.
  const goWithoutTicket = () => (rewrite(location.pathname + location.search), setTicket(null));
  const forget = () => (tableTokens.keep(tableId, null), setKnocked(false), retry());

  if (awaits)
    return card(
      awaits === "host"
        ? msg("Waiting for the host to let you in…")
        : msg("Your seat is open on another device. Agree there, or close it."),
      h("p", null, msg("If you are the host, open this table on the computer that runs the game.")),
      h("button", { onClick: forget }, msg("Never mind")),
    );
  if (loss)
    return card(
      loss,
      big(msg("Take my seat back"), () => act(() => ask("take_seats_back").then(retry))),
      h(Problem, { problem }),
      h(
        "button",
        { onClick: () => act(() => collect(latest).then(forget)) },
        msg("No, leave things as they are"),
      ),
    );
  if (people) return h(Welcome, { summary, people, onName, isRefused: knocked && !token });
  if (sharing) return h(AskToShare, { ...sharing, onYes: () => setMayShare(true), onNo: goWithoutTicket });
  if (!failure) return h(PageNotice, { text: msg("Opening the table…") });
  const isFinal = failure === closed || ["not_found", "forbidden"].includes(failure.code);
  if (isFinal && !ticket) return h(PageNotice, { text: reasonOf(failure), hasWayHome: true });
  const onward = isFinal ? big(msg("Go to the table"), goWithoutTicket) : big(msg("Try again"), retry);
  return card(reasonOf(failure), onward);
}
