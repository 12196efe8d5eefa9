// The page's end of the worker. Workers hold no state, so one that fails is simply replaced.

export type Order = { pyodideUrl: string } | { id: number; request: string };
export type Reply =
  | { id: number; answer: string }
  | { id: number; raised: string }
  | { id: number; printed: string }
  | { fatal: string };

/** Python is running, but raised an exception on this request. */
export class PythonError extends Error {}

/** The worker was terminated on purpose. */
export class Stopped extends Error {}

/** A worker that the page's head has already started. All that it can say unasked is that it failed. */
export interface HeadStart {
  worker: Worker;
  hasFailed?: boolean;
}

interface Caller {
  resolve: (answer: string) => void;
  reject: (failure: Error) => void;
  onPrint?: (text: string) => void;
}

export class Python {
  private worker: Worker | null = null;
  private readonly callers = new Map<number, Caller>();
  private nextId = 0;
  /** It has answered at least once since it was last started. */
  isStarted = false;
  /** Told when the worker is gone, with whatever a reader's code had made in it. */
  readonly onEnd = new Set<(wasStopped: boolean) => void>();

  constructor(
    private readonly workerUrl: URL,
    private readonly pyodideUrl: URL,
    private headStart?: HeadStart,
  ) {}

  ask(request: string, onPrint?: Caller["onPrint"]): Promise<string> {
    return new Promise((resolve, reject) => {
      this.worker ??= this.start();
      const id = this.nextId++;
      this.callers.set(id, { resolve, reject, onPrint });
      this.worker.postMessage({ id, request } satisfies Order);
    });
  }

  get isBusy(): boolean {
    return this.callers.size > 0;
  }

  stop(): void {
    this.fail(new Stopped());
  }

  private start(): Worker {
    if (this.headStart?.hasFailed) this.headStart.worker.terminate();
    const early = this.headStart?.hasFailed ? undefined : this.headStart?.worker;
    this.headStart = undefined;
    const worker = early ?? new Worker(this.workerUrl, { type: "module" });
    worker.onerror = worker.onmessage = (event: Event) => this.hear(event);
    if (!early) worker.postMessage({ pyodideUrl: this.pyodideUrl.href } satisfies Order);
    return worker;
  }

  private hear(event: Event): void {
    const reply: Reply =
      event instanceof MessageEvent ? event.data : { fatal: "The worker did not load" };
    if ("fatal" in reply) {
      this.fail(new Error(reply.fatal));
      return;
    }
    this.isStarted = true;
    const caller = this.callers.get(reply.id);
    if ("printed" in reply) {
      caller?.onPrint?.(reply.printed);
      return;
    }
    this.callers.delete(reply.id);
    if ("answer" in reply) caller?.resolve(reply.answer);
    else caller?.reject(new PythonError(reply.raised));
  }

  private fail(reason: Error): void {
    this.worker?.terminate();
    this.worker = null;
    this.isStarted = false;
    for (const caller of this.callers.values()) caller.reject(reason);
    this.callers.clear();
    for (const listener of this.onEnd) listener(reason instanceof Stopped);
  }
}
