import { useState } from "preact/hooks";
import type * as B from "./types";

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  Home: -Infinity,
  End: Infinity,
};

/** To a keyboard or a screen reader the chart is a slider that reads out one bar at a time. */
export function BarChart({ title, top, hint, bars, pointer }: B.BarChart) {
  const [picked, setPicked] = useState<{ of: unknown; at: number }>();
  const at = picked?.of === bars ? picked.at : pointer;
  const pick = (wanted: number) =>
    setPicked({ of: bars, at: Math.max(0, Math.min(bars.length - 1, wanted)) });

  const onPointer = (event: PointerEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    pick(Math.floor(((event.clientX - box.left) / box.width) * bars.length));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    pick((at ?? -1) + step);
  };

  return (
    <div class="hq-chart">
      <p class="hq-chart-top" aria-hidden="true">
        {top}
      </p>
      <div
        class="hq-bars"
        role="slider"
        tabIndex={0}
        aria-label={title}
        aria-valuemin={0}
        aria-valuemax={bars.length - 1}
        aria-valuenow={at ?? 0}
        aria-valuetext={bars[at ?? 0]?.reading}
        onPointerDown={onPointer}
        onPointerMove={onPointer}
        onKeyDown={onKeyDown}
      >
        {bars.map(({ height, tick, mark }, index) => (
          <span
            key={index}
            data-tick={tick || undefined}
            data-mark={index === pointer ? "pointer" : mark}
            data-picked={index === at ? "" : undefined}
          >
            <span style={{ height: `${height / 10}%` }} />
          </span>
        ))}
      </div>
      <p class="hq-axis-title" aria-hidden="true">
        {title}
      </p>
      <p class="hq-reading" aria-hidden="true">
        {at === undefined ? hint : bars[at]?.reading}
      </p>
    </div>
  );
}
