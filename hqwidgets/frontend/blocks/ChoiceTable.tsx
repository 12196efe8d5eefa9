// A choice whose options are the rows of a table. Each row is a radio button, and all of it taps.
import { useUniqueId } from "../context";
import { FieldError } from "./fields";
import { Signed } from "./signs";
import type * as B from "./types";

interface Props {
  choice: B.Choice;
  chosen: boolean[];
  choose: (at: number) => void;
}

export function ChoiceTable({ choice, chosen, choose }: Props) {
  const { field, label, error, options, signs, columns = [] } = choice;
  const id = useUniqueId();
  const spoken = ({ label, cells, remark }: B.Option) =>
    cells
      ? [`${columns[0]} ${label}`, remark, ...cells.map((cell, at) => `${columns[at + 1]} ${cell}`)]
      : [label];
  return (
    <div data-field={field}>
      <table class="hq-table hq-choice-table">
        <caption>{label}</caption>
        <thead>
          <tr>
            {columns.map((column, at) => (
              <th key={at} scope="col" data-align={at ? "r" : "l"}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        {options.map((option, at) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard has the radio button
          <tbody
            key={at}
            data-chosen={chosen[at] || undefined}
            onClick={(event) => (event.target as Element).closest("label") || choose(at)}
          >
            <tr>
              <th scope="row" colSpan={option.cells ? 1 : columns.length}>
                <label>
                  <input
                    type="radio"
                    name={id}
                    checked={chosen[at]}
                    aria-label={spoken(option).join("; ")}
                    onChange={() => choose(at)}
                  />
                  {option.label}
                </label>
              </th>
              {option.cells?.map((cell, column) => (
                <td key={column} data-align="r">
                  {cell}
                </td>
              ))}
            </tr>
            {option.remark && (
              <tr>
                <td colSpan={columns.length}>
                  <small>
                    <Signed text={option.remark} signs={signs} />
                  </small>
                </td>
              </tr>
            )}
          </tbody>
        ))}
      </table>
      <FieldError id={id} error={error} />
    </div>
  );
}
