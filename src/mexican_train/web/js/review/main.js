// The review page. review?table=ID&round=N shows a table's round; plain review asks for a record's file.

import { h, useEffect, useRef, useState } from "../../vendor/preact.js";
import { reasonOf } from "../net/api.js";
import { Message } from "../ui/message.js";
import { mount, query } from "../ui/page.js";
import { Opener } from "./opener.js";
import { fromFile, fromTable, replayOf } from "./record.js";
import { ReviewScreen } from "./screen.js";

/** @import { Replay, Source } from "./record.js" */

const table = query("table");

function App() {
  const [shown, setShown] = useState(/** @type {{source: Source, replay: Replay} | null} */ (null));
  const [problem, setProblem] = useState("");
  const [isBusy, setBusy] = useState(false);
  const latest = useRef(0);

  /** @param {Source | Promise<Source>} coming @param {Parameters<typeof replayOf>[1]} wanted */
  async function show(coming, wanted, prefix = "") {
    const attempt = ++latest.current;
    setProblem("");
    setBusy(true);
    try {
      const source = await coming;
      const replay = await replayOf(source, wanted);
      if (attempt !== latest.current) return;
      setShown({ source, replay });
      const kept = { ...source.address, round: `${replay.round}`, seat: `${replay.seat}` };
      if (source.address) history.replaceState(null, "", `review?${new URLSearchParams(kept)}`);
    } catch (error) {
      if (attempt !== latest.current) return;
      setProblem(prefix + reasonOf(error));
    }
    setBusy(false);
  }

  useEffect(() => {
    if (table) show(fromTable(table, query("game")), { round: query("round"), seat: query("seat") });
  }, []);

  if (shown)
    return h(ReviewScreen, {
      ...shown,
      problem,
      onChoose: (round, seat) => show(shown.source, { round, seat }),
      onClose: () => setShown(null),
    });
  if (table) return h(Message, { text: problem || "Opening the record…", hasWayHome: !!problem });
  return h(Opener, {
    problem,
    isBusy,
    onFile: (file) => show(fromFile(file), { round: 1 }, `${file.name}: `),
  });
}

mount(h(App, null));
