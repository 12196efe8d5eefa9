// The static site's script. The workers and the store outlast the page that is on show.

import { wireCells } from "./cells";
import { Examples } from "./examples";
import { Helper } from "./helper";
import { keepOffline, takeNewEdition } from "./offline";
import { welcomeToHomeScreen, wirePage } from "./page";
import { wirePreviews } from "./previews";
import { type HeadStart, Python } from "./python";
import { wireSearch } from "./searching";
import { Store } from "./store";
import { wireTable } from "./table";
import { turnPages } from "./turning";

const pyodideUrl = new URL(document.documentElement.dataset.pyodide ?? "", document.baseURI);
const workerUrl = new URL("worker.js", import.meta.url);
const python = new Python(workerUrl, pyodideUrl, (window as { headStart?: HeadStart }).headStart);
const second = new Python(workerUrl, pyodideUrl);
const helper = new Helper(second);
const scratchpad = new Python(workerUrl, pyodideUrl);
const store = new Store(
  () => examples.catchUp(),
  () => notices.tell("erased"),
);
let examples: Examples;

turnPages(() => {
  wirePage();
  wireTable();
  wirePreviews();
  wireSearch();
  wireCells(scratchpad, store);
  const own = new Examples({ python, helper, store, wrote: (writer) => examples.catchUp(writer) });
  examples = own;
  void own.ready.then(keepOffline);
  return {
    rest: () => {
      own.rest();
      if (scratchpad.isBusy) scratchpad.stop(); // its Stop button is going out of reach
    },
    wake: () => {
      examples = own;
      wireTable();
      own.wake();
    },
    close: () => own.close(),
  };
});
notices.isHosted = true;
delete document.documentElement.dataset.undrawn;
addEventListener("hashchange", () => examples.followLink());
void takeNewEdition(() => examples.areUntouched);
void welcomeToHomeScreen(store);

function restart(): void {
  python.pause();
  python.resume();
}
python.onOverdue = (isOverdue) =>
  isOverdue ? notices.tell("overdue", { restart }) : notices.withdraw("overdue");
scratchpad.onEnd.add(async (why) => {
  if (why === "download" && (await notices.isOutdated())) notices.missing();
});

// A page that the browser keeps for Back would keep its Pythons too, at hundreds of megabytes each.
addEventListener("pagehide", () => {
  python.pause();
  second.pause();
  scratchpad.stop();
});
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  python.resume();
  second.resume();
  examples.catchUp();
});
