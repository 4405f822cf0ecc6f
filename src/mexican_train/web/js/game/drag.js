// Dragging a tile by finger, pen or mouse. What lies under it is marked with data-over, for the style sheet.

const SLOP_PX = 10;
const TARGETS = "[data-tile], [data-train], [data-drop], .hand";

/**
 * @param {PointerEvent} down
 * @param {() => void} onLift
 * @param {(target: HTMLElement | null, isAfter: boolean) => void} onDrop
 */
export function drag(down, onLift, onDrop) {
  if (down.button || !down.isPrimary) return;
  const source = /** @type {HTMLElement} */ (down.currentTarget);
  const listening = new AbortController();
  const { signal } = listening;
  /** @type {HTMLElement | undefined} */
  let ghost;
  /** @type {HTMLElement | null} */
  let target = null;

  /** @param {PointerEvent} event */
  function onMove({ clientX: x, clientY: y, isPrimary }) {
    if (!isPrimary || (!ghost && Math.hypot(x - down.clientX, y - down.clientY) < SLOP_PX)) return;
    target?.removeAttribute("data-over");
    target = document.elementFromPoint(x, y)?.closest(TARGETS) ?? null;
    // An unsteady finger that stays on its tile is still a tap.
    if (!ghost && target === source) return;
    if (!ghost) {
      ghost = /** @type {HTMLElement} */ (source.children[0].cloneNode(true));
      ghost.classList.add("ghost");
      document.body.append(ghost);
      source.setAttribute("data-lifted", "");
      onLift();
    }
    ghost.style.translate = `${x}px ${y}px`;
    const box = target?.getBoundingClientRect();
    target?.setAttribute("data-over", box && x > box.x + box.width / 2 ? "after" : "before");
  }

  /** @param {PointerEvent} event */
  function onEnd({ type, isPrimary }) {
    if (!isPrimary) return;
    listening.abort();
    if (!ghost) return type === "pointerup" && target === source && tapOnce(source);
    const isAfter = target?.dataset.over === "after";
    ghost.remove();
    source.removeAttribute("data-lifted");
    target?.removeAttribute("data-over");
    onDrop(type === "pointerup" ? target : null, isAfter);
    swallowClick();
  }

  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onEnd, { signal });
  addEventListener("pointercancel", onEnd, { signal });
}

/** A browser may or may not take a touch that wandered for a click. @param {HTMLElement} button */
function tapOnce(button) {
  button.click();
  swallowClick();
}

function swallowClick() {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("click", (event) => event.stopPropagation(), options);
  addEventListener("pointerdown", () => listening.abort(), options);
  setTimeout(() => listening.abort(), 100);
}
