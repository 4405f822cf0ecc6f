// The page without a club: go back to one, or start one. A result that was scanned waits here for its club.

import { h, useState } from "../../vendor/preact.js";
import { clubTokens } from "../kept/tokens.js";
import { summariesOf } from "../net/service.js";
import { goLater } from "../shell/navigation.js";
import { Problem, Retry, useAction } from "../ui/action.js";
import { useAnswer } from "../ui/answer.js";
import { TextField, onSubmit } from "../ui/fields.js";
import { Icon } from "../ui/icons.js";
import { openNew } from "../ui/opening.js";
import { keptUntil } from "../ui/notices.js";
import { PageHead } from "../ui/page.js";
import { card } from "../ui/sections.js";
import { ShareLink } from "../ui/share.js";
import { FileButton } from "../ui/file-button.js";
import { msg, plural } from "../words/words.js";
import { carried } from "./arriving.js";
import { NamesField } from "./fields.js";
import { useTypedPeople } from "./typed-people.js";

/** @typedef {{clubs: {club: string, name: string, games: number}[], keep_days?: number | null}} Listed */

const MOST_LISTED = 100;

/** @param {string} club */
const linkTo = (club) => `club?id=${club}${carried("result") ? location.hash : ""}`;

/** @param {string} request @param {object} fields @param {File} [file] */
const openClub = (request, fields, file) =>
  openNew("club", request, fields, { file, hash: carried("result") ? location.hash : "" });

/** @param {object} fields */
export const startClub = (fields) => openClub("new_club", fields);

function NewClub() {
  const [name, setName] = useState("");
  const [typed, setTyped] = useState("");
  const { act, problem, isBusy } = useAction();
  const { shown, settled } = useTypedPeople(typed, act);
  const start = async () => startClub({ name, names: (await settled()).names });
  /** @param {File} file */
  const onFile = (file) => act(() => openClub("import_club", {}, file));
  return h(
    "form",
    { class: "card stack", onSubmit: onSubmit(() => act(start)) },
    h("h2", null, msg("Start a club")),
    h("p", { class: "muted" }, msg("It draws the tables and keeps the standings, for a hall or a family.")),
    h(TextField, {
      label: msg("The club’s name"),
      value: name,
      onText: setName,
      maxLength: 80,
      required: true,
    }),
    h(NamesField, { label: msg("Its people, one on each line"), value: typed, rows: 6, onText: setTyped }),
    shown,
    h(Problem, { problem }),
    h("button", { class: "primary big", disabled: isBusy }, msg("Start the club")),
    h(FileButton, { label: msg("Open a club’s file"), accept: ".json", onFile }),
  );
}

/** @param {Listed} listed */
const Clubs = ({ clubs, keep_days }) =>
  card(
    carried("result") ? msg("Which club is this game for?") : msg("Your clubs"),
    clubs.map(({ club, name, games }) =>
      h(
        "a",
        { class: "button club-link", href: linkTo(club) },
        h("bdi", null, name),
        h("small", { class: "muted" }, plural("{count} game", "{count} games", games)),
        h(Icon, { name: "next" }),
      ),
    ),
    keptUntil(keep_days),
  );

const Elsewhere = () =>
  h(
    "section",
    { class: "notice stack" },
    h(
      "p",
      null,
      msg(
        "This browser has no club. Copy this link, open your club, and paste it under “Add a finished game”.",
      ),
    ),
    h(ShareLink, { label: msg("Link to this result"), link: location.href }),
  );

/** @returns {Promise<Listed>} */
async function list() {
  const go = goLater();
  const tokens = clubTokens.all().map(({ token }) => token);
  if (!tokens.length) return { clubs: [] };
  const listed = await summariesOf("club", tokens.slice(0, MOST_LISTED));
  if (carried("result") && listed.clubs.length === 1) go(linkTo(listed.clubs[0].club), { replaces: true });
  return listed;
}

export function StartPage() {
  const { answer, problem, retry } = useAnswer(list, []);
  return h(
    "main",
    { class: "page stack club" },
    h(PageHead, { title: msg("Clubs") }),
    problem && h(Retry, { problem, retry }),
    answer && (answer.clubs.length ? h(Clubs, answer) : carried("result") && h(Elsewhere, null)),
    (answer || problem) && h(NewClub, null),
  );
}
