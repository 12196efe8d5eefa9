// The static page's stand-in for a Jupyter model. It owns one widget's state.
import type { Frame, Message, Model, View } from "../protocol";
import { type Python, PythonError } from "./python";

/** What `panels/wire.py` writes. Only Python looks inside `state`. */
export interface Example {
  state: unknown;
  view: View;
}

export class PageModel implements Model {
  private state: unknown;
  private frame: Frame;
  private readonly listeners = new Set<(...args: never[]) => void>();
  /** Messages wait here, in order, until Python has answered them. `null` asks for the view. */
  private readonly queue: (Message | null)[] = [];
  private draining = false;

  constructor(
    { state, view }: Example,
    private readonly python: Python,
    private readonly retry: () => void,
  ) {
    this.state = state;
    this.frame = { view, status: "loading", pageSuffix: ".html" };
  }

  get(): Frame {
    return this.frame;
  }

  on(_event: string, listener: (...args: never[]) => void): void {
    this.listeners.add(listener);
  }

  off(_event?: string | null, listener?: ((...args: never[]) => void) | null): void {
    if (listener) this.listeners.delete(listener);
  }

  send(message: Message): void {
    const waiting = this.queue.length > 1 ? this.queue.at(-1) : null; // the first is under way
    const series = (each?: Message | null) => each && "supersedes" in each && each.supersedes;
    if (series(message) && series(message) === series(waiting)) this.queue.pop();
    if (!("retry" in message)) this.queue.push(message);
    if (this.frame.status === "error") this.retry();
    else void this.drain();
  }

  /** Reach Python, for the first time or after a failure, and send whatever has been waiting. */
  connect(): void {
    if (this.frame.status === "ready") return;
    this.show({ status: "loading" });
    if (this.queue.length === 0) this.queue.push(null);
    void this.drain();
  }

  private async drain(): Promise<void> {
    if (this.draining) return;
    this.draining = true;
    try {
      for (let message = this.queue[0]; message !== undefined; message = this.queue[0]) {
        await this.deliver(message);
        this.queue.shift();
      }
    } catch (failure) {
      console.error(failure);
      this.show({ status: "error" });
    } finally {
      this.draining = false;
    }
  }

  private async deliver(message: Message | null): Promise<void> {
    const answered = message?.id;
    try {
      const reply = await this.python.ask(JSON.stringify({ state: this.state, message }));
      const { state, view }: Example = JSON.parse(reply);
      this.state = state;
      this.show({ view, answered, status: "ready", crashed: false });
    } catch (failure) {
      if (!(failure instanceof PythonError)) throw failure;
      console.error(failure);
      this.show({ answered, status: "ready", crashed: true });
    }
  }

  private show(changes: Partial<Frame>): void {
    this.frame = { ...this.frame, ...changes };
    for (const listener of this.listeners) listener();
  }
}
