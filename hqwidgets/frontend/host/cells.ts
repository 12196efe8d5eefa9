// Opens an example's code for editing, and marks what was edited. The editor is fetched only then.
import { type Draft, draftsOf, strays } from "../editor/drafts";
import type { Cell, Words } from "../editor/main";
import { pageOf } from "./addresses";
import type { Python } from "./python";
import type { Store } from "./store";

const make = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text: string, className = "") =>
  Object.assign(document.createElement(tag), { textContent: text, className });

export function wireCells(python: Python, store: Store): void {
  const data = document.getElementById("hq-cells");
  if (!data) return;
  const { setup, words }: { setup: string; words: Words } = JSON.parse(data.textContent ?? "");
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
    const original = `${setup}\n\n${sources[place]}\n`;
    const cell: Cell = { name: `${page}:${place}`, original, draft, words, mark };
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
