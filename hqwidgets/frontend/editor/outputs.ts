// What a cell has shown: text, charts, errors, and widgets that live on in the cell's worker.
import type { Message, Model, Values } from "../protocol";
import widgets from "./widgets.js";

/** What `scratchpad/cells.py` answers. */
export interface Shown {
  outputs: { text?: string; error?: string; html?: string; widget?: string }[];
  widgets: Record<string, Values>;
}

export function element(tag: string, className: string, textContent = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { className, textContent });
}

export class Outputs {
  readonly root = element("div", "cell-outputs");
  private values: Shown["widgets"] = {};
  private readonly answered = new Map<string, string | undefined>();
  private readonly listeners = new Set<(...args: never[]) => void>();
  private readonly unmounts: (() => void)[] = [];

  constructor(private readonly send: (widget: string, message: Message) => Promise<void>) {}

  clear(): void {
    for (const unmount of this.unmounts.splice(0)) unmount();
    this.root.replaceChildren();
  }

  add({ outputs, widgets: values }: Shown): void {
    this.values = values;
    for (const listener of this.listeners) listener();
    for (const { text, error, html, widget } of outputs) {
      const el = element(html || widget ? "div" : "pre", error ? "cell-error" : "", text ?? error);
      if (error) el.role = "alert";
      if (html) el.innerHTML = html; // from the reader's own code, which has only just been run
      this.root.append(el);
      if (widget) this.unmounts.push(widgets.render({ model: this.model(widget), el }));
    }
  }

  private model(widget: string): Model {
    const values = (): Values => {
      const { _frame, _picture } = this.values[widget] as Values;
      const frame = { ..._frame, answered: this.answered.get(widget), pageSuffix: ".html" };
      return { _frame: frame, _picture };
    };
    const send = async (message: Message) => {
      await this.send(widget, message);
      this.answered.set(widget, message.id ?? this.answered.get(widget));
      for (const listener of this.listeners) listener();
    };
    return {
      get: (name) => values()[name],
      on: (_: string, listener: (...args: never[]) => void) => void this.listeners.add(listener),
      off: (_, listener) => void (listener && this.listeners.delete(listener)),
      send: (message) => void send(message),
    };
  }
}
