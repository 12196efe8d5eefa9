// Why the page cannot go on, and what the reader can do about it. The words are `[notice]` in site.toml.
import type { Explanation } from "../protocol";

/** `stopped` is on purpose. `ended` is a worker that crashed, or that the browser took away. */
export type Cause = "stopped" | "download" | "ended" | "unreadable";

export class Failure extends Error {
  constructor(
    readonly why: Cause,
    detail: unknown = "",
  ) {
    super(`${why}: ${detail}`);
  }
}

/** What each button does, by the name of its label. */
type Ways = Record<string, () => void>;

declare global {
  /** From `theme/notices.html`, which works even when this script does not. */
  const notices: {
    words: Record<string, string>;
    /** The name of the notice for a browser that cannot run the book, if this is one. */
    unfit?: string;
    isHosted?: boolean;
    /** Show a notice at the foot of the screen, in place of any other. */
    tell: (name: string, ways?: Ways) => void;
    withdraw: (name: string) => void;
    /** Whether the host now has another edition, and so no longer this page's files. */
    isOutdated: () => Promise<boolean>;
    /** Say why one of the page's own files is missing. */
    missing: () => void;
  };
}

function worded(name: string, ways: Ways): Explanation {
  const word = (key: string) => notices.words[key] ?? key;
  return {
    text: word(name),
    ways: Object.entries(ways).map(([label, take]) => ({ label: word(label), take })),
  };
}

export async function explain(
  failure: unknown,
  retry: () => void,
  doWithout: () => void,
): Promise<Explanation> {
  const why = failure instanceof Failure ? failure.why : "ended";
  if (why === "unreadable") return worded(why, { retry, "do-without": doWithout });
  if (notices.unfit) return worded(notices.unfit, {});
  if (why === "download" && (await notices.isOutdated()))
    return worded("new-edition", { reload: () => location.reload() });
  return worded(why, { retry });
}
