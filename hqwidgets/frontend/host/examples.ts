// Mounts each example of a page on a model of its own.
import { carry, takeCarried } from "./carrying";
import { forgetLink, isLinked, linked, linkTo } from "./links";
import { liveOn } from "./live";
import { type Example, type Host, PageModel } from "./model";
import type { Python } from "./python";
import widgets from "./widgets.js";

export class Examples {
  private readonly elements = [...document.querySelectorAll<HTMLElement>("[data-hq-widget]")];
  private readonly models: PageModel[] = [];
  private readonly unmounts: (() => void)[] = [];

  constructor(shared: Omit<Host, "retry" | "link">, authors: Python) {
    for (const el of this.elements) {
      const built: Example = JSON.parse(el.querySelector("script")?.textContent ?? "");
      const model: PageModel = new PageModel(built, {
        ...shared,
        ...(el.dataset.hqLive && {
          python: liveOn(authors, el, built.view.lang, (wait) => model.tell(wait)),
        }),
        retry: () => this.connect(),
        link: (data) => linkTo(this.elements, el, data),
      });
      this.models.push(model);
      this.unmounts.push(widgets.render({ model, el }));
    }
    const { states = [], scratch = {} } = takeCarried() ?? {};
    Object.assign(shared.store.scratch, scratch);
    for (const [at, state] of states.entries()) if (state) this.models[at]?.goOnFrom(state);
    if (!states.some(Boolean)) this.followLink();
    document.querySelector("a.twin")?.addEventListener("click", () => {
      carry({ states: this.models.map((model) => model.carried), scratch: shared.store.scratch });
    });
    this.connect();
  }

  get ready(): Promise<unknown> {
    return Promise.all(this.models.map((model) => model.ready));
  }

  get areUntouched(): boolean {
    return this.models.every((model) => model.isUntouched);
  }

  followLink(): void {
    notices.withdraw("link-damaged");
    if (!isLinked()) return;
    const { example, data } = linked(this.elements);
    if (!example) notices.tell("link-damaged", { close: forgetLink });
    else this.models[this.elements.indexOf(example)]?.open(data);
    example?.scrollIntoView();
  }

  catchUp(writer?: PageModel): void {
    for (const model of this.models) if (model !== writer) void model.catchUp();
  }

  /** Whatever the reader has already asked for is still done, and saved. */
  rest(): void {
    for (const model of this.models) model.setOnShow(false);
  }

  wake(): void {
    for (const model of this.models) model.setOnShow(true);
    this.catchUp();
  }

  close(): void {
    for (const unmount of this.unmounts) unmount();
  }

  private connect(): void {
    for (const model of this.models) model.connect();
  }
}
