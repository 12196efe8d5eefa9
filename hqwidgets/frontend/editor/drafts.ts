// Edited code outlasts a reload, for as long as the tab is open. It is only ever shown, never run.

const keyOf = (cell: string) => `hq-draft:${cell}`;

export function findDraft(cell: string): string | null {
  try {
    return sessionStorage.getItem(keyOf(cell));
  } catch {
    return null;
  }
}

export function keepDraft(cell: string, code: string | null): void {
  try {
    if (code === null) sessionStorage.removeItem(keyOf(cell));
    else sessionStorage.setItem(keyOf(cell), code);
  } catch {
    // Private browsing may refuse storage. The code then lasts for this page only.
  }
}
