// Picks the fullest layout, and the largest tiles, with which every train shows. css/board.css has the layouts.

/** @typedef {[layout: string, largest: number, smallest: number]} Choice Sizes are half a tile, in pixels. */

/** @param {number} width @returns {Choice[]} */
function choices(width) {
  /** @type {Choice[]} */
  const chips = [
    ["chips two", 30, 24],
    ["chips three", 28, 22],
    ["chips three tight", 22, 22],
  ];
  if (width < 700) return [["stacked", 36, 26], ["rows", 30, 22], ...chips];
  const largest = Math.max(38, width / 34);
  /** @type {Choice[]} */
  const paired = width < 1100 ? [] : [["wide tree two", largest, 24]];
  return [
    ["wide tree", largest, 26],
    ...paired,
    ["wide tree", 24, 20],
    ["wide", largest, 21],
    ["wide two", 34, 20],
    ...chips,
  ];
}

/** @param {HTMLElement} board */
export function fit(board) {
  /** @param {string} layout @param {number} size */
  function fits(layout, size) {
    board.dataset.layout = layout;
    board.style.setProperty("--size", `${size}px`);
    // A train that is too long loses its start, which for a branched one could hold an end.
    const trees = layout.includes("tree") ? [...board.querySelectorAll(".is-branched .track")] : [];
    const isCut = trees.some((track) => track.children[0].clientWidth > track.clientWidth);
    return !isCut && board.scrollHeight <= board.clientHeight;
  }

  for (const [layout, largest, smallest] of choices(board.offsetWidth)) {
    if (!fits(layout, smallest)) continue;
    let size = Math.round(largest);
    while (!fits(layout, size) && size > smallest) size = Math.max(smallest, Math.floor(size * 0.94));
    return;
  }
}
