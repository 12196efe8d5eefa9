// The static page's stand-in for a Jupyter model. It owns one widget's state.
import { LocalModel } from "../LocalModel";
import type { Download, Explanation, Frame, Message, Values, View } from "../protocol";
import { explain } from "./failures";
import type { Helper } from "./helper";
import { forgetLink } from "./links";
import { recall, remember } from "./page";
import { type Python, PythonError } from "./python";
import type { Records, Store } from "./store";

/** What `runtime/wire.py` writes. Only Python looks inside `state`. */
export interface Example {
  state: unknown;
  view: View;
}

interface Answer extends Example {
  writes: Records;
  download: Download | null;
  link: string | null;
}

export interface Host {
  python: Pick<Python, "ask">;
  helper: Helper;
  store: Store;
  retry: () => void;
  wrote: (writer: PageModel) => void;
  link: (data: string) => string;
}

/** Whatever was waiting is given up, since sending it again would end the same way. */
export class Abandoned extends Error {
  constructor(
    text: string,
    readonly status: Frame["status"] = "ready",
  ) {
    super(text);
  }
}

/** Entries and pictures are written only along with a fight, so the fight's record guards them. */
const isWatched = (key: string) => !/^(~|log\/|picture\/|set-aside\/)/.test(key);

const READY = { status: "ready", veiled: false, failure: undefined } as const;
const UNCHANGED = { writes: {}, download: null, link: null };

export class PageModel extends LocalModel {
  isUntouched = true;
  readonly ready: Promise<void>;
  private becameReady = () => {};
  private state: unknown;
  private frame: Frame;
  /** Messages wait here, in order, until Python has answered them. `null` asks it to read the shelf. */
  private readonly queue: (Message | null)[] = [];
  private draining = false;
  private isOnShow = true;
  private picture = "";
  /** The records that the state was made from. A write is refused if another tab has changed them. */
  private seen: Records = {};

  constructor(
    private readonly built: Example,
    private readonly host: Host,
  ) {
    super();
    this.state = built.state;
    const veiled = recall(this.hasSaved) !== null;
    this.frame = { view: built.view, status: "loading", veiled, pageSuffix: ".html" };
    this.ready = new Promise((resolve) => {
      this.becameReady = resolve;
    });
  }

  private get hasSaved(): string {
    return `hq-saved-${this.built.view.widget}`;
  }

  /** Who is looking belongs to the tab, and outlasts a reload. Only an encounter has two views. */
  private get audience(): string {
    return `hq-players-${this.built.view.widget}`;
  }

  private get wasForPlayers(): boolean {
    return this.isEncounter && recall(this.audience, "sessionStorage") === "true";
  }

  private get isEncounter(): boolean {
    return this.built.view.widget.endsWith("Encounter");
  }

  get<Name extends keyof Values>(name: Name): Values[Name] {
    return { _frame: this.frame, _picture: this.picture }[name];
  }

  send(message: Message): void {
    if ("work" in message) return; // `show` has already handed it to the helper
    this.isUntouched = false;
    const waiting = this.queue.length > 1 ? this.queue.at(-1) : null; // the first is under way
    const series = (each?: Message | null) => each && "supersedes" in each && each.supersedes;
    if (series(message) && series(message) === series(waiting)) this.queue.pop();
    this.queue.push(message);
    if (this.frame.status === "error") this.host.retry();
    else void this.drain();
  }

  /** Show the example in a link, in place of this one. */
  open(data: string): void {
    this.queue.push({ link: data });
    this.show({ veiled: true });
    if (this.frame.status === "ready") void this.drain();
  }

  /** What the other edition needs to go on from here, or `null` if there is no need. */
  get carried(): unknown {
    return this.isUntouched ? null : this.state;
  }

  /** Go on from the state that the same example had in the other language. */
  goOnFrom(state: unknown): void {
    this.state = state;
    this.isUntouched = false;
    this.queue.push({ lang: this.built.view.lang });
    this.show({ veiled: true });
  }

  /** Reach Python, for the first time or after a failure, and send whatever has been waiting. */
  connect(): void {
    if (this.frame.status === "ready") return;
    if (this.frame.status === "error") this.show({ status: "loading", failure: undefined });
    if (this.queue.length === 0) this.queue.push(this.wasForPlayers ? { players: true } : null);
    void this.drain();
  }

  /** Long work waits while another page is on show. */
  setOnShow(isOnShow: boolean): void {
    this.isOnShow = isOnShow;
    this.show({});
  }

  /** Read the shelf again, if something that this widget depends on has changed. */
  async catchUp(): Promise<void> {
    if (document.hidden || this.frame.status !== "ready") return;
    // If it cannot be read now, the reader's next step finds that out.
    const now = await this.host.store.read(Object.keys(this.seen)).catch(() => this.seen);
    if (Object.entries(now).every(([key, text]) => this.seen[key] === text)) return;
    this.queue.push(null);
    await this.drain();
  }

  /** Say something, with its buttons, until the next answer. */
  tell(failure: Explanation): void {
    this.show({ failure });
  }

  private async drain(): Promise<void> {
    if (this.draining) return;
    this.draining = true;
    try {
      for (let message = this.queue[0]; message !== undefined; message = this.queue[0]) {
        await this.deliver(message);
        this.queue.shift();
      }
      this.becameReady();
    } catch (failure) {
      if (failure instanceof Abandoned) this.giveUp(failure);
      else await this.fail(failure);
    } finally {
      this.draining = false;
    }
  }

