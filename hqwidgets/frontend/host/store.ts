// The reader's shelf (see `storage/shelf.py`): texts under keys, which outlast the page.
import { Database, type Records } from "./database";
import { Failure } from "./failures";
import { signed } from "./names";
import { startingPoint } from "./start";

export type { Records };
export type Outcome = "saved" | "conflict" | "unsaved";

const isScratch = (key: string) => key.startsWith("~");
/** Each tab goes on with its own drafts, and the last one typed is the one that is stored. */
const isDraft = (key: string) => key.startsWith("draft/");
const isFight = (key: string) => key.startsWith("fight/");

export class Store {
  private readonly database = new Database();
  readonly scratch: Records = {};
  /** Writes that the browser has refused so far, and what the database held before them. */
  private unsaved: Records = {};
  private under: Records = {};
  /** What is known of the database, to put back if the browser erases it under an open fight. */
  private copy: Records = {};
  private mayDoWithout = false;
  private writing: Promise<unknown> = Promise.resolve();
  private askedToPersist = false;
  private readonly otherTabs = new BroadcastChannel(signed("hqwidgets"));

  /** `changed` is called whenever the shelf may have been written to by someone else. */
  constructor(
    changed: () => void,
    private readonly erased: () => void,
  ) {
    this.otherTabs.onmessage = changed;
    // A tab that was frozen hears no broadcasts.
    document.addEventListener("visibilitychange", () => document.hidden || changed());
    addEventListener("beforeunload", (event) => this.hasUnsaved && event.preventDefault());
  }

  get hasUnsaved(): boolean {
    return Object.keys(this.unsaved).length > 0;
  }

  isEmpty(): Promise<boolean> {
    return this.database.isEmpty().catch(() => false);
  }

  /** From now on what cannot be read counts as empty. `write` still overwrites nothing. */
  doWithout(): void {
    this.mayDoWithout = true;
  }

  async read(keys: string[]): Promise<Records> {
    const lasting = keys.filter((key) => !isScratch(key));
    const stored = await this.stored(lasting).catch((reason) => {
      // A browser that forbids storage has nothing stored.
      const isForbidden = reason?.name === "SecurityError" || !("indexedDB" in window);
      if (isForbidden || this.mayDoWithout) return startingPoint().catch(() => ({}));
      throw new Failure("unreadable", reason);
    });
    const known: Records = { ...stored, ...this.unsaved, ...this.scratch };
    return Object.fromEntries(keys.map((key) => [key, known[key] ?? null]));
  }

  /** Make all the writes or none, provided that the shelf still holds what is `expected`. */
  write(writes: Records, expected: Records): Promise<Outcome> {
    const outcome = this.writing.then(() => this.attempt(writes, expected));
    this.writing = outcome;
    return outcome;
  }

  private async stored(keys: string[]): Promise<Records> {
    if (keys.length === 0) return {};
    if (await this.isErased()) await this.write({}, {});
    const found = await this.database.get(keys);
    const hold = (records: Records) => Object.assign(this.copy, records);
    // A fight comes with its log. Pictures are large, so only those on show are held.
    if (keys.some((key) => isFight(key) && found[key] !== this.copy[key]))
      this.database.all((key) => !key.startsWith("picture/")).then(hold, console.warn);
    hold(found);
    return found;
  }

  private async isErased(): Promise<boolean> {
    const hadFight = Object.keys(this.copy).some((key) => isFight(key) && this.copy[key]);
    return hadFight && this.isEmpty();
  }

  private async attempt(writes: Records, expected: Records): Promise<Outcome> {
    if (await this.isErased()) {
      this.unsaved = { ...this.copy, ...this.unsaved };
      this.under = Object.fromEntries(Object.keys(this.unsaved).map((key) => [key, null]));
      this.copy = {};
      this.erased();
    }
    const [all, under, wasBehind] = [{ ...this.unsaved }, { ...this.under }, this.hasUnsaved];
    for (const [key, text] of Object.entries(writes)) {
      if (isScratch(key)) this.scratch[key] = text;
      else if (key in expected && !(key in all) && !isDraft(key))
        under[key] = expected[key] ?? null;
      if (!isScratch(key)) all[key] = text;
    }
    if (Object.keys(all).length === 0) return "saved";

    const outcome: Outcome = await this.database.commit(all, under).then(
      (isDone) => (isDone ? "saved" : "conflict"),
      () => "unsaved",
    );
    // Steps that were never saved are worth more than the other tab's, so they stay on offer.
    const pending = outcome === "unsaved" || (outcome === "conflict" && wasBehind);
    [this.unsaved, this.under] = pending ? [all, under] : [{}, {}];
    if (outcome === "saved") this.saved(all);
    return pending ? "unsaved" : outcome;
  }

  private saved(records: Records): void {
    Object.assign(this.copy, records);
    if (!Object.keys(records).every(isDraft)) this.otherTabs.postMessage(null);
    if (!this.askedToPersist) void navigator.storage?.persist?.();
    this.askedToPersist = true;
  }
}
