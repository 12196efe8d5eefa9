import { useWidget } from "../context";
import type * as B from "./types";

export function HeatMap({ caption, x_title, y_title, xs, ys, cells, action }: B.HeatMap) {
  const { send } = useWidget();
  return (
    <table class="hq-heat">
      <caption>
        {caption}
        <small>
          ↓ {y_title} · → {x_title}
        </small>
      </caption>
      <thead>
        <tr>
          <td />
          {xs.map((x) => (
            <th key={x} scope="col">
              {x}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ys.map((y, row) => (
          <tr key={row}>
            <th scope="row">{y}</th>
            {cells.slice(row * xs.length, (row + 1) * xs.length).map((cell, column) => (
              <td key={column}>
                <button
                  type="button"
                  data-shade={cell.shade}
                  aria-current={cell.here || undefined}
                  aria-label={`${cell.reading}; ${x_title} ${xs[column]}, ${y_title} ${y}`}
                  onClick={() => send({ call: action, args: cell.args })}
                >
                  {cell.text}
                </button>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
