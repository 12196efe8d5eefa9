// Edited code is kept across visits. It is only ever shown, never run.
// A draft is filed under the code that it started from, so it cannot pass to another cell.

const STORES = ["localStorage", "sessionStorage"] as const; // release 1 wrote to the second

const prefixOf = (page: string) => `hq-draft:${page}:`;

export interface Draft {
  key: string;
  read(): string | null;
  /** Whether the browser took it, which in private browsing it may not. */
  keep(code: string | null): boolean;
}

function draftAt(key: string, store: (typeof STORES)[number] = "localStorage"): Draft {
  return {
    key,
    read() {
      try {
        return window[store].getItem(key);
      } catch {
        return null;
      }
    },
    keep(code) {
      try {
        if (code === null) window[store].removeItem(key);
        else window[store].setItem(key, code);
        return true;
      } catch {
        return code === null;
      }
    },
  };
}

/** One for each of a page's cells, given their code. Cells that read the same are counted off. */
export function draftsOf(page: string, sources: string[]): Draft[] {
  return sources.map((source, place) => {
    const twins = sources.slice(0, place).filter((other) => other === source).length;
    return draftAt(`${prefixOf(page)}${twins}:${source}`);
  });
}

/** The page's drafts whose cells have since been changed or removed. */
export function strays(page: string, drafts: Draft[]): Draft[] {
  const isStray = (key: string) =>
    key.startsWith(prefixOf(page)) && !drafts.some((draft) => draft.key === key);
  try {
    return STORES.flatMap((store) =>
      Object.keys(window[store])
        .filter(isStray)
        .map((key) => draftAt(key, store)),
    );
  } catch {
    return [];
  }
}
