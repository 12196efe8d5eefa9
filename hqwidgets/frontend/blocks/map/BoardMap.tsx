import { useLayoutEffect } from "preact/hooks";
import { useUniqueId } from "../../context";
import type * as B from "../types";
import { Board } from "./Board";
import { FillingMap } from "./FillingMap";
import { useGestures } from "./gestures";
import { useZoom, ZOOM_STEP } from "./zoom";

/** A board with no more columns or rows than this is comfortable on a phone without zooming. */
const FITS = 10;

export function BoardMap(map: B.Map) {
  return map.fills ? <FillingMap {...map} /> : <MapInText {...map} />;
}

function MapInText(map: B.Map) {
  const { width, height } = map;
  const id = useUniqueId();
  const { handlers, isPressed } = useGestures(map);
  const { frame, zoom, most, zoomTo, pinching } = useZoom(width);

  const [cursorX, cursorY] = map.cursor ?? [];
  useLayoutEffect(() => {
    // Follow the keyboard, but never move the board under a finger.
    const view = frame.current;
    if (!view || cursorX === undefined || cursorY === undefined || isPressed()) return;
    const size = view.scrollWidth / width;
    const follow = (at: number, scrolled: number, shown: number) =>
      Math.min(Math.max(scrolled, (at + 2) * size - shown), (at - 1) * size);
    view.scrollTo(
      follow(cursorX, view.scrollLeft, view.clientWidth),
      follow(cursorY, view.scrollTop, view.clientHeight),
    );
  }, [cursorX, cursorY]);

  const zoomButton = (sign: string, name: string, to: number, spent: boolean) => (
    <button
      type="button"
      class="hq-button"
      aria-label={name}
      aria-disabled={spent || undefined}
      onClick={() => zoomTo(to)}
    >
      {sign}
    </button>
  );

  return (
    <div class="hq-map" style={{ "--hq-columns": width, "--hq-rows": height, "--hq-zoom": zoom }}>
      <div
        class="hq-window"
        ref={frame}
        tabIndex={-1}
        data-zoomed={zoom > 1 || undefined}
        {...pinching}
      >
        <Board map={map} handlers={handlers} describedBy={`${id}-hint`} />
      </div>
      <p class="hq-spoken" aria-live="polite">
        {map.spoken}
      </p>
      <div class="hq-map-foot">
        <div id={`${id}-hint`}>
          {map.hint && <p>{map.hint}</p>}
          {map.keys && !map.fixed && <p class="hq-map-keys">{map.keys}</p>}
        </div>
        {Math.max(width, height) > FITS && (
          <>
            {zoomButton("−", map.zoom_labels[0], zoom / ZOOM_STEP, zoom <= 1)}
            {zoomButton("+", map.zoom_labels[1], zoom * ZOOM_STEP, zoom >= most)}
          </>
        )}
      </div>
    </div>
  );
}
