// Picks the fullest layout, and the largest tiles, with which every train shows. css/board-layouts.css has them.

/** @typedef {[layout: string, largest: number, smallest: number]} Choice Sizes are half a tile, in pixels. */

const LEGIBLE = 30;
const BESIDE = 950; // From this width the station stands beside the lanes, not above them.

/** @param {number} width @returns {Choice[]} */
function choices(width) {
  /** @type {Choice[]} */
  const chips = [
    ["chips two", 30, 24],
    ["chips three", 28, 22],
    ["chips three tight", 22, 22],
  ];
  if (width < 700) return [["stacked", 36, 26], ["rows", 30, 22], ...chips];
  const largest = Math.max(38, width / 32);
  /** @type {Choice[]} */
  const paired = width < 1100 ? [] : [["wide tree two", largest, 24]];
  return [
    ["wide tree", largest, 26],
    ...paired,
    ["wide tree", 24, 20],
    ["wide", largest, 22],
    ["wide two", 34, 20],
    ...chips,
  ];
}

/** @param {HTMLElement} board */
export function isFitting(board) {
  const isLarge = parseFloat(board.style.getPropertyValue("--size")) > LEGIBLE;
  // A train that is too long loses its start. That is borne for legible tiles, unless a branch ends there.
  const whole = isLarge ? "[data-layout~=wide] .track" : "[data-layout~=tree] .is-branched .track";
  const isCut = [...board.querySelectorAll(whole)].some(
    (track) => track.children[0].getBoundingClientRect().left < track.getBoundingClientRect().left - 1,
  );
  return !isCut && board.scrollHeight <= board.clientHeight;
}

/** @param {HTMLElement} board */
export function fit(board) {
  /** @param {string} layout @param {number} size */
  function fits(layout, size) {
    board.dataset.layout =
      layout.includes("wide") && board.offsetWidth >= BESIDE ? `${layout} beside` : layout;
    board.style.setProperty("--size", `${size}px`);
    return isFitting(board);
  }

  for (const [layout, largest, smallest] of choices(board.offsetWidth)) {
    if (!fits(layout, smallest)) continue;
    // Each try lays the board out, so halve the range. Sizes go in twos, and so seldom change between moves.
    let [good, bad] = [smallest / 2, Math.floor(largest / 2) + 1];
    while (bad - good > 1) {
      const middle = Math.floor((good + bad) / 2);
      if (fits(layout, 2 * middle)) good = middle;
      else bad = middle;
    }
    return board.style.setProperty("--size", `${2 * good}px`);
  }
}
