// The blocks that are only read.
import { useWidget } from "../context";
import { Footnotes, Signed } from "./signs";
import type * as B from "./types";

export function Answer({ working, result, detail, tone, signs }: B.Answer) {
  return (
    <div class="hq-answer" role="status" data-tone={tone}>
      {result && (
        <p class="hq-sum">
          {working} <strong>{result}</strong>
        </p>
      )}
      {detail && (
        <p class="hq-detail">
          <Signed text={detail} signs={signs} />
        </p>
      )}
    </div>
  );
}

function RuleLink({ page, anchor, title }: B.Citation) {
  const { pageSuffix, chapters } = useWidget();
  const inNotebook = pageSuffix === ".ipynb";
  // A link to a notebook needs that file, and a host whose addresses are those of its files.
  const isInReach = chapters.includes(page) && location.pathname.endsWith(".ipynb");
  if (inNotebook && !isInReach) return <span class="hq-cite">{title}</span>;
  // JupyterLab does not follow links inside widgets: scroll if the rule is on show, or open a tab.
  const scrollToRule = (event: MouseEvent) => {
    const notebook = (event.currentTarget as Element).closest(".jp-Notebook");
    const target = notebook?.querySelector(`#${anchor}, [data-jupyter-id="${anchor}"]`);
    if (!target) return;
    event.preventDefault();
    target.scrollIntoView();
  };
  return (
    <a
      class="hq-cite"
      href={`${page}${pageSuffix}#${anchor}`}
      target={inNotebook ? "_blank" : undefined}
      onClick={scrollToRule}
    >
      {title}
    </a>
  );
}

function Sentence({ lead, text, citation, signs }: B.Note) {
  return (
    <>
      {lead && <strong>{lead} </strong>}
      <Signed text={text} signs={signs} /> {citation && <RuleLink {...citation} />}
    </>
  );
}

export function Note(note: B.Note) {
  return (
    <p class="hq-note" data-tone={note.tone} role={note.alert ? "alert" : undefined}>
      <Sentence {...note} />
    </p>
  );
}

export function Steps({ title, steps }: B.Steps) {
  return (
    <div class="hq-steps">
      <p class="hq-title">{title}</p>
      <ol>
        {steps.map((step, at) => (
          <li key={at}>
            <Sentence {...step} />
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Stats({ stats }: B.Stats) {
  return (
    <ul class="hq-stats">
      {stats.map(({ label, value }, at) => (
        <li key={at}>
          <span>{label}</span> <strong>{value}</strong>
        </li>
      ))}
    </ul>
  );
}

export function Table({ caption, columns, align, rows, signs, is_answer }: B.Table) {
  const announced = is_answer && rows.find((row) => row.lit)?.cells.join(": ");
  return (
    <>
      <table class="hq-table" data-answer={is_answer || undefined}>
        <caption aria-live={is_answer ? "polite" : undefined}>{announced || caption}</caption>
        <thead>
          <tr>
            {columns.map((column, at) => (
              <th key={at} scope="col" data-align={align[at]}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ cells: [heading, ...cells], lit, face, mark, remark, bar }, row) => (
            <tr key={row} data-lit={lit ? "" : undefined} aria-current={lit || undefined}>
              <th scope="row" data-align={align[0]}>
                {face && <span class="hq-die" data-face={face[0]} />}
                {mark && <span class="hq-key" data-mark={mark} />} {heading}
              </th>
              {cells.map((cell, at) => (
                <td key={at} data-align={align[at + 1]}>
                  <Signed text={cell} signs={signs} />
                  {at === 0 && remark && <small> {remark}</small>}
                  {at === cells.length - 1 && bar !== undefined && (
                    <span class="hq-row-bar" style={{ width: `${bar / 10}%` }} />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {signs && <Footnotes signs={signs} />}
    </>
  );
}

export function Legend({ keys }: B.Legend) {
  if (keys.length === 0) return null;
  return (
    <ul class="hq-legend">
      {keys.map(({ mark, text }) => (
        <li key={mark}>
          <span class="hq-key" data-mark={mark} />
          {text}
        </li>
      ))}
    </ul>
  );
}
