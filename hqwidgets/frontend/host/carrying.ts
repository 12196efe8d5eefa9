// Takes the examples that a reader has changed across to the same page in the other language.

import { signed } from "./names";
import type { Records } from "./store";

const KEY = signed("hq-carried");

/** An untouched example has no state here, so it opens with the other edition's names. */
export interface Carried {
  states: unknown[];
  scratch: Records;
}

export function carry(carried: Carried): void {
  const page = document.body.dataset.page;
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ page, ...carried }));
  } catch {
    // A large map does not fit. The other edition then opens on its own examples.
  }
}

export function takeCarried(): Carried | null {
  try {
    const carried = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    sessionStorage.removeItem(KEY);
    return carried?.page === document.body.dataset.page ? carried : null;
  } catch {
    return null;
  }
}
