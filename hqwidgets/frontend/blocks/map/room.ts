// The dock under a board grows and shrinks with every move. It may cover the board, but must not
// move it, or a tap lands on the wrong square.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Tells the styles the height that the pane had when it was fitted, and the lowest since.
 * It is fitted anew only in a window of another size, or by the function that is returned.
 */
export function useRoom(pane: RefObject<HTMLElement | null>, onFitted: () => void) {
  const room = useRef({ window: "", fitted: 0, lowest: 0 });
  const measure = (anew: boolean) => {
    const view = pane.current;
    if (!view) return;
    const [window, { height }] = [
      `${view.clientWidth} ${innerHeight}`,
      view.getBoundingClientRect(),
    ];
    const fits = anew || window !== room.current.window;
    if (fits) room.current = { window, fitted: height, lowest: height };
    room.current.lowest = Math.min(room.current.lowest, height);
    view.style.setProperty("--hq-fitted", `${room.current.fitted}px`);
    view.style.setProperty("--hq-lowest", `${room.current.lowest}px`);
    if (fits) onFitted();
  };
  const latest = useRef(measure);
  latest.current = measure;
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(() => latest.current(false));
    if (pane.current) watcher.observe(pane.current);
    return () => watcher.disconnect();
  }, []);
  return () => measure(true);
}
