// The book's pages. The workers and the store outlast the page that is on show.

import { wireCells } from "./cells";
import { Examples } from "./examples";
import { Helper } from "./helper";
import { keepOffline, takeNewEdition } from "./offline";
import { welcomeToHomeScreen, wirePage } from "./page";
import { wirePreviews } from "./previews";
import type { Python } from "./python";
import { wireSearch } from "./searching";
import { Store } from "./store";
import { wireTable } from "./table";
import { turnPages } from "./turning";

export function openBook(python: Python, another: () => Python): void {
  const second = another();
  const helper = new Helper(second);
  const scratchpad = another();
  const authors = another();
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
    const own = new Examples(
      { python, helper, store, wrote: (writer) => examples.catchUp(writer) },
      authors,
    );
    examples = own;
    void own.ready.then(keepOffline);
    return {
      rest: () => {
        own.rest();
        // Their Stop buttons are going out of reach.
        for (const each of [scratchpad, authors]) if (each.isBusy) each.stop();
      },
      wake: () => {
        examples = own;
        wireTable();
        own.wake();
      },
      close: () => own.close(),
    };
  });
  delete document.documentElement.dataset.undrawn;
  addEventListener("hashchange", () => examples.followLink());
  void takeNewEdition(() => examples.areUntouched);
  void welcomeToHomeScreen(store);

  scratchpad.onEnd.add(async (why) => {
    if (why === "download" && (await notices.isOutdated())) notices.missing();
  });

  // A page that the browser keeps for Back would keep its Pythons too, at hundreds of megabytes each.
  addEventListener("pagehide", () => {
    for (const each of [python, second, authors]) each.pause();
    scratchpad.stop();
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    for (const each of [python, second, authors]) each.resume();
    examples.catchUp();
  });
}
