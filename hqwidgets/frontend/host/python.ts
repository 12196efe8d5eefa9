// The page's end of the worker. Workers hold no state, so one that fails is simply replaced.
import { type Cause, Failure } from "./failures";
import { SIGNATURE } from "./names";

export type Order = { pyodideUrl: string } | { lock: string } | { id: number; request: string };
export type Reply =
  | { id: number; answer: string }
  | { id: number; raised: string }
  | { id: number; printed: string }
  | { holds: string }
  | { fatal: string; why: Cause };

/** A worker that has said nothing for this long, though asked, may never do so. */
const PATIENCE_MS = 30_000;
/** A start that crashed is tried once more after this, when the last page's memory may be free. */
const SECOND_TRY_MS = 1000;

/** Python is running, but raised an exception on this request. */
export class PythonError extends Error {}

/** A worker that the page's head has already started. All that it can say unasked is that it failed. */
export interface HeadStart {
  worker: Worker;
  hasFailed?: boolean;
}

interface Caller {
  request: string;
  resolve: (answer: string) => void;
  reject: (failure: Error) => void;
  onPrint?: (text: string) => void;
}

export class Python {
  private worker: Worker | null = null;
  private readonly callers = new Map<number, Caller>();
  private nextId = 0;
  private isPaused = false;
  private isSecondTry = false;
  private patience = 0;
  /** It has answered at least once since it was last started. */
  isStarted = false;
  /** Told when the worker is gone, with whatever a reader's code had made in it. */
  readonly onEnd = new Set<(why: Cause) => void>();
  /** Told when an answer is overdue, and whenever none is. */
  onOverdue?: (isOverdue: boolean) => void;

  constructor(
    private readonly workerUrl: URL,
    private readonly pyodideUrl: URL,
    private headStart?: HeadStart,
  ) {}

  ask(request: string, onPrint?: Caller["onPrint"]): Promise<string> {
    return new Promise((resolve, reject) => {
      const id = this.nextId++;
      this.callers.set(id, { request, resolve, reject, onPrint });
      this.post(id, request);
    });
  }

  get isBusy(): boolean {
    return this.callers.size > 0;
  }

  stop(): void {
    this.fail(new Failure("stopped"));
  }

  /** Let the worker go, with its memory. Whatever it has not answered waits for `resume`. */
  pause(): void {
    this.isPaused = true;
    this.end();
  }

  resume(): void {
    if (!this.isPaused) return;
    this.isPaused = false;
    for (const [id, { request }] of this.callers) this.post(id, request);
  }

  private post(id: number, request: string): void {
    if (this.isPaused) return;
    this.worker ??= this.start();
    this.worker.postMessage({ id, request } satisfies Order);
    if (!this.patience) this.wait();
  }

  private start(): Worker {
    if (this.headStart?.hasFailed) this.end();
    const early = this.headStart?.worker;
    this.headStart = undefined;
    const worker = early ?? new Worker(this.workerUrl, { type: "module", name: SIGNATURE });
    worker.onmessage = ({ data }) => this.hear(data);
    worker.onerror = ({ message }) =>
      this.fail(new Failure(this.isStarted ? "ended" : "download", message));
    worker.postMessage({ lock: `hqwidgets-worker-${Math.random()}` } satisfies Order);
    if (!early) worker.postMessage({ pyodideUrl: this.pyodideUrl.href } satisfies Order);
    return worker;
  }

  /** No event tells of a worker's end, but the lock that it held comes free. */
  private watch(lock: string): void {
    const { worker } = this;
    const ended = () => worker === this.worker && this.fail(new Failure("ended"));
    navigator.locks.request(lock, ended).catch(console.warn);
  }

  private wait(): void {
    clearTimeout(this.patience);
    this.onOverdue?.(false);
    const isAwaited = this.worker && this.isBusy;
    this.patience = isAwaited ? setTimeout(() => this.onOverdue?.(true), PATIENCE_MS) : 0;
  }

  private hear(reply: Reply): void {
    if ("holds" in reply) this.watch(reply.holds);
    else if ("fatal" in reply) this.fail(new Failure(reply.why, reply.fatal));
    else if ("printed" in reply) this.callers.get(reply.id)?.onPrint?.(reply.printed);
    else {
      const caller = this.callers.get(reply.id);
      this.callers.delete(reply.id);
      this.wait();
      if ("answer" in reply) caller?.resolve(reply.answer);
      else caller?.reject(new PythonError(reply.raised));
    }
    if ("id" in reply) {
      this.isStarted = true;
      this.isSecondTry = false;
    }
  }

  private end(): void {
    const worker = this.worker ?? this.headStart?.worker;
    if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
    this.worker = null;
    this.headStart = undefined;
    this.isStarted = false;
    this.wait();
  }

  private fail(failure: Failure): void {
    if (failure.why === "ended" && !this.isStarted && !this.isSecondTry) {
      console.warn(failure);
      this.isSecondTry = true;
      this.pause();
      setTimeout(() => this.resume(), SECOND_TRY_MS);
      return;
    }
    this.end();
    for (const caller of this.callers.values()) caller.reject(failure);
    this.callers.clear();
    for (const listener of this.onEnd) listener(failure.why);
  }
}
