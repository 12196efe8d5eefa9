// The static site's script: a page is either part of the book or the players' screen.
import { openBook } from "./book";
import { type HeadStart, Python } from "./python";
import { watch } from "./watching";

const pyodideUrl = new URL(document.documentElement.dataset.pyodide ?? "", document.baseURI);
const workerUrl = new URL("worker.js", import.meta.url);
const python = new Python(workerUrl, pyodideUrl, (window as { headStart?: HeadStart }).headStart);

if ("players" in document.body.dataset) watch(python);
else openBook(python, () => new Python(workerUrl, pyodideUrl));
notices.isHosted = true;

function restart(): void {
  python.pause();
  python.resume();
}
python.onOverdue = (isOverdue) =>
  isOverdue ? notices.tell("overdue", { restart }) : notices.withdraw("overdue");
