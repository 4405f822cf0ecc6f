// For a player who has looked away: a sound, a buzz, the tab's title, and words for a screen reader.

import { h, useEffect, useRef } from "../../vendor/preact.js";
import { preferences } from "../kept/preferences.js";
import { msg } from "../words/words.js";

const BUZZING = ["turn", "warning", "won", "over"];

/** @type {AudioContext | undefined} */
let speaker;
// A browser allows neither sound nor buzz until the page has been touched. A silent speaker still drains the battery.
const wake = () => void (preferences().hasSound && (speaker ??= new AudioContext()).resume());
for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake, { capture: true });

/** Resolves with the way to cut it short. @param {string} name Of a sound in company/sounds.js. @param {number} [count] @param {number} [delay] In seconds. */
export async function signal(name, count, delay = 0) {
  const [{ hasSound, hasBuzz }, isTouched] = [preferences(), navigator.userActivation?.hasBeenActive];
  if (hasBuzz && isTouched && BUZZING.includes(name)) navigator.vibrate?.([90, 60, 90]);
  if (isTouched) wake();
  const sounds = hasSound && speaker && (await import("../company/sounds.js").catch(() => null));
  if (!sounds || speaker?.state !== "running") return;
  const wave = sounds.samples(name, count);
  const buffer = speaker.createBuffer(1, wave.length, sounds.RATE);
  buffer.getChannelData(0).set(wave);
  const voice = new AudioBufferSourceNode(speaker, { buffer });
  voice.connect(speaker.destination);
  voice.start(speaker.currentTime + delay);
  return () => voice.stop();
}

/** @param {{state: import("../protocol.js").GameProps["state"]}} props */
export function Alerts({ state: { table, round, you, log } }) {
  const turn = you.moves.length ? String(you.turn_id) : "";
  const heard = useRef({ count: log.events.length, turn: "" });
  const spokenFrom = useRef(log.events.length);
  spokenFrom.current = Math.min(spokenFrom.current, log.events.length);

  useEffect(() => {
    const news = log.events.slice(heard.current.count);
    const ofKind = (/** @type {string} */ wanted) => news.filter(({ kind }) => kind === wanted);
    const [laid, isWon] = [ofKind("played"), round.result?.winners.some((seat) => you.seats.includes(seat))];
    const onMexican = laid.filter(({ train }) => train === "M").length;
    const after = 0.15 + 0.11 * Math.min(laid.length, 10);
    if (laid.length) signal("tile", laid.length);
    else if (ofKind("drew").length) signal("draw");
    if (ofKind("round_ended").length) signal(isWon ? "won" : "over", 1, after);
    else if (ofKind("one_tile_left").length) signal("warning", 1, after);
    else {
      const isStarted = onMexican > 0 && onMexican === round.trains.at(-1)?.tiles.length;
      if (isStarted) signal("whistle", 1, after);
      if (turn && turn !== heard.current.turn)
        signal("turn", 1, !log.events.length ? 1.7 : after + Number(isStarted));
    }
    heard.current = { count: log.events.length, turn };
    document.title = turn ? msg("Your turn · Mexican Train") : msg("Mexican Train");
  }, [log.events.length, turn]);
  useEffect(() => () => void (document.title = msg("Mexican Train")), []);

  return h(
    "div",
    { class: "unseen", role: "log", "aria-label": msg("Moves") },
    log.events
      .slice(spokenFrom.current)
      .map(({ text, remark }) => [
        h("p", null, text),
        remark &&
          preferences().hasRemarks &&
          h("p", null, `${table.seats[remark.seat].name}: ${remark.text}`),
      ]),
  );
}
