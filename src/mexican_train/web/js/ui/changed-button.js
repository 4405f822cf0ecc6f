// The second half of a double tap, on a button whose meaning has just changed: Pass, say, after Draw.

const DOUBLE_TAP = { ms: 500, px: 24 };

/** @type {{label: string, x: number, y: number, timeStamp: number} | null} */
let last = null;

// A touch anywhere else shows that the next tap is meant.
addEventListener("pointerdown", ({ x, y }) => {
  if (last && Math.hypot(x - last.x, y - last.y) >= DOUBLE_TAP.px) last = null;
});

/** @param {string} label @param {MouseEvent} event */
export function isSecondTap(label, { x, y, timeStamp, detail }) {
  const before = last;
  last = { label, x, y, timeStamp };
  return detail > 0 && !!before && label !== before.label && timeStamp - before.timeStamp < DOUBLE_TAP.ms;
}
