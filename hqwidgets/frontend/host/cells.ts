// Opens an example's code for editing. The editor is fetched only then.
import type { Python } from "./python";
import type { Store } from "./store";

export function wireCells(python: Python, store: Store): void {
  const path = location.pathname;
  document.querySelectorAll<HTMLButtonElement>(".edit-code").forEach((button, place) => {
    button.addEventListener("click", async () => {
      button.disabled = true;
      try {
        const { openEditor } = await import("./editor.js");
        openEditor(button, `${path}:${place}`, python, store);
      } finally {
        button.disabled = false;
      }
    });
  });
}
