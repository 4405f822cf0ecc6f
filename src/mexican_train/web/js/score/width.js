// const [ref, width] = useWidth() follows the width of the element that is given the ref.

import { useLayoutEffect, useRef, useState } from "../../vendor/preact.js";

export function useWidth() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [width, setWidth] = useState(360);
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (ref.current);
    // A hidden element has none, and keeps its last.
    const measure = () => void (element.clientWidth && setWidth(element.clientWidth));
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return /** @type {const} */ ([ref, width]);
}
