// A real link, so that no popup blocker stops it. Its target's name finds the same window again.
import { useUniqueId } from "../context";
import type * as B from "./types";

export function Link({ label, hint, page }: B.Link) {
  const id = useUniqueId();
  return (
    <div class="hq-link">
      <a class="hq-button" href={`${page}.html`} target={`hq-${page}`} aria-describedby={id}>
        {label}
      </a>
      <small id={id}>{hint}</small>
    </div>
  );
}
