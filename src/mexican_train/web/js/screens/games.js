// "My games". games?id=ID shows one finished game, and games#deals and games#progress open at those parts.

import { h, useState } from "../../vendor/preact.js";
import { useSummaries } from "../home/asking.js";
import { NotListed, Resume } from "../home/resume.js";
import { SaveOrRestore } from "../home/save-or-restore.js";
import { rewrite } from "../shell/navigation.js";
import { useAnswer } from "../ui/answer.js";
import { Segmented } from "../ui/fields.js";
import { PageHead, lazy, query } from "../ui/page.js";
import { msg } from "../words/words.js";
import { catchUp } from "../my-games/accounts.js";
import { FinishedGames } from "../my-games/list.js";

export const styles = ["panels", "game-rows", "my-games"];

const GamePage = lazy(async () => (await import("../my-games/game.js")).GamePage);
const Calendar = lazy(async () => (await import("../company/calendar.js")).Calendar);
const Progress = lazy(async () => (await import("../my-games/progress.js")).Progress);

function MyGames() {
  const [view, setView] = useState(
    ["#progress", "#deals"].includes(location.hash) ? location.hash : "#games",
  );
  const summaries = useSummaries();
  const { isCollected, uncollected, retry } = summaries;
  useAnswer(async (signal) => isCollected && catchUp(signal), [isCollected]);
  return h(
    "div",
    { class: "page stack my-games" },
    h(PageHead, { title: msg("My games") }),
    h(
      "main",
      { class: "stack" },
      h(Segmented, {
        label: msg("My games"),
        isLabelUnseen: true,
        value: view,
        options: [
          ["#games", msg("Games")],
          ["#deals", msg("Daily deals")],
          ["#progress", msg("Progress")],
        ],
        onChoose: (chosen) => (setView(chosen), rewrite(chosen)),
      }),
      uncollected && h(NotListed, { reason: uncollected, retry }),
      view === "#progress" && h(Progress, null),
      view === "#deals" && h(Calendar, null),
      view === "#games" && [h(Resume, summaries), h(FinishedGames, { isCollected })],
      h("p", { class: "muted" }, msg("Your games are kept in this browser only.")),
      h(SaveOrRestore, null),
    ),
  );
}

export function Screen() {
  const [id] = useState(query("id"));
  return id ? h(GamePage, { id }) : h(MyGames, null);
}
