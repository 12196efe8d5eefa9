// The reader's shelf (see `files/shelf.py`): texts under keys, in IndexedDB.
import { type IDBPDatabase, openDB } from "idb";
import { dropCaches } from "./offline";

export type Records = Record<string, string | null>;
export type Outcome = "saved" | "conflict" | "unsaved";

const SHELF = "shelf";
const isScratch = (key: string) => key.startsWith("~");

export class Store {
  private connection: Promise<IDBPDatabase> | null = null;
  private readonly scratch = new Map<string, string | null>();
  /** Writes that the browser has refused so far, and what the database held before them. */
  private unsaved: Records = {};
  private under: Records = {};
  private writing: Promise<unknown> = Promise.resolve();
  private askedToPersist = false;
  private readonly otherTabs = new BroadcastChannel("hqwidgets");

  /** `changed` is called whenever the shelf may have been written to by someone else. */
  constructor(changed: () => void) {
    this.otherTabs.onmessage = changed;
    // A tab that was frozen hears no broadcasts.
    document.addEventListener("visibilitychange", () => document.hidden || changed());
    addEventListener("beforeunload", (event) => this.hasUnsaved && event.preventDefault());
  }

  get hasUnsaved(): boolean {
    return Object.keys(this.unsaved).length > 0;
  }

  /** A database that cannot be read counts as empty. `write` then finds out, and overwrites nothing. */
  async read(keys: string[]): Promise<Records> {
    const stored = await this.fetch(keys).catch(() => []);
    const value = (key: string, at: number) =>
      isScratch(key) ? this.scratch.get(key) : key in this.unsaved ? this.unsaved[key] : stored[at];
    return Object.fromEntries(keys.map((key, at) => [key, value(key, at) ?? null]));
  }

  /** Make all the writes or none, provided that the shelf still holds what is `expected`. */
  write(writes: Records, expected: Records): Promise<Outcome> {
    const outcome = this.writing.then(() => this.attempt(writes, expected));
    this.writing = outcome;
    return outcome;
  }

  private async attempt(writes: Records, expected: Records): Promise<Outcome> {
    const [all, under, wasBehind] = [{ ...this.unsaved }, { ...this.under }, this.hasUnsaved];
    for (const [key, text] of Object.entries(writes)) {
      if (isScratch(key)) this.scratch.set(key, text);
      else if (key in expected && !(key in all)) under[key] = expected[key] ?? null;
      if (!isScratch(key)) all[key] = text;
    }
    if (Object.keys(all).length === 0) return "saved";

    const commit = () => this.commit(all, under);
    const outcome = await commit()
      .catch(() => dropCaches().then(commit))
      .catch((): Outcome => "unsaved");
    // Steps that were never saved are worth more than the other tab's, so they stay on offer.
    const pending = outcome === "unsaved" || (outcome === "conflict" && wasBehind);
    [this.unsaved, this.under] = pending ? [all, under] : [{}, {}];
    if (outcome === "saved") this.announce();
    return pending ? "unsaved" : outcome;
  }

  private async commit(writes: Records, expected: Records): Promise<Outcome> {
    const transaction = (await this.open()).transaction(SHELF, "readwrite");
    const { store, done } = transaction;
    done.catch(() => {}); // awaited below, unless something fails first
    const guards = Object.keys(expected);
    const found = await Promise.all(guards.map((key) => store.get(key)));
    if (guards.some((key, at) => (found[at] ?? null) !== expected[key])) return "conflict";
    try {
      const entries = Object.entries(writes);
      await Promise.all(
        entries.map(([key, text]) => (text === null ? store.delete(key) : store.put(text, key))),
      );
    } catch (failure) {
      transaction.abort();
      throw failure;
    }
    await done;
    return "saved";
  }

  private async fetch(keys: string[]): Promise<(string | undefined)[]> {
    const { store } = (await this.open()).transaction(SHELF);
    return Promise.all(keys.map((key) => store.get(key)));
  }

  private open(): Promise<IDBPDatabase> {
    const forget = () => {
      this.connection = null;
    };
    if (!this.connection) {
      const upgrade = (database: IDBPDatabase) => void database.createObjectStore(SHELF);
      this.connection = openDB("hqwidgets", 1, { upgrade, terminated: forget });
      this.connection.catch(forget);
    }
    return this.connection;
  }

  private announce(): void {
    this.otherTabs.postMessage(null);
    if (!this.askedToPersist) void navigator.storage?.persist?.();
    this.askedToPersist = true;
  }
}
