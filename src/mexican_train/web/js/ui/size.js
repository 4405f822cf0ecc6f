// useSize(ref) gives an element's size in pixels, and draws again when that or the window's changes.

import { useLayoutEffect, useState } from "../../vendor/preact.js";

/** Both are 0 in the first render, which is never painted. @param {{current: HTMLElement | null}} ref */
export function useSize(ref) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (ref.current);
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const watcher = new ResizeObserver(measure);
    measure();
    watcher.observe(element);
    watcher.observe(document.documentElement);
    return () => watcher.disconnect();
  }, []);
  return size;
}
