import type * as B from "./types";

const PATHS: Record<NonNullable<B.Button["icon"]>, string> = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  more: "M4 12h2m5 0h2m5 0h2",
  list: "M4 6h1m4 0h11M4 12h1m4 0h11M4 18h1m4 0h11",
  board: "M4 4h16v16H4zm5.3 0v16m5.4-16v16M4 9.3h16M4 14.7h16",
  dice: "M4 4h16v16H4zm4.3 4.5h.4m3.1 3.5h.4m3.1 3.5h.4",
  options: "M4 7h16M4 17h16M9 4v6m6 4v6",
  left: "M5 5v5h5m-5 0a7.5 7.5 0 1 1 1 6",
  right: "M19 5v5h-5m5 0a7.5 7.5 0 1 0-1 6",
  up: "m6 15 6-6 6 6",
  down: "m6 9 6 6 6-6",
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="hq-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
