// What a cell has shown: text, charts, errors, and widgets that live on in the cell's worker.
import { LocalModel } from "../LocalModel";
import type { Message, Values } from "../protocol";
import widgets from "./widgets.js";

type Output = Partial<Record<"text" | "error" | "html" | "widget", string>>;

interface Drawn {
  el: HTMLElement;
  model?: CellModel;
  unmount?: () => void;
}

/** What `scratchpad/cells.py` answers: all that the cell has on show. */
export interface Shown {
  outputs: Output[];
  widgets: Record<string, Values>;
}

export function element(tag: string, className: string, textContent = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { className, textContent });
}

class CellModel extends LocalModel {
  private answered?: string;

  constructor(
    private readonly values: () => Values,
    private readonly deliver: (message: Message) => Promise<void>,
  ) {
    super();
  }

  get<Name extends keyof Values>(name: Name): Values[Name] {
    const { _frame, _picture } = this.values();
    return { _frame: { ..._frame, answered: this.answered, pageSuffix: ".html" }, _picture }[name];
  }

  async send(message: Message): Promise<void> {
    await this.deliver(message);
    this.answered = message.id ?? this.answered;
    if (this.values()) this.announce(); // the answer may have taken the widget away
  }
}

export class Outputs {
  readonly root = element("div", "cell-outputs");
  private values: Shown["widgets"] = {};
  private readonly drawn = new Map<string, Drawn>();
  private readonly printed = element("pre", "");

  constructor(private readonly send: (widget: string, message: Message) => Promise<void>) {}

  /** Text from code that is still running, and may have to be stopped. */
  print(text: string): void {
    this.printed.append(text);
    if (!this.printed.isConnected) this.root.append(this.printed);
  }

  /** Whatever was already on show stays in place, and so keeps the focus. */
  show({ outputs, widgets: values }: Shown): void {
    this.printed.remove();
    this.printed.replaceChildren();
    const wanted = new Map<string, Output>();
    for (const output of outputs) {
      let key = JSON.stringify(output);
      while (wanted.has(key)) key += "+";
      wanted.set(key, output);
    }
    this.drop((key) => !wanted.has(key));
    this.values = values;
    for (const { model } of this.drawn.values()) model?.announce();
    [...wanted].forEach(([key, output], place) => {
      const el = this.drawn.get(key)?.el ?? this.draw(key, output);
      const there = this.root.children[place] ?? null;
      if (el !== there) this.root.insertBefore(el, there);
    });
  }

  /** Says whether there were any. */
  dropWidgets(): boolean {
    return this.drop((_, { unmount }) => Boolean(unmount));
  }

  private drop(isUnwanted: (key: string, drawn: Drawn) => boolean): boolean {
    const unwanted = [...this.drawn].filter(([key, drawn]) => isUnwanted(key, drawn));
    for (const [key, { el, unmount }] of unwanted) {
      unmount?.();
      el.remove();
      this.drawn.delete(key);
    }
    return unwanted.length > 0;
  }

  private draw(key: string, { text, error, html, widget }: Output): HTMLElement {
    const el = element((text ?? error) ? "pre" : "div", error ? "cell-error" : "", text ?? error);
    if (error) el.setAttribute("role", "alert");
    if (html) el.innerHTML = html; // from the reader's own code, which has only just been run
    const model = widget
      ? new CellModel(() => this.values[widget] as Values, this.send.bind(this, widget))
      : undefined;
    this.drawn.set(key, { el, model, unmount: model && widgets.render({ model, el }) });
    return el;
  }
}
