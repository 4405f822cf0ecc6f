// For a player who has looked away: a sound, a buzz, the tab's title, and words for a screen reader.

import { h, useEffect, useRef } from "../../vendor/preact.js";
import { preferences } from "../kept/preferences.js";
import { msg } from "../words/words.js";

/** Notes in hertz. */
const TUNES = { turn: [659, 880], warning: [880, 880, 880], end: [523, 659, 784, 1047], tile: [196] };

/** @type {AudioContext | undefined} */
let speaker;
// A browser allows neither sound nor buzz until the page has been touched.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => void (speaker ??= new AudioContext()).resume(), { capture: true });
}

/** @param {keyof typeof TUNES} tune */
export function signal(tune) {
  const { hasSound, hasBuzz } = preferences();
  const isTap = tune === "tile";
  if (hasBuzz && !isTap && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
  if (!hasSound || speaker?.state !== "running") return;
  for (const [beat, frequency] of TUNES[tune].entries()) {
    const start = speaker.currentTime + beat * 0.14;
    const stop = start + (isTap ? 0.07 : 0.5);
    const voice = new OscillatorNode(speaker, { frequency, type: "triangle" });
    const fade = new GainNode(speaker);
    fade.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, stop);
    voice.connect(fade).connect(speaker.destination);
    voice.start(start);
    voice.stop(stop);
  }
}

/** @param {{state: import("../protocol.js").GameProps["state"]}} props */
export function Alerts({ state: { you, log } }) {
  const turn = you.moves.length ? String(you.turn_id) : "";
  const heard = useRef({ count: log.events.length, turn: "" });
  const spokenFrom = useRef(log.events.length);
  spokenFrom.current = Math.min(spokenFrom.current, log.events.length);

  useEffect(() => {
    const kinds = log.events.slice(heard.current.count).map((event) => event.kind);
    if (kinds.includes("round_ended")) signal("end");
    else if (kinds.includes("one_tile_left")) signal("warning");
    else if (turn && turn !== heard.current.turn) signal("turn");
    else if (kinds.includes("played")) signal("tile");
    heard.current = { count: log.events.length, turn };
    document.title = turn ? msg("Your turn · Mexican Train") : msg("Mexican Train");
  }, [log.events.length, turn]);
  useEffect(() => () => void (document.title = msg("Mexican Train")), []);

  return h(
    "div",
    { class: "unseen", role: "log", "aria-label": msg("Moves") },
    log.events.slice(spokenFrom.current).map((event) => h("p", null, event.text)),
  );
}
