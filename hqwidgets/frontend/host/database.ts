// The shelf's place in IndexedDB. A phone may close the connection at any time, and not say so.
import { type IDBPDatabase, openDB } from "idb";
import { dropCaches } from "./offline";

export type Records = Record<string, string | null>;

const SHELF = "shelf";

export class Database {
  private connection: Promise<IDBPDatabase> | null = null;

  get(keys: string[]): Promise<Records> {
    return this.using((database) => pick(database.transaction(SHELF).store, keys));
  }

  all(isWanted: (key: string) => boolean): Promise<Records> {
    return this.using(async (database) => {
      const { store } = database.transaction(SHELF);
      return pick(store, ((await store.getAllKeys()) as string[]).filter(isWanted));
    });
  }

  async isEmpty(): Promise<boolean> {
    const first = await this.using((database) => database.getAllKeys(SHELF, null, 1));
    return first.length === 0;
  }

  /** Make all the writes, if it holds what is `expected`. Says whether it did. */
  commit(writes: Records, expected: Records): Promise<boolean> {
    return this.using(async (database) => {
      const transaction = database.transaction(SHELF, "readwrite");
      const { store, done } = transaction;
      done.catch(() => {}); // awaited below, unless something fails first
      const found = await pick(store, Object.keys(expected));
      if (Object.keys(expected).some((key) => found[key] !== expected[key])) return false;
      try {
        const write = async ([key, text]: [string, string | null]) =>
          text === null ? store.delete(key) : store.put(text, key);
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
    const connection = openDB("hqwidgets", 1, { upgrade, blocking: close, terminated: close });
    connection.catch(close);
    this.connection = connection;
    return connection;
  }

  private close(connection: Promise<IDBPDatabase>): void {
    if (this.connection === connection) this.connection = null;
    connection.then((database) => database.close()).catch(() => {});
  }
}

async function pick(
  store: { get: (key: string) => Promise<string | undefined> },
  keys: string[],
): Promise<Records> {
  const texts = await Promise.all(keys.map((key) => store.get(key)));
  return Object.fromEntries(keys.map((key, at) => [key, texts[at] ?? null]));
}
