// From a roll to its result: the sum, the rows round it, and the strip that it falls on.
import { Footnotes, Signed } from "./signs";
import type * as B from "./types";

export function Sum({ terms, tone }: B.Sum) {
  return (
    <p class="hq-terms" data-tone={tone}>
      {terms.map(({ label, value }, at) => (
        <span key={at}>
          <b>{value}</b> <small>{label}</small>{" "}
        </span>
      ))}
    </p>
  );
}

export function Ladder({ title, rungs, signs }: B.Ladder) {
  const read = rungs.find(({ lit }) => lit);
  return (
    <div class="hq-ladder">
      {title && <p class="hq-title">{title}</p>}
      <ul>
        {rungs.map(({ heading, story, harm, mark, lit }, at) => (
          <li
            key={at}
            data-mark={mark}
            data-lit={lit ? "" : undefined}
            aria-current={lit || undefined}
          >
            <b>{heading}</b>
            <p>
              <strong>{harm}</strong> <Signed text={story} signs={signs} />
            </p>
          </li>
        ))}
      </ul>
      <Footnotes signs={signs} />
      <p role="status">
        {read && <Signed text={`${read.heading}: ${read.harm}. ${read.story}`} signs={signs} />}
      </p>
    </div>
  );
}

export function Strip({ title, stretches, pointer }: B.Strip) {
  return (
    <div class="hq-strip">
      <p>{title}</p>
      <div
        role="img"
        data-pointed={pointer}
        aria-label={stretches.map(({ name }) => name).join("; ")}
      >
        {stretches.map(({ width, text, mark, name }, at) => (
          <span key={at} data-mark={mark} title={name} style={{ width: `${width / 10}%` }}>
            <span>{text}</span>
          </span>
        ))}
        {pointer !== undefined && <i style={{ left: `${pointer / 10}%` }} />}
      </div>
    </div>
  );
}