  private giveUp({ message: text, status }: Abandoned): void {
    const dropped = this.queue.splice(0).filter(Boolean);
    const answered = dropped.findLast((each) => each?.id)?.id ?? this.frame.answered;
    const isTold = dropped.length > 0 || status === "error";
    const failure = isTold ? { text, ways: [] } : undefined;
    this.show({ ...READY, status, answered, failure, download: null });
    this.becameReady();
  }

  private async fail(reason: unknown): Promise<void> {
    console.error(reason);
    const { store, retry } = this.host;
    const doWithout = () => {
      store.doWithout();
      retry();
    };
    this.show({ status: "error", failure: await explain(reason, retry, doWithout) });
  }

  private async deliver(message: Message | null): Promise<void> {
    const answered = message?.id ?? this.frame.answered;
    const call = message && "call" in message ? message.call : "";
    if (call === "$reset" || call === "$adopt") forgetLink();
    const afterReset = this.frame.view.isOpen ? { call: "$tool", args: {} } : null;
    if (call === "$reset") {
      this.state = this.built.state;
      this.frame = { ...this.frame, view: this.built.view };
      this.picture = "";
      await this.forgetTrials();
    }
    try {
      const changes = await this.settle(call === "$reset" ? afterReset : message);
      this.show({ answered, ...changes, ...READY, crashed: false });
    } catch (failure) {
      if (!(failure instanceof PythonError)) throw failure;
      console.error(failure);
      this.show({ answered, download: null, ...READY, crashed: true });
    }
  }

  /** What the reader has tried in an example outlasts a reload, but not a reset. */
  private async forgetTrials(): Promise<void> {
    const keys = Object.keys(this.seen).filter((key) => key.startsWith("trial/") && this.seen[key]);
    const gone = Object.fromEntries(keys.map((key) => [key, null]));
    if (keys.length > 0) await this.host.store.write(gone, {});
    Object.assign(this.seen, gone);
  }

  /** Have Python answer, and save what it wrote. Only then does its answer become the state. */
  private async settle(message: Message | null): Promise<Partial<Frame>> {
    const { store } = this.host;
    const [{ state, view, writes, download, link }, read] = await this.ask(message);
    const basis = message ? { ...read, ...this.seen } : read;
    const wrote = Object.keys(writes).filter(isWatched);
    const expected = Object.fromEntries(Object.entries(basis).filter(([key]) => isWatched(key)));
    // Nothing may fail after the write, or trying again would take the step twice.
    const picture =
      view.picture === this.frame.view.picture ? this.picture : await this.pictureOf(view, writes);
    const outcome = Object.keys(writes).length > 0 && (await store.write(writes, expected));
    if (outcome === "conflict") {
      // Whatever else is waiting was meant for the old state too.
      const answered = this.queue.splice(1).findLast(Boolean)?.id ?? message?.id;
      return { ...(await this.settle(null)), answered, trouble: "conflict" };
    }
    this.picture = picture;
    this.state = state;
    this.seen = {
      ...expected,
      ...Object.fromEntries(wrote.map((key) => [key, writes[key] ?? null])),
    };
    const isKept = Object.keys(this.seen).some((key) => key.startsWith("fight/") && this.seen[key]);
    if (isKept && this.isEncounter) remember(this.hasSaved, "");
    if (this.isEncounter) remember(this.audience, String(view.players), "sessionStorage");
    if (wrote.length > 0) this.host.wrote(this);

    const isBehind = store.hasUnsaved && (outcome || this.frame.trouble === "unsaved");
    const trouble = isBehind ? "unsaved" : message ? undefined : this.frame.trouble;
    // Work that goes on unasked must not take away a link that the reader is copying.
    if (message && "work" in message) return { view, download, trouble };
    return { view, download, link: link && this.host.link(link), trouble };
  }

  private async pictureOf({ picture }: View, writes: Records): Promise<string> {
    const keys = [`picture/${picture}`, `~picture/${picture}`];
    const found = { ...(await this.host.store.read(keys)), ...writes };
    return keys.map((key) => found[key]).find(Boolean) ?? "";
  }

  private async ask(message: Message | null): Promise<[Answer, Records]> {
    const { python, store } = this.host;
    const shelf = message ? {} : await store.read(["rules", ...Object.keys(this.seen)]);
    for (;;) {
      const reply = JSON.parse(
        await python.ask(JSON.stringify({ state: this.state, message, shelf })),
      );
      if (reply.same) return [{ ...UNCHANGED, state: this.state, view: this.frame.view }, shelf];
      if (!reply.needs) return [reply, shelf];
      Object.assign(shelf, await store.read(reply.needs));
    }
  }

  private show(changes: Partial<Frame>): void {
    this.frame = { ...this.frame, ...changes };
    this.announce();
    const isLive = this.frame.status === "ready" && !this.frame.crashed && this.isOnShow;
    const work = isLive ? this.frame.view.job : "";
    this.host.helper.ask(this, work, (result) => {
      if (result instanceof PythonError) return this.show({ crashed: true });
      if (result instanceof Error) return void this.fail(result);
      this.queue.push({ work, result });
      void this.drain();
    });
  }
}
