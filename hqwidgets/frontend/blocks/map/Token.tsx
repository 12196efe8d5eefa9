import { useRef } from "preact/hooks";
import type * as B from "../types";

const FACINGS = ["north", "east", "south", "west"];

/** The quarter turns that reach `facing` from the last one drawn, the short way round. */
function useQuarters(facing: string) {
  const wanted = FACINGS.indexOf(facing);
  const quarters = useRef(wanted);
  quarters.current += ((((wanted - quarters.current + 1) % 4) + 4) % 4) - 1;
  return quarters.current;
}

/** A tag hangs below its token, unless the board ends there or it would run into a neighbour. */
function tagSide({ x, y }: B.Token, { tokens, height }: B.Map) {
  const isCrowded = tokens.some(
    (other) =>
      (other.y === y + 1 && Math.abs(other.x - x) <= 1) ||
      (other.y === y && other.tag && [1, 2].includes(other.x - x)),
  );
  return y > 0 && (isCrowded || y === height - 1) ? "above" : "below";
}

export function Token({ token, map }: { token: B.Token; map: B.Map }) {
  const { name, x, y, facing, initials, marks, art, tag } = token;
  const quarters = useQuarters(facing);
  const edge = x === 0 ? "left" : x === map.width - 1 ? "right" : undefined;
  return (
    <span
      class="hq-token"
      title={name}
      {...(tag ? { role: "img", "aria-label": `${name}: ${tag}` } : { "aria-hidden": true })}
      data-name={name}
      data-facing={facing}
      data-marks={marks}
      style={{ translate: `${100 * x}% ${100 * y}%`, "--hq-turned": `${90 * quarters}deg` }}
    >
      <span class="hq-token-base" data-art={art} />
      {marks.split(" ").includes("affected") && <span class="hq-token-effect" />}
      {initials && <span class="hq-token-badge">{initials}</span>}
      {tag && (
        <span class="hq-token-tag" data-side={tagSide(token, map)} data-edge={edge}>
          {tag}
        </span>
      )}
    </span>
  );
}
