// The second tap of a double tap lands on whatever the first one brought up: "Next turn" again,
// or the button that a lesson's answer gave way to. So it is dropped, wherever it lands.

/** Phones do not count taps for us. A second one this soon, in ms, and this near, in px, is it. */
const SOON = 400;
const NEAR = 30;

export function dropSecondTap(first: MouseEvent): void {
  if (first.detail === 0) return; // a key, or a screen reader
  const at = Date.now();
  let isTouch = false;
  const done = new AbortController();
  const options = { capture: true, signal: done.signal };
  const onPointerDown = (event: PointerEvent) => {
    isTouch = event.pointerType === "touch" && Date.now() - at < SOON;
  };
  const onClick = (next: MouseEvent) => {
    done.abort();
    const isNear = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY) < NEAR;
    if (isNear && (isTouch || next.detail > 1)) {
      next.preventDefault();
      next.stopPropagation();
    }
  };
  addEventListener("pointerdown", onPointerDown, options);
  addEventListener("click", onClick, options);
}
