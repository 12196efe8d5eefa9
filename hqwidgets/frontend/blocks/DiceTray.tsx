import type * as B from "./types";

/** Dice shrink as the pool grows, so that 3 are bold and 200 still fit a phone. */
function size(count: number): string {
  if (count <= 7) return "large";
  if (count <= 60) return "medium";
  return count <= 300 ? "small" : "tiny";
}

export function DiceTray({ title, summary, description, faces, marks, run }: B.DiceTray) {
  const [start, stop] = run;
  return (
    <div class="hq-tray">
      <p>
        <strong>{title}</strong> {summary}
      </p>
      {faces && (
        <div class="hq-dice" role="img" aria-label={description} data-size={size(faces.length)}>
          {[...faces].map((face, at) => (
            <span key={at} data-run={at >= start && at < stop ? "" : undefined}>
              <span class="hq-die" data-face={face} data-mark={marks[at]} />
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
