// Picks the fullest layout, and the largest tiles, with which every train shows. css/lane.css has them.

/** @typedef {[layout: string, largest: number, smallest: number]} Choice Sizes are half a tile, in pixels. */

const BESIDE = 950; // From this width the station stands beside the lanes, not above them.

/** @param {number} width @param {number} scale @returns {Choice[]} */
function choices(width, scale) {
  /** @type {Choice[]} */
  const narrow = [
    ["stacked", Math.min(width / 7, Math.max(38, width / 11) * scale), 28 * scale],
    ["rows", Math.min(width / 9, Math.max(32, width / 14) * scale), 22 * scale],
  ];
  const largest = Math.max(48, width / 26) * scale;
  /** @type {Choice[]} */
  const wide = [
    ["wide tree", largest, 28 * scale],
    [width < 1100 ? "wide tree" : "wide tree two", largest, 24 * scale],
    ["wide", largest, 26 * scale],
    ["wide two", Math.min(largest, width / 22), 22 * scale],
  ];
  return [
    ...(width < 700 ? narrow : wide),
    ["chips two", Math.max(30, width / 20) * scale, 24],
    ["chips three", Math.max(28, width / 26), 22],
    ["chips three tight", 22, 22],
  ];
}

/** @param {HTMLElement} board */
export function isFitting(board) {
  // A train that is too long loses its start, so that its last tiles stay big. No end may be lost with it.
  const isEndCut = [...board.querySelectorAll(".track .end")].some((end) => {
    const { left, width } = end.getBoundingClientRect();
    return width > 0 && left < (end.closest(".track")?.getBoundingClientRect().left ?? 0) - 4;
  });
  return !isEndCut && board.scrollHeight <= board.clientHeight;
}

/** @param {HTMLElement} board @param {number} scale */
export function fit(board, scale) {
  /** @param {string} layout @param {number} size */
  function fits(layout, size) {
    board.dataset.layout =
      layout.includes("wide") && board.offsetWidth >= BESIDE ? `${layout} beside` : layout;
    board.style.setProperty("--size", `${size}px`);
    return isFitting(board);
  }

  for (const [layout, largest, smallest] of choices(board.offsetWidth, scale)) {
    if (!fits(layout, smallest)) continue;
    // Each try lays the board out, so halve the range. Sizes go in twos, and so seldom change between moves.
    let [good, bad] = [Math.floor(smallest / 2), Math.floor(largest / 2) + 1];
    while (bad - good > 1) {
      const middle = Math.floor((good + bad) / 2);
      if (fits(layout, 2 * middle)) good = middle;
      else bad = middle;
    }
    return board.style.setProperty("--size", `${2 * good}px`);
  }
}
