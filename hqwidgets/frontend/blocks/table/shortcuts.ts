// A key presses the button that Python gave it to, and the space bar presses the main one.
import { useEffect } from "preact/hooks";

const TYPED_IN = "input:not([type=checkbox], [type=radio]), select, textarea, dialog";

/** On a page that the table fills, keys count before anything in it has had the focus. */
export function useShortcuts(root: HTMLElement, fillsPage: boolean): void {
  useEffect(() => {
    let isTabbing = false;
    const done = new AbortController();
    const onInput = (event: Event) => {
      if (event instanceof KeyboardEvent) isTabbing ||= event.key === "Tab";
      else isTabbing = false;
    };
    const onKeyDown = (event: KeyboardEvent) => {
      const [target, key] = [event.target as Element, event.key.toLowerCase()];
      const isOurs = root.contains(target) || target === document.body;
      const isChord = event.altKey || ((event.ctrlKey || event.metaKey) && !"zy".includes(key));
      if (!isOurs || isChord || event.defaultPrevented || target.closest(TYPED_IN)) return;
      // The space bar still presses a control that was reached by keyboard.
      if (key === " " && isTabbing && target.matches("button, input, summary")) return;
      const wanted = event.shiftKey && key === "z" ? "y" : key;
      const selector = key === " " ? "[data-hq-primary]" : `[data-key="${CSS.escape(wanted)}"]`;
      const button = root.querySelector<HTMLElement>(selector);
      if (!button?.isConnected || getComputedStyle(button).visibility === "hidden") return;
      event.preventDefault();
      if (!event.repeat) button.click();
    };
    for (const name of ["pointerdown", "keydown"])
      addEventListener(name, onInput, { capture: true, signal: done.signal });
    // Heard from outside a shadow root, a key would not say where it was pressed.
    const scope = fillsPage ? document.documentElement : root;
    scope.addEventListener("keydown", onKeyDown, { signal: done.signal });
    return () => done.abort();
  }, [root, fillsPage]);
}
