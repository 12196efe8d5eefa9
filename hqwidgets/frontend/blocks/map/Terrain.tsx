// The board's layers, dressed as a dungeon. Lengths are in squares, and `terrain.css` has the colours.
import { useUniqueId } from "../../context";
import type * as B from "../types";

/** On a board with more squares than this, texture is too fine to see and slow to paint. */
const MOST_DRESSED = 64 * 64;
const TORCH_RADIUS = 6;
/** The layers that have an outline beneath them, and those that have joints or bands on top. */
const OUTLINED = /^(solid|wall|reach|blocker|line-.*|(secret-)?door|door-leaf)$/;
const JOINTED = /^(wall|door)$/;
/** The pattern or gradient that fills a layer. */
const FILLS: Record<string, string> = { seen: "torch", blind: "hatch", solid: "masonry" };

const SLABS = [0, 1, 2, 3, 4].flatMap((y) => [0, 1, 2, 3, 4].map((x) => `M${x} ${y}`));
const slabs = (shape: string, chosen: (at: number) => boolean = () => true) =>
  SLABS.map((corner, at) => (chosen(at) ? corner + shape : "")).join("");
const FLAGSTONES = {
  darker: slabs("h1v1h-1z", (at) => [1, 8, 10, 14, 17, 23].includes(at)),
  lighter: slabs("h1v1h-1z", (at) => [3, 5, 12, 19, 21].includes(at)),
  bevel: slabs("m.06 .9v-.84h.84"),
  mortar: slabs("h1v1h-1zm0 .09l.09-.09m.84 0l.07 .07m0 .83l-.1 .1m-.84 0l-.06-.06"),
  cracks:
    "M1.6 0l-.08 .2l.12 .12l-.05 .16M4 1.3l-.2 .08l-.08 .16l-.17 .03M0 2.7l.18-.06l.1 .14l.1 .02" +
    "M2.3 4l.06-.2l.16-.08m-.16 .08l-.08-.14M4.7 4l.04 .18l.26 .14",
};

function Textures({ id, torch }: { id: string; torch: readonly number[] }) {
  const [x = 0, y = 0] = torch;
  const units = { patternUnits: "userSpaceOnUse" };
  return (
    <defs>
      <radialGradient
        id={`${id}-torch`}
        gradientUnits="userSpaceOnUse"
        cx={x + 0.5}
        cy={y + 0.5}
        r={TORCH_RADIUS}
      >
        <stop offset=".1" stop-color="var(--hq-flame)" />
        <stop offset="1" stop-color="var(--hq-lit)" />
      </radialGradient>
      <pattern id={`${id}-hatch`} width=".25" height=".25" patternTransform="rotate(45)" {...units}>
        <path d="M.125 0v.25" data-texture="hatch" />
      </pattern>
      <pattern id={`${id}-masonry`} width="1" height="1" {...units}>
        <path d="M0 0h1v1h-1z" data-texture="stone" />
        <path d="M.2 0h.55v.33h-.55zM0 .67h.35v.33h-.35z" data-texture="darker" />
        <path
          d="M0 0h1M0 .33h1M0 .67h1M0 1h1M.2 0v.33M.75 0v.33M.5 .33v.34M.95 .33v.34M.35 .67v.33M.8 .67v.33"
          data-texture="joints"
        />
      </pattern>
      <pattern id={`${id}-flagstones`} width="5" height="5" {...units}>
        {Object.entries(FLAGSTONES).map(([texture, path]) => (
          <path key={texture} d={path} data-texture={texture} />
        ))}
      </pattern>
    </defs>
  );
}

export function Terrain({ map, isPictured }: { map: B.Map; isPictured: boolean }) {
  const { width, height, cursor } = map;
  const id = useUniqueId();
  const isDressed = !isPictured && width * height <= MOST_DRESSED;
  const fill = (mark: string) =>
    FILLS[mark] && (isDressed || mark === "blind") ? `url(#${id}-${FILLS[mark]})` : undefined;
  return (
    <>
      <Textures id={id} torch={cursor ?? [width / 2, height / 2]} />
      {map.layers.map(({ mark, path }) => (
        <g key={mark} data-layer={mark}>
          {isDressed && OUTLINED.test(mark) && <path d={path} data-coat="outline" />}
          {isDressed && mark === "grid" ? (
            <rect width={width} height={height} fill={`url(#${id}-flagstones)`} stroke="none" />
          ) : (
            <path d={path} fill={fill(mark)} />
          )}
          {isDressed && JOINTED.test(mark) && <path d={path} data-coat="joints" />}
        </g>
      ))}
    </>
  );
}
