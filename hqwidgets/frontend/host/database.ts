// The shelf's place in IndexedDB. A phone may close the connection at any time, and not say so.
import { type IDBPDatabase, openDB } from "idb";
import { signed } from "./names";
import { dropCaches } from "./offline";
import { startingPoint } from "./start";

export type Records = Record<string, string | null>;

const SHELF = "shelf";
// A tab that still runs release 1 uses the bare keys, so it can never reach ours.
const OURS = "2/";
const allOurs = () => IDBKeyRange.bound(OURS, `${OURS}\uffff`);

export class Database {
  private connection: Promise<IDBPDatabase> | null = null;

  async get(keys: string[]): Promise<Records> {
    const start = await startingPoint();
    return this.using((database) => pick(database.transaction(SHELF).store, keys, start));
  }

  all(isWanted: (key: string) => boolean): Promise<Records> {
    return this.using(async (database) => {
      const { store } = database.transaction(SHELF);
      const keys = (await store.getAllKeys(allOurs())) as string[];
      return pick(store, keys.map((key) => key.slice(OURS.length)).filter(isWanted));
    });
  }

  async isEmpty(): Promise<boolean> {
    const first = await this.using((database) => database.getAllKeys(SHELF, allOurs(), 1));
    return first.length === 0;
  }

  /** Make all the writes, if it holds what is `expected`. Says whether it did. */
  async commit(writes: Records, expected: Records): Promise<boolean> {
    const start = await startingPoint();
    return this.using(async (database) => {
      const transaction = database.transaction(SHELF, "readwrite");
      const { store, done } = transaction;
      done.catch(() => {}); // awaited below, unless something fails first
      const found = await pick(store, Object.keys(expected), start);
      if (Object.keys(expected).some((key) => found[key] !== expected[key])) return false;
      try {
        const write = async ([key, text]: [string, string | null]) =>
          text === null && !(key in start) ? store.delete(OURS + key) : store.put(text, OURS + key);
        await Promise.all(Object.entries(writes).map(write));
      } catch (failure) {
        if (!transaction.error) transaction.abort();
        throw transaction.error ?? failure;
      }
      await done;
      return true;
    });
  }

  /** What fails is tried once more: with more room if the disk is full, or else on a new connection. */
  private async using<T>(task: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    const connection = this.open();
    try {
      return await task(await connection);
    } catch (failure) {
      if ((failure as Error | null)?.name === "QuotaExceededError") await dropCaches();
      else this.close(connection);
      return task(await this.open());
    }
  }

  private open(): Promise<IDBPDatabase> {
    if (this.connection) return this.connection;
    const close = (): void => this.close(connection);
    const upgrade = (database: IDBPDatabase) => void database.createObjectStore(SHELF);
    const connection = openDB(signed("hqwidgets"), 1, {
      upgrade,
      blocking: close,
      terminated: close,
    }).then(inherit);
    connection.catch(close);
    this.connection = connection;
    return connection;
  }

  private close(connection: Promise<IDBPDatabase>): void {
    if (this.connection === connection) this.connection = null;
    connection.then((database) => database.close()).catch(() => {});
  }
}

/** Until we have records of our own, take release 1's, all or none. Pictures are too large to copy. */
async function inherit(database: IDBPDatabase): Promise<IDBPDatabase> {
  if ((await database.getKey(SHELF, allOurs())) !== undefined) return database;
  const { store, done } = database.transaction(SHELF, "readwrite");
  const take = async (key: string) => {
    const text = await store.get(key);
    if (key.startsWith("picture/")) await store.delete(key);
    await store.put(text, OURS + key);
  };
  const takeAll = async () => {
    const keys = (await store.getAllKeys()) as string[];
    const isTaken = keys.some((key) => key.startsWith(OURS)); // by another tab, just now
    if (!isTaken) await Promise.all(keys.map(take));
  };
  await Promise.all([takeAll(), done]);
  return database;
}

/** A key that the reader has never written holds what the book starts with. One they emptied holds null. */
async function pick(
  store: { get: (key: string) => Promise<string | null | undefined> },
  keys: string[],
  start: Records = {},
): Promise<Records> {
  const texts = await Promise.all(keys.map((key) => store.get(OURS + key)));
  return Object.fromEntries(
    keys.map((key, at) => [key, (texts[at] === undefined ? start[key] : texts[at]) ?? null]),
  );
}
