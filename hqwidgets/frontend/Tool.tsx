// A whole tool or a drawer, over the page. On the site it is an entry in the history, so Back closes it.
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { holdsFocus, useUniqueId } from "./context";

interface Props {
  isDrawer?: boolean;
  isOpen: boolean;
  setOpen: (open: boolean) => void;
  /** A notebook's history is its host's own. */
  usesHistory: boolean;
  title: string;
  closeLabel: string;
  children: ComponentChildren;
}

export function Tool(props: Props) {
  const { isDrawer, isOpen, setOpen, usesHistory, title, closeLabel, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useUniqueId();
  const isCurrent = () => usesHistory && history.state?.hqTool === id;

  useLayoutEffect(() => {
    if (!isOpen) return dialog.current?.close();
    if (dialog.current?.isConnected) dialog.current.showModal();
    if (usesHistory && !isCurrent()) history.pushState({ hqTool: id }, "");
  }, [isOpen]);
  useLayoutEffect(() => {
    // One drawer has given way to another.
    if (!isDrawer || !dialog.current?.open) return;
    dialog.current.scrollTop = 0;
    if (!holdsFocus(dialog.current)) dialog.current.focus();
  }, [title]);
  useEffect(() => {
    // The page that Back returns to may take a moment to be on show again.
    const follow = () => requestAnimationFrame(() => isCurrent() !== isOpen && setOpen(!isOpen));
    if (usesHistory) addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  });

  const close = () => (isCurrent() ? history.back() : setOpen(false));
  const onClick = ({ target }: Event) => {
    if (target === dialog.current) close();
    else if ((target as Element).closest("a[href]:not([download])")) setOpen(false);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog, and links take Enter
    <dialog
      ref={dialog}
      class="hq-tool"
      data-drawer={isDrawer}
      tabIndex={-1}
      aria-label={title}
      onClick={onClick}
      onClose={() => isOpen && close()}
    >
      {isOpen && (
        <div class="hq" key={isDrawer && title}>
          <header>
            <p class="hq-caption">{title}</p>
            <button type="button" class="hq-button" onClick={close}>
              {closeLabel}
            </button>
          </header>
          {children}
        </div>
      )}
    </dialog>
  );
}
