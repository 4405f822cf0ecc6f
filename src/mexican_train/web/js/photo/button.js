// h(PhotoButton, { table, tiles, onChange }) is "Count from a photo", and its dialog.

import { h, useEffect, useMemo, useRef, useState } from "../../vendor/preact.js";
import { Retry } from "../ui/action.js";
import { useAnswer } from "../ui/answer.js";
import { button } from "../ui/buttons.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icons.js";
import { addStyles } from "../ui/page.js";
import { msg } from "../words/words.js";
import { Checking } from "./checking.js";
import { canRead } from "./files.js";
import { Reader } from "./reading.js";

/** @import { Table } from "./hand.js" */

addStyles("static/css/photo.css");

const CAMERA = "M3 7h4l2-3h6l2 3h4v13H3zM12 17a4 4 0 100-8 4 4 0 000 8";
// With pictures alone, Chrome on Android 14 leaves the camera out of its choices.
const ACCEPTED = "image/*,.heic,android/allowCamera";

/** @param {{file: File, reader: Reader, table: Table, before: string[], choose: () => void, onUse: (tiles: string[]) => void}} props */
function Counting({ file, reader, choose, ...rest }) {
  const [share, setShare] = useState(0);
  const { answer, problem, retry } = useAnswer(() => reader.read(file, setShare), []);
  const another = button(msg("Another photo"), choose);
  if (answer?.picture) return h(Checking, { ...answer, ...rest }, another);
  if (answer) return [h("p", { class: "problem", role: "alert" }, answer.advice), another];
  if (problem)
    return h(Retry, {
      problem: msg("Counting could not start. The first time, it needs a connection."),
      retry,
    });
  const doing = share ? msg("Getting ready. This is slow only the first time.") : msg("Counting…");
  return h(
    "label",
    { class: "stack", role: "status" },
    doing,
    h("progress", share ? { key: 1, value: share } : null),
  );
}

/** @param {{table: Table, tiles: string[], onChange: (tiles: string[]) => void}} props */
export function PhotoButton({ table, tiles, onChange }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const reader = useMemo(() => new Reader(), []);
  useEffect(() => () => reader.end(), []);
  const [file, setFile] = useState(/** @type {File | undefined} */ (undefined));
  const [swap, setSwap] = useState({ lost: /** @type {string[]} */ ([]), given: "" });
  if (!canRead) return null;

  /** It gets ready while the picture is being taken. */
  const choose = () => (reader.start(), input.current?.click());
  const onChosen = (/** @type {any} */ { target }) => (setFile(target.files[0] ?? file), (target.value = ""));
  /** @param {string[]} hand */
  function onUse(hand) {
    setSwap({ lost: tiles, given: tiles.every((tile) => hand.includes(tile)) ? "no loss" : `${hand}` });
    setFile(undefined);
    onChange(hand);
  }

  const title = msg("Count from a photo");
  const undo = button(msg("Bring back the tiles from before"), () => onChange(swap.lost), { class: "quiet" });
  const counting = file && h(Counting, { key: file, file, reader, table, before: tiles, choose, onUse });
  return h(
    "div",
    { class: "photo-button" },
    button([h(Icon, { path: CAMERA }), title], choose),
    h("input", { ref: input, type: "file", accept: ACCEPTED, hidden: true, onChange: onChosen }),
    swap.lost.length > 0 && swap.given === `${tiles}` && undo,
    file && h(Dialog, { title, class: "photo-dialog", onClose: () => setFile(undefined) }, counting),
  );
}
