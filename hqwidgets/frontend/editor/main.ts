// An example's code, opened for editing. It runs when the reader presses Run, and at no other time.
import type { Python } from "../host/python";
import type { Store } from "../host/store";
import { codeBox } from "./code";
import type { Draft } from "./drafts";
import { element, Outputs } from "./outputs";

type Status = "starting" | "running" | "stopped" | "no-python" | "ended" | "no-output" | "not-kept";
type Label = "editor" | "run" | "stop" | "restore" | "undo-restore" | "discard";
export type Words = Record<Status | Label | "edited" | "open-edited" | "stray", string>;

export interface Cell {
  name: string;
  original: string;
  /** The sources of the author's modules, by name. */
  modules: Record<string, string>;
  draft: Draft;
  words: Words;
  /** Shows whether it is edited, even while it is folded. */
  mark(isEdited: boolean): void;
}

const SHARED = ["rules", "roster/hq2", "roster/postquimeria"];

export function openEditor(opener: HTMLElement, cell: Cell, python: Python, store: Store): void {
  const { original, modules, draft, words } = cell;
  const example = opener.parentElement as HTMLElement;
  const listing = example.querySelector(".cell_input") as HTMLElement;
  const run = element("button", "hq-button", words.run);
  const stop = element("button", "hq-button", words.stop);
  const restore = element("button", "hq-button", words.restore);
  const status = element("span", "");
  status.setAttribute("role", "status");
  run.dataset.primary = "";
  let busy = 0;

  const show = (said?: Status) => {
    status.textContent = said ? words[said] : "";
    stop.setAttribute("aria-disabled", String(!busy));
    example.toggleAttribute("data-has-outputs", outputs.root.hasChildNodes());
  };
  const ask = async (request: object, doing?: Status) => {
    busy += 1;
    show(doing);
    const asked = JSON.stringify({
      cell: cell.name,
      lang: document.documentElement.lang,
      ...request,
    });
    const hear = (text: string) => (text ? outputs.print(text) : doing && show("running"));
    const answer = await python.ask(asked, hear).catch(() => null);
    if (!busy) return; // the worker has ended, and that has been said
    busy -= 1;
    if (answer === null) return show("no-python");
    outputs.show(JSON.parse(answer));
    show(outputs.root.hasChildNodes() ? undefined : "no-output");
  };
  const outputs = new Outputs((widget, message) => ask({ widget, message }));
  // The cells share a worker, so stopping one ends the widgets of them all.
  python.onEnd.add((why) => {
    if (!outputs.dropWidgets() && !busy) return;
    busy = 0;
    show(why === "stopped" || why === "ended" ? why : "no-python");
  });

  const doWithout = () => {
    store.doWithout();
    void start();
  };
  const start = async (): Promise<void> => {
    const shelf = await store
      .read(SHARED)
      .catch(() => notices.tell("unreadable", { retry: start, "do-without": doWithout }));
    if (busy || !shelf) return;
    outputs.show({ outputs: [], widgets: {} });
    const code = box.state.doc.toString();
    await ask({ code, modules, shelf }, python.isStarted ? "running" : "starting");
  };
  let beforeRestore: string | undefined;
  const showEdited = () => {
    const isEdited = box.state.doc.toString() !== original;
    if (isEdited) beforeRestore = undefined;
    const canUndo = beforeRestore !== undefined;
    cell.mark(isEdited);
    restore.textContent = words[canUndo ? "undo-restore" : "restore"];
    restore.setAttribute("aria-disabled", String(!isEdited && !canUndo));
  };
  const edited = () => {
    const code = box.state.doc.toString();
    if (!draft.keep(code === original ? null : code)) show("not-kept");
    showEdited();
  };
  const box = codeBox(draft.read() ?? original, words.editor, start, edited);
  run.onclick = start;
  stop.onclick = () => busy && python.stop();
  restore.onclick = () => {
    const code = box.state.doc.toString();
    const insert = beforeRestore ?? original;
    if (insert === code) return;
    beforeRestore = code;
    box.dispatch({ changes: { from: 0, to: code.length, insert } });
  };

  const controls = element("div", "cell-controls");
  controls.append(run, stop, restore, status);
  listing.replaceWith(box.dom);
  opener.replaceWith(controls, outputs.root);
  showEdited();
  show();
  box.focus();
}
