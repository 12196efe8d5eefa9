// Charts. Python has placed everything in thousandths; here those only become percentages.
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

export const percent = (thousandths: number) => `${thousandths / 10}%`;

/** To a keyboard or a screen reader a chart is a slider that reads out one stop at a time. */
function useReading(data: unknown, title: string, stops: B.Place[], pointer?: number) {
  const [picked, setPicked] = useState<{ of: unknown; at: number }>();
  const at = picked && picked.of === data ? picked.at : pointer;
  const pick = (wanted: number) =>
    setPicked({ of: data, at: Math.max(0, Math.min(stops.length - 1, wanted)) });

  const onPointer = (event: PointerEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const x = (1000 * (event.clientX - box.left)) / box.width;
    const distances = stops.map((stop) => Math.abs(stop.at - x));
    pick(distances.indexOf(Math.min(...distances)));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    pick((at ?? -1) + step);
  };
  const slider = {
    role: "slider" as const,
    tabIndex: 0,
    "aria-label": title,
    "aria-valuemin": 0,
    "aria-valuemax": stops.length - 1,
    "aria-valuenow": at ?? 0,
    "aria-valuetext": stops[at ?? 0]?.text,
    onPointerDown: onPointer,
    onPointerMove: onPointer,
    onKeyDown,
  };
  return { at, stop: at === undefined ? undefined : stops[at], slider };
}

function Caption({ title, reading }: { title: string; reading: string }) {
  return (
    <div aria-hidden="true">
      <p class="hq-axis-title">{title}</p>
      <p class="hq-reading">{reading}</p>
    </div>
  );
}

export function BarChart({ title, top, hint, bars, pointer }: B.BarChart) {
  const stops = bars.map((bar, at) => ({ at: (1000 * at + 500) / bars.length, text: bar.reading }));
  const { at, stop, slider } = useReading(bars, title, stops, pointer);
  return (
    <div class="hq-chart">
      <p class="hq-chart-top" aria-hidden="true">
        {top}
      </p>
      <div class="hq-bars" {...slider}>
        {bars.map(({ height, tick, mark }, index) => (
          <span
            key={index}
            data-tick={tick || undefined}
            data-mark={index === pointer ? "pointer" : mark}
            data-picked={index === at ? "" : undefined}
          >
            <span style={{ height: percent(height) }} />
          </span>
        ))}
      </div>
      <Caption title={title} reading={stop?.text ?? hint} />
    </div>
  );
}

export function LineChart(chart: B.LineChart) {
  const { title, y_title, stops } = chart;
  const { stop, slider } = useReading(stops, `${y_title}, ${title}`, stops, chart.pointer);
  return (
    <div class="hq-chart">
      <p class="hq-chart-top" aria-hidden="true">
        {y_title}
      </p>
      <div class="hq-plot" {...slider}>
        {chart.y_ticks.map(({ at, text }) => (
          <span key={text} data-y={text} style={{ bottom: percent(at) }} />
        ))}
        {chart.x_ticks.map(({ at, text }) => (
          <span key={text} data-x="" style={{ left: percent(at) }}>
            {text}
          </span>
        ))}
        {stop && <span data-picked="" style={{ left: percent(stop.at) }} />}
        <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
          {chart.lines.map(({ mark, points }) => (
            <polyline key={mark} data-mark={mark} points={points} />
          ))}
        </svg>
        {chart.pins.map(({ x, y, sign }, at) => (
          <i
            key={at}
            class="hq-emblem"
            data-sign={sign}
            style={{ left: percent(x), bottom: percent(y) }}
          />
        ))}
      </div>
      <Caption title={title} reading={stop?.text ?? chart.hint} />
    </div>
  );
}

export function Meter({ label, value, fill, tone, remark }: B.Meter) {
  return (
    <p class="hq-meter" data-tone={tone} style={{ "--hq-fill": percent(fill) }}>
      <span>{label}</span> <strong>{value}</strong> {remark && <small>{remark}</small>}
    </p>
  );
}
