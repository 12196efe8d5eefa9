// Long work runs on a worker of its own, so that it never holds up a tap.
import { Failure } from "./failures";
import { type Python, PythonError } from "./python";

/** A worker that nobody has needed for this long is let go, with its memory. */
const IDLE_MS = 20_000;
/** Work that is no longer wanted gets this long to end by itself, which is quicker than a restart. */
const GRACE_MS = 500;

/** Told of the result, or of why there is none. */
type Done = (result: string | Error) => void;

export class Helper {
  private readonly wanted = new Map<object, { job: string; done: Done }>();
  private current: string | null = null;
  private timer = 0;

  constructor(private readonly python: Python) {}

  /** Ask for a slice, in place of whatever `asker` asked before. With no job, it asks for nothing. */
  ask(asker: object, job: string, done: Done): void {
    if (job === (this.wanted.get(asker)?.job ?? "")) return;
    this.wanted.delete(asker);
    if (job) this.wanted.set(asker, { job, done });
    if (this.current === null) void this.run();
    else if (!this.isWanted(this.current) && this.python.isStarted) this.stopAfter(GRACE_MS);
  }

  private isWanted(job: string): boolean {
    return [...this.wanted.values()].some((each) => each.job === job);
  }

  private stopAfter(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.python.stop(), delay);
  }

  private async run(): Promise<void> {
    for (const [asker, { job, done }] of this.wanted) {
      clearTimeout(this.timer);
      this.current = job;
      const result = await this.python
        .ask(JSON.stringify({ job }))
        .catch((failure: Error) => failure);
      if (result instanceof PythonError) console.error(result);
      if (this.wanted.get(asker)?.job !== job) continue;
      this.wanted.delete(asker);
      // It was stopped, and has been wanted again since.
      if (result instanceof Failure && result.why === "stopped")
        this.wanted.set(asker, { job, done });
      else done(result);
    }
    this.current = null;
    this.stopAfter(IDLE_MS);
  }
}
