// The page's end of the worker. Workers hold no state, so one that fails is simply replaced.

export type Order = { pyodideUrl: string } | { id: number; request: string };
export type Reply =
  { id: number; answer: string } | { id: number; raised: string } | { fatal: string };

/** Python is running, but raised an exception on this request. */
export class PythonError extends Error {}

/** The worker was terminated on purpose. */
export class Stopped extends Error {}

interface Caller {
  resolve: (answer: string) => void;
  reject: (failure: Error) => void;
}

export class Python {
  private worker: Worker | null = null;
  private readonly callers = new Map<number, Caller>();
  private nextId = 0;
  /** It has answered at least once since it was last started. */
  isStarted = false;

  constructor(
    private readonly workerUrl: URL,
    private readonly pyodideUrl: URL,
  ) {}

  ask(request: string): Promise<string> {
    return new Promise((resolve, reject) => {
      this.worker ??= this.start();
      const id = this.nextId++;
      this.callers.set(id, { resolve, reject });
      this.worker.postMessage({ id, request } satisfies Order);
    });
  }

  /** Start loading now, though nothing is asked yet. */
  warmUp(): void {
    this.worker ??= this.start();
  }

  stop(): void {
    this.fail(new Stopped());
  }

  private start(): Worker {
    const worker = new Worker(this.workerUrl, { type: "module" });
    worker.onerror = (event) => this.fail(new Error(event.message || "The worker did not load"));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("fatal" in data) return this.fail(new Error(data.fatal));
      this.isStarted = true;
      const caller = this.callers.get(data.id);
      this.callers.delete(data.id);
      if ("answer" in data) caller?.resolve(data.answer);
      else caller?.reject(new PythonError(data.raised));
    };
    worker.postMessage({ pyodideUrl: this.pyodideUrl.href } satisfies Order);
    return worker;
  }

  private fail(reason: Error): void {
    this.worker?.terminate();
    this.worker = null;
    this.isStarted = false;
    for (const caller of this.callers.values()) caller.reject(reason);
    this.callers.clear();
  }
}
