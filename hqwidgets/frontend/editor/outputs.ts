// What a cell has shown: text, charts, errors, and widgets that live on in the cell's worker.
import type { Message, Model, Values } from "../protocol";
import widgets from "./widgets.js";

type Output = Partial<Record<"text" | "error" | "html" | "widget", string>>;

interface Drawn {
  el: HTMLElement;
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

export class Outputs {
  readonly root = element("div", "cell-outputs");
  private values: Shown["widgets"] = {};
  private readonly drawn = new Map<string, Drawn>();
  private readonly printed = element("pre", "");
  private readonly answered = new Map<string, string | undefined>();
  private readonly listeners = new Set<(...args: never[]) => void>();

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
    for (const listener of this.listeners) listener();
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
    const unmount = widget ? widgets.render({ model: this.model(widget), el }) : undefined;
    this.drawn.set(key, { el, unmount });
    return el;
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
