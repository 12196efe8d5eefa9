// The players' screen. It asks Python one thing only, to read the shelf, and it never writes:
// whatever the widget sends is dropped, and so is all of an answer but its view.
import { LocalModel } from "../LocalModel";
import type { Frame, Values, View } from "../protocol";
import { Database, type Records } from "./database";
import { explain, Failure } from "./failures";
import type { Example } from "./model";
import { signed } from "./names";
import { type Python, PythonError } from "./python";
import widgets from "./widgets.js";

class Watcher extends LocalModel {
  /** Not a `Store`, which holds a copy of every log and writes it back if it is erased. */
  private readonly database = new Database();
  private frame: Frame;
  private picture = "";
  /** What the last reading needed, to be fetched at one go next time. */
  private keys: string[] = [];
  private isReading = false;
  private isStale = false;

  constructor(
    private readonly built: Example,
    private readonly python: Python,
  ) {
    super();
    this.frame = { view: built.view, status: "loading", pageSuffix: ".html" };
  }

  get<Name extends keyof Values>(name: Name): Values[Name] {
    return { _frame: this.frame, _picture: this.picture }[name];
  }

  send(): void {}

  /** However many changes come during one reading, one more follows it. */
  readonly follow = async (): Promise<void> => {
    this.isStale = true;
    if (this.isReading) return;
    this.isReading = true;
    while (this.isStale) {
      this.isStale = false;
      const changes = await this.read().catch((reason) => this.failed(reason));
      this.frame = { ...this.frame, crashed: false, failure: undefined, ...changes };
      this.announce();
    }
    this.isReading = false;
  };

  private async read(): Promise<Partial<Frame>> {
    const view = await this.ask();
    const key = `picture/${view.picture}`;
    if (view.picture !== this.frame.view.picture)
      this.picture = (await this.fetch([key]))[key] ?? "";
    return { view, status: "ready" };
  }

  private async ask(): Promise<View> {
    const shelf = await this.fetch(this.keys);
    for (;;) {
      const request = JSON.stringify({ state: this.built.state, shelf });
      const { needs, view } = JSON.parse(await this.python.ask(request));
      this.keys = Object.keys(shelf).filter((key) => !key.includes("log/"));
      if (!needs) return view;
      Object.assign(shelf, await this.fetch(needs));
    }
  }

  private async fetch(keys: string[]): Promise<Records> {
    const found = await this.database.get(keys).catch((reason) => {
      throw new Failure("unreadable", reason);
    });
    return Object.fromEntries(keys.map((key) => [key, found[key] ?? null]));
  }

  private async failed(reason: unknown): Promise<Partial<Frame>> {
    console.error(reason);
    if (reason instanceof PythonError) return { status: "ready", crashed: true };
    const failure = await explain(reason, this.follow, this.follow);
    return { status: "error", failure: { ...failure, ways: failure.ways.slice(0, 1) } };
  }
}

/** It follows while hidden too, since a tab that is being cast may count as hidden. */
export function watch(python: Python): void {
  window.opener = null;
  const el = document.querySelector("[data-hq-widget]") as HTMLElement;
  const model = new Watcher(JSON.parse(el.querySelector("script")?.textContent ?? ""), python);
  widgets.render({ model, el });
  new BroadcastChannel(signed("hqwidgets")).onmessage = model.follow;
  // A tab that was frozen hears no broadcasts, and browsers spare one that holds a lock.
  document.addEventListener("visibilitychange", model.follow);
  void navigator.locks?.request("hq-players", { mode: "shared" }, () => new Promise(() => {}));
  addEventListener("storage", ({ key, newValue }) => {
    if (key === signed("hq-theme") && newValue) document.documentElement.dataset.theme = newValue;
  });
  void model.follow();
}
