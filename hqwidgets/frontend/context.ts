import { createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import type { Request, Strings } from "./protocol";

interface Surroundings {
  send: (request: Request) => void;
  /** Something was sent that Python has yet to answer. */
  waiting: boolean;
  /** What was last sent came from one of the panel's buttons, which is how dice are rolled. */
  pressed: boolean;
  strings: Strings;
  pageSuffix: string;
  chapters: string[];
  /** The address of the map's background, or "". */
  picture: string;
}

export const Context = createContext<Surroundings | null>(null);

export function useWidget(): Surroundings {
  const surroundings = useContext(Context);
  if (!surroundings) throw new Error("A block was drawn outside a widget");
  return surroundings;
}

/** The reader's own input, shown in place of `value` while Python answers or `held()` is true. */
export function useDraft<T>(value: T, held = () => false): [T, (draft: T | undefined) => void] {
  const { waiting } = useWidget();
  const draft = useRef<T | undefined>(undefined);
  const [, repaint] = useState(0);
  if (!waiting && !held()) draft.current = undefined;
  const setDraft = (next: T | undefined) => {
    draft.current = next;
    repaint((count) => count + 1);
  };
  return [draft.current ?? value, setDraft];
}

/** Whether the focus is in `element`. The document cannot tell inside a shadow root, as marimo's is. */
export function holdsFocus(element: Element | null): boolean {
  const tree = element?.getRootNode() as Partial<DocumentOrShadowRoot> | undefined;
  return element?.contains(tree?.activeElement ?? null) ?? false;
}

/** An id that is unique on the page. Preact's own repeat from one widget to the next. */
export function useUniqueId(): string {
  return useState(() => `hq-${Math.random().toString(36).slice(2)}`)[0];
}
