// Two lanes of turns, with an arrow from each lost turn back to where it was played.
import type * as B from "./types";

const [PITCH, SIZE, HEIGHT] = [43, 34, 156];
const TOPS = [40, 82];

const middle = (at: number) => (at + 0.5) * PITCH;

/** Over the upper lane, or under the lower one. */
function arrow(lane: number, from: number, to: number): string {
  const [y, away] = lane ? [HEIGHT - 38, 1] : [38, -1];
  const [start, end, bend] = [middle(from), middle(to), y + 24 * away];
  return `M${start} ${y}C${start} ${bend} ${end} ${bend} ${end} ${y}m-3 ${8 * away}L${end} ${y}l8 ${4 * away}`;
}

export function TurnTrack({ description, lanes, slots, now }: B.TurnTrack) {
  const width = slots.length * PITCH;
  return (
    <svg class="hq-turns" viewBox={`0 0 ${width} ${HEIGHT}`} role="img" aria-label={description}>
      {lanes.map((name, lane) => (
        <g key={name}>
          <path data-lane="" d={`M0 ${(TOPS[lane] ?? 0) + SIZE / 2}h${width}`} />
          <text data-name="" x={4} y={lane ? HEIGHT - 4 : 14}>
            {name}
          </text>
        </g>
      ))}
      {slots.map(({ lane, mark, text, lent_to }, at) => (
        <g key={at} data-mark={`turn-${mark}`} data-next={at === now || undefined}>
          {lent_to !== undefined && <path data-arrow="" d={arrow(lane, at, lent_to)} />}
          <rect x={middle(at) - SIZE / 2} y={TOPS[lane]} width={SIZE} height={SIZE} rx={7} />
          <text x={middle(at)} y={(TOPS[lane] ?? 0) + 23}>
            {text}
          </text>
        </g>
      ))}
    </svg>
  );
}
