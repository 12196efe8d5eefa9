// Opens an example's code for editing, and marks what was edited. The editor is fetched only then.
import { type Draft, draftsOf, strays } from "../editor/drafts";
import type { Cell, Words } from "../editor/main";
import { pageOf } from "./addresses";
import type { Python } from "./python";
import type { Store } from "./store";

const make = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text: string, className = "") =>
  Object.assign(document.createElement(tag), { textContent: text, className });

/** What `site/cells.py` writes. A cell's `setup` is what it needs from the cells before it. */
interface Chapter {
  code: Record<string, { setup: string; source: string }>;
  modules: Record<string, string>;
  words: Words;
  live: Record<"slow" | "stop" | "stopped" | "halted", string>;
}

export const chapter = (): Chapter =>
  JSON.parse(document.getElementById("hq-cells")?.textContent ?? "");

/** The code of the cell that holds an element, and a name for that cell. */
export function cellOf(inside: Element, { code }: Chapter) {
  const id = [...(inside.closest(".cell")?.classList ?? [])].find((name) => name in code) ?? "";
  return { cell: `${pageOf(location)}:${id}`, setup: "", source: "", ...code[id] };
}

export function wireCells(python: Python, store: Store): void {
  const data = document.getElementById("hq-cells");
  if (!data) return;
  const whole = chapter();
  const { words, modules } = whole;
  const page = pageOf(location);
  const folds = [...document.querySelectorAll(".example-code")];
  const sources = folds.map((fold) => fold.querySelector(".cell_input")?.textContent?.trim() ?? "");
  const drafts = draftsOf(page, sources);

  drafts.forEach((draft, place) => {
    const fold = folds[place] as Element;
    const button = fold.querySelector(".edit-code") as HTMLButtonElement;
    const badge = make("span", words.edited, "edited");
    const mark = (isEdited: boolean) =>
      isEdited ? fold.querySelector("summary")?.append(badge) : badge.remove();
    const { cell: name, setup, source } = cellOf(fold, whole);
    const original = `${setup}\n\n${source}\n`.trimStart();
    const cell: Cell = { name, original, modules, draft, words, mark };
    if (draft.read() !== null) {
      mark(true);
      button.textContent = words["open-edited"];
    }
    button.addEventListener("click", async () => {
      button.disabled = true;
      const editor = await import("./editor.js").catch(notices.missing);
      button.disabled = false;
      editor?.openEditor(button, cell, python, store);
    });
  });
  data.before(...strays(page, drafts).map((draft) => strayFold(draft, words)));
}

/** Code whose cell is gone waits at the end of the chapter, to be copied or discarded. */
function strayFold(draft: Draft, words: Words): HTMLElement {
  const fold = make("details", "", "stray-code");
  const discard = make("button", words.discard, "hq-button");
  discard.onclick = () => draft.keep(null) && fold.remove();
  fold.append(make("summary", words.stray), make("pre", draft.read() ?? ""), discard);
  return fold;
}
