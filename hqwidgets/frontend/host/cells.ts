// Opens an example's code for editing. The editor is fetched only then.
import type { Python } from "./python";
import type { Store } from "./store";

export function wireCells(python: Python, store: Store): void {
  document.querySelectorAll<HTMLButtonElement>(".edit-code").forEach((button, place) => {
    button.addEventListener("click", async () => {
      button.disabled = true;
      try {
        const { openEditor } = await import("./editor.js");
        openEditor(button, String(place), python, store);
      } finally {
        button.disabled = false;
      }
    });
  });
}
