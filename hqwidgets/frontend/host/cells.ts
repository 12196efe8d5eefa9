// Opens an example's code for editing. The editor is fetched only then.
import { pageOf } from "./addresses";
import type { Python } from "./python";
import type { Store } from "./store";

export function wireCells(python: Python, store: Store): void {
  const path = pageOf(location);
  document.querySelectorAll<HTMLButtonElement>(".edit-code").forEach((button, place) => {
    button.addEventListener("click", async () => {
      button.disabled = true;
      const editor = await import("./editor.js").catch(notices.missing);
      button.disabled = false;
      editor?.openEditor(button, `${path}:${place}`, python, store);
    });
  });
}
