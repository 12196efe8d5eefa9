// Pictures that are read by counting: faces that cancel in pairs, and things in bunches.
import type * as B from "./types";

/** A row of faces. They slide over one another like a hand of cards when room is short. */
function Faces({ faces, struck }: { faces: string; struck?: boolean }) {
  return (
    <span class="hq-faces">
      {[...faces].map((face, at) => (
        <span key={at}>
          <span class="hq-die" data-face={face} data-struck={struck || undefined} />
        </span>
      ))}
    </span>
  );
}

export function Pairing(pairing: B.Pairing) {
  const { upper, lower, surplus, strikes_back, title, result } = pairing;
  const pairs = Math.min(upper.length, lower.length);
  const rest = upper.slice(pairs) || lower.slice(pairs);
  const side = upper.length > pairs ? "upper" : strikes_back ? "lower" : "spare";
  return (
    <div class="hq-pairing">
      {title && (
        <p>
          <span>{title}</span> <strong>{result}</strong>
        </p>
      )}
      <div role="img" aria-label={pairing.description}>
        {pairs > 0 && (
          <span data-part="pairs" style={{ "--hq-count": pairs }}>
            <Faces faces={upper.slice(0, pairs)} struck />
            <Faces faces={lower.slice(0, pairs)} struck={strikes_back} />
          </span>
        )}
        {rest && (
          <span data-part={side} style={{ "--hq-count": rest.length }}>
            <Faces faces={rest} />
            {side !== "spare" && <b class="hq-brace">{surplus}</b>}
          </span>
        )}
      </div>
    </div>
  );
}

export function Bunches({ bunches }: B.Bunches) {
  return (
    <ul class="hq-bunches">
      {bunches.map(({ label, remark, icon, columns, rows }) => (
        <li key={label} data-icon={icon} style={{ "--hq-count": columns, "--hq-rows": rows }}>
          <span class="hq-bunch" />
          <span class="hq-brace">
            <strong>{label}</strong> <small>{remark}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}
