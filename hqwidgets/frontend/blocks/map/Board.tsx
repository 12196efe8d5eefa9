import { useWidget } from "../../context";
import type * as B from "../types";
import type { useGestures } from "./gestures";
import { Terrain } from "./Terrain";
import { Token } from "./Token";

interface Props {
  map: B.Map;
  handlers: ReturnType<typeof useGestures>["handlers"];
  describedBy: string;
}

/** The whole board, at whatever size its window gives it. */
export function Board({ map, handlers, describedBy }: Props) {
  const { width, height, tokens, labels } = map;
  const { picture } = useWidget();
  return (
    <div
      class="hq-board"
      data-pictured={picture ? "" : undefined}
      style={{ backgroundImage: picture ? `url(${picture})` : undefined }}
      data-fixed={map.fixed || map.picking || undefined}
      data-painting={map.painting || undefined}
      {...(map.fixed ? { role: "img" } : { role: "application", tabIndex: 0, ...handlers })}
      {...{ "aria-label": map.name, "aria-describedby": describedBy }}
    >
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <Terrain map={map} isPictured={Boolean(picture)} />
        {map.markers.map(([x, y, text], at) => (
          <g key={at} class="hq-marker" transform={`translate(${x} ${y})`}>
            <path d="M.5 .06L.94 .5L.5 .94L.06 .5z" />
            <text x=".5" y=".62">
              {text}
            </text>
          </g>
        ))}
        {labels.map(([x, y, text]) => (
          <text key={`${x},${y}`} x={x + 0.5} y={y + 0.64}>
            {text}
          </text>
        ))}
      </svg>
      {tokens.map((token) => (
        <Token key={token.name} token={token} map={map} />
      ))}
    </div>
  );
}
