// Amounts cut into slices: upright as a row of columns, or lying down as a gauge.
import { percent } from "./charts";
import type * as B from "./types";

function Slices({ slices }: { slices: B.Slice[] }) {
  return slices.map(({ size, mark }) => (
    <span key={mark} class="hq-slice" data-mark={mark} style={{ flexBasis: percent(size) }} />
  ));
}

export function Columns({ title, x_title, columns, description }: B.Columns) {
  return (
    <div class="hq-chart" role="img" aria-label={description}>
      <p class="hq-chart-top">{title}</p>
      <div class="hq-columns">
        {columns.map(({ tick, value, slices, ahead, sign }) => (
          <span key={tick} data-tick={tick} data-ahead={ahead || undefined}>
            <Slices slices={slices} />
            <b>{value}</b>
            {sign && <i class="hq-emblem" data-sign={sign} />}
          </span>
        ))}
      </div>
      <p class="hq-axis-title">{x_title}</p>
    </div>
  );
}

export function Gauge({ label, value, slices, notches }: B.Gauge) {
  return (
    <p class="hq-gauge">
      <span>{label}</span> <strong>{value}</strong>
      <span class="hq-track" style={{ "--hq-notches": notches }}>
        <Slices slices={slices} />
      </span>
    </p>
  );
}
