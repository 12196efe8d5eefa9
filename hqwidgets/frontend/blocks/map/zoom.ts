// Zooming makes the board wider than its window. Panning is then the browser's own scrolling,
// which passes on to the page at the board's edge and so can never trap a reader.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Zoom stops when a square would be this share of the window's width. */
const LARGEST_SQUARE = 1 / 5;
export const ZOOM_STEP = 1.6;

export function useZoom(columns: number) {
  const frame = useRef<HTMLDivElement>(null);
  const [wanted, setWanted] = useState(1);
  const most = Math.max(1, columns * LARGEST_SQUARE);
  const zoom = Math.min(wanted, most);
  const zoomTo = (next: number) => setWanted(Math.max(1, Math.min(most, next)));

  const drawnAt = useRef(zoom);
  useLayoutEffect(() => {
    const view = frame.current;
    const growth = zoom / drawnAt.current;
    drawnAt.current = zoom;
    // Keep whatever was in the middle of the window there.
    view?.scrollTo(
      (view.scrollLeft + view.clientWidth / 2) * growth - view.clientWidth / 2,
      (view.scrollTop + view.clientHeight / 2) * growth - view.clientHeight / 2,
    );
  }, [zoom]);

  return { frame, zoom, most, zoomTo, pinching: usePinch(() => zoom, zoomTo) };
}

/** Handlers that scale a `size` as two fingers spread. */
export function usePinch(size: () => number, resize: (size: number) => void) {
  const pinch = useRef({ spread: 1, size: 1 });
  const onTouch = (event: TouchEvent) => {
    const [a, b] = event.touches;
    if (!a || !b) return;
    if (event.cancelable) event.preventDefault();
    const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (event.type === "touchstart") pinch.current = { spread, size: size() };
    else resize((pinch.current.size * spread) / pinch.current.spread);
  };
  return { onTouchStart: onTouch, onTouchMove: onTouch };
}
