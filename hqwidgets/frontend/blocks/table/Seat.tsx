// A fighter's row at the table.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Blocks } from "../Blocks";
import { Button } from "../choices";
import type * as B from "../types";

export function Seat({ name, value, marks, spoken, fill, line, chips, blocks }: B.Seat) {
  const row = useRef<HTMLDivElement>(null);
  const isUp = marks.split(" ").includes("up");
  useLayoutEffect(() => {
    // Only the list scrolls: in a notebook, the page must stay where it is.
    const [seat, list] = [row.current, row.current?.parentElement];
    if (!isUp || !seat || !list) return;
    const lowest = seat.offsetTop + seat.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), seat.offsetTop);
  }, [isUp]);

  // A long name is cut before the number that tells it from others of its kind.
  const [, stem = name, number] = /^(.+)( \d+)$/.exec(name) ?? [];
  const face = (
    <>
      <b>
        <span>{stem}</span>
        {number}
      </b>
      {spoken && <span class="hq-spoken">{spoken}</span>}
      {fill !== undefined && <i style={{ "--hq-fill": `${fill / 10}%` }} />}
      <span class="hq-seat-value">{value}</span>
      <small>
        {chips.map((chip, at) => (
          <span key={at} data-mark={chip.mark}>
            {chip.text}
          </span>
        ))}
        {line}
      </small>
    </>
  );
  const [first, ...rest] = blocks;
  const tap = first?.kind === "Button" && !first.icon ? first : null;
  return (
    <div ref={row} class="hq-seat" data-hq-fighter={name} data-marks={marks}>
      <div class="hq-seat-face" data-has-bar={fill !== undefined || undefined}>
        {tap ? <Button {...tap}>{face}</Button> : <p>{face}</p>}
      </div>
      <Blocks blocks={tap ? rest : blocks} />
    </div>
  );
}

export function Distances({ description, huddles }: B.Distances) {
  return (
    <div class="hq-distances" role="img" aria-label={description}>
      {huddles.map(({ fighters, gap }, at) => [
        <p key={`huddle ${at}`}>
          {fighters.map(({ mark, text }, index) => (
            <span key={index} data-marks={mark}>
              {text}
            </span>
          ))}
        </p>,
        gap && <small key={`gap ${at}`}>{gap}</small>,
      ])}
    </div>
  );
}
