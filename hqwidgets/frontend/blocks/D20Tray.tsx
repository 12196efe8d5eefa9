import { useRef } from "preact/hooks";
import type * as B from "./types";

export function D20Tray({ description, faces, kept, label }: B.D20Tray) {
  // New faces are new elements, which tumble in. Those that the page opened with lie still.
  const roll = faces.join();
  const opening = useRef<string | undefined>(roll);
  if (opening.current !== roll) opening.current = undefined;
  return (
    <div
      class="hq-d20s"
      role="img"
      aria-label={description}
      data-rolled={opening.current ? undefined : ""}
    >
      {faces.map((face, at) => (
        <span key={`${roll}.${at}`} data-kept={at === kept ? "" : undefined}>
          <svg viewBox="0 0 64 68" aria-hidden="true">
            <path d="M32 2 60 18v32L32 66 4 50V18z" />
            <path d="M32 11 55 49H9zV2m0 9L4 18l5 31-5 1m5-1 23 17 23-17 5 1m-5-1 5-31-28-7" />
            <text x="32" y="43">
              {face}
            </text>
          </svg>
          <span>{at === kept && label}</span>
        </span>
      ))}
    </div>
  );
}
