// A map that fills its box. The styles fit it there, and `least` makes its squares no smaller.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useUniqueId } from "../../context";
import type * as B from "../types";
import { Board } from "./Board";
import { useGestures } from "./gestures";
import { useRoom } from "./room";
import { usePinch } from "./zoom";

/** The sides of a square, in pixels: under a finger, and at the most. */
const FINGER = 40;
const LARGEST = 120;
/** The view moves once the cursor is nearer to its edge than this many squares. */
const MARGIN = 1.5;
const ICONS = {
  whole: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  play: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15 15l5 5M8 10.5h5M10.5 8v5",
};

export function FillingMap(map: B.Map) {
  const [left, top, columns, rows] = map.crop ?? [0, 0, map.width, map.height];
  const id = useUniqueId();
  const frame = useRef<HTMLDivElement>(null);
  const { handlers, isPressed } = useGestures(map);
  const opening = map.fixed || map.whole ? 0 : FINGER;
  const [least, setLeast] = useState(opening);
  useLayoutEffect(() => setLeast(opening), [opening]);
  const side = () => (frame.current?.firstElementChild?.clientWidth ?? 0) / columns;

  /** The point to keep in the middle, in squares, while a pinch changes the scale. */
  const held = useRef<[number, number] | null>(null);
  const pinching = usePinch(side, (wanted) => {
    const view = frame.current;
    if (!view) return;
    const middle = (scrolled: number, shown: number, squares: number) =>
      scrolled / side() + Math.min(squares, shown / side()) / 2;
    held.current = [
      middle(view.scrollLeft, view.clientWidth, columns),
      middle(view.scrollTop, view.clientHeight, rows),
    ];
    setLeast(Math.min(LARGEST, wanted));
  });

  const [x, y] = map.cursor ?? [left + columns / 2, top + rows / 2];
  const show = (always: boolean, [across, down] = [x - left + 0.5, y - top + 0.5]) => {
    const view = frame.current;
    const crop = view?.firstElementChild as HTMLElement | null;
    if (!view || !crop || (isPressed() && !always)) return; // never move the board under a finger
    const size = side();
    const follow = (at: number, start: number, length: number, scrolled: number, shown: number) => {
      const [point, end] = [start + at * size, start + length];
      const isInView =
        Math.max(start, point - MARGIN * size) >= scrolled - 1 &&
        Math.min(end, point + MARGIN * size) <= scrolled + shown + 1;
      return isInView && !always ? scrolled : Math.min(point - shown / 2, end - shown);
    };
    view.scrollTo(
      follow(across, crop.offsetLeft, crop.offsetWidth, view.scrollLeft, view.clientWidth),
      follow(down, crop.offsetTop, crop.offsetHeight, view.scrollTop, view.clientHeight),
    );
  };
  const refit = useRoom(frame, () => show(false));
  useLayoutEffect(() => {
    refit();
    show(true, held.current ?? undefined);
    held.current = null;
  }, [least, map.width, map.height]);
  useLayoutEffect(() => show(false), [x, y]);

  const isWhole = least < FINGER;
  const label = map.zoom_labels[isWhole ? 1 : 0];
  const style = {
    ...{ "--hq-columns": map.width, "--hq-rows": map.height, "--hq-least": `${least}px` },
    ...{ "--hq-left": left, "--hq-top": top, "--hq-across": columns, "--hq-down": rows },
  };
  return (
    <div class="hq-map" data-fills style={style}>
      <div class="hq-pane" ref={frame} tabIndex={-1} {...pinching}>
        <div class="hq-crop">
          <Board map={map} handlers={handlers} describedBy={id} />
        </div>
      </div>
      <p class="hq-spoken" aria-live="polite">
        {map.spoken}
      </p>
      <p id={id} hidden>
        {map.fixed ? "" : map.keys}
      </p>
      {!map.fixed && (
        <button
          type="button"
          class="hq-button"
          data-icon="zoom"
          aria-label={label}
          title={label}
          onClick={() => setLeast(isWhole ? FINGER : 0)}
        >
          <svg class="hq-icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={isWhole ? ICONS.play : ICONS.whole} />
          </svg>
        </button>
      )}
    </div>
  );
}
