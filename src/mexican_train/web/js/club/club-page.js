// One club, for its organiser or for someone who follows it.

import { h, useState } from "../../vendor/preact.js";
import { draftOf, keepDraft, useDraft } from "../kept/drafts.js";
import { clubTokens } from "../kept/tokens.js";
import { useDocument } from "../net/client.js";
import { askAbout } from "../net/service.js";
import { useBackToClose } from "../ui/back.js";
import { rewrite } from "../shell/navigation.js";
import { Problem, Retry, useAction } from "../ui/action.js";
import { useAnswer } from "../ui/answer.js";
import { buttonWithIcon, iconButton } from "../ui/buttons.js";
import { Segmented } from "../ui/fields.js";
import { ConnectionNotice, NotOpen } from "../ui/notices.js";
import { PageHead, query } from "../ui/page.js";
import { msg } from "../words/words.js";
import { carried } from "./arriving.js";
import { CountCode } from "./count-code.js";
import { Menu } from "./menu.js";
import { NightPicker, NightTab } from "./night.js";
import { emptyNight, isWaiting, tonight } from "./nights.js";
import { PrintButton } from "./paper.js";
import { People } from "./people.js";
import { Standings } from "./standings.js";
import { Tv } from "./tv.js";

/** @import { Change, Club, Night, Opened, View } from "./shapes.js" */

const MOST_UNDOS = 30;
const LONGEST_GAME_MS = 6 * 3600_000;

/** The night that was left for one of its sheets, once. @param {string} id @returns {string} */
function nightLeft(id) {
  const left = draftOf(`night ${id}`);
  if (left) keepDraft(`night ${id}`, null);
  return Date.now() - left?.left_at < LONGEST_GAME_MS ? left.date : "";
}

/** The state brings the latest night. Any other is asked for. @param {string} id @param {Club} club @param {string} date */
function useNight(id, club, date) {
  const known = club.night?.date === date ? club.night : club.nights.includes(date) ? null : emptyNight(date);
  /** @type {import("../ui/answer.js").Asked<Night>} */
  const asked = useAnswer(
    async () => known ?? askAbout("club", id, "club_night", { night: date }),
    [date, club.number],
  );
  return {
    ...asked,
    isBehind: !known && !asked.answer,
    night: known ?? (asked.latest?.date === date ? asked.latest : null),
  };
}

/** @param {{of: string, done: string, change: Change}} props */
function Undo({ of, done, change }) {
  const { act, problem, isBusy } = useAction();
  return h(
    "div",
    { class: "notice club-undo" },
    problem ? h(Problem, { problem }) : h("p", { role: "status" }, done),
    buttonWithIcon("undo", msg("Undo"), () => act(() => change("club_undo", { of })), { disabled: isBusy }),
  );
}

/** @param {View} view */
const Season = (view) => [
  h(Standings, { title: msg("Season"), ranked: view.club.season, club: view.club, isSeason: true }),
  h(PrintButton, { ...view, part: "season" }),
];

/** Taken out of the address, so that a reload does not offer it again. @returns {Opened | null} */
function scanned() {
  const code = carried("result");
  if (!code) return null;
  rewrite(location.pathname + location.search);
  return [CountCode, { code }];
}

/** @param {{id: string, token: string | null, club: Club, change: Change, done?: string, followed: import("../net/client.js").Followed<Club>}} props */
function OpenClub({ id, token, club, change, done, followed }) {
  const [tab, setTab] = useState("night");
  const [opened, open] = useState(() => (token ? scanned() : null));
  const [chosen, setChosen] = useState(
    () => nightLeft(id) || (opened && isWaiting(club.night) ? club.nights[0] : ""),
  );
  const date = chosen || (!token && club.nights[0]) || tonight(club.nights);
  const { night, isBehind, problem, retry } = useNight(id, club, date);
  const onClose = () => open(null);
  useBackToClose(Boolean(opened), onClose);
  /** @type {View} */
  const view = { id, token, club, night: night ?? emptyNight(date), isBehind, change, open };
  const tabs = [
    // Translators: "Night" is one meeting of a club, at any time of day.
    ["night", msg("Night")],
    ["season", msg("Season")],
    ...(token ? [["people", msg("People")]] : []),
  ];
  return h(
    "main",
    { class: "page stack club" },
    h(
      PageHead,
      { title: club.name },
      iconButton("menu", msg("Menu"), () => open([Menu])),
    ),
    h(ConnectionNotice, { followed }),
    token && club.loss && h("p", { class: "notice", role: "alert" }, club.loss),
    h(Segmented, { label: msg("Show"), isLabelUnseen: true, value: tab, options: tabs, onChoose: setTab }),
    tab === "night" && [
      h(NightPicker, { ...view, onChoose: setChosen }),
      problem && h(Retry, { problem, retry }),
      night && h(NightTab, { ...view, key: date }),
    ],
    tab === "season" && h(Season, view),
    tab === "people" && h(People, view),
    done && club.undo && h(Undo, { key: club.undo, of: club.undo, done, change }),
    opened && h(opened[0], { ...view, ...opened[1], onClose }),
  );
}

/** @param {{id: string}} props */
export function ClubPage({ id }) {
  const token = clubTokens.of(id);
  const followed = useDocument("club", id, token);
  /** What each change from this browser did, by its id. Only those are offered for undoing. */
  const [made, setMade] = useDraft(`changes ${id}`, /** @type {[string, string][]} */ ([]));
  const [offersUndo, setOffersUndo] = useState(false);
  const [isTv] = useState(query("tv") !== null);
  const { state: club, closed, request } = followed;
  if (closed || !club) return h(NotOpen, { followed, opening: msg("Opening the club…") });
  /** @type {Change} */
  async function change(name, fields, done = "") {
    const { key } = await request(name, fields);
    const what = done || (name === "club_tick" ? msg("You changed who came.") : msg("The change is saved."));
    if (name !== "club_undo")
      setMade([[key, what], ...(draftOf(`changes ${id}`) ?? [])].slice(0, MOST_UNDOS));
    setOffersUndo(Boolean(done) || name === "club_undo");
  }
  const done = offersUndo ? made.find(([key]) => key === club.undo)?.[1] : undefined;
  return isTv ? h(Tv, { id, club, followed }) : h(OpenClub, { id, token, club, change, done, followed });
}
