// Opens the search over the page, as an entry in the history so that Back closes it. The field is
// already in the page, because a phone raises its keyboard only for a focus given during the tap.
import { recall, remember } from "./page";

const KEYS_TAKEN =
  'dialog, textarea, select, [contenteditable], input:not([type="checkbox"], [type="radio"], [type="range"])';

const dialogOnShow = () => document.querySelector<HTMLDialogElement>(".search-dialog");
const isCurrent = () => history.state?.hqSearch === true;

/** The game of the page on show or, on a page about both, of the last one that had a game. */
function currentGame(): string {
  const game = document.body.dataset.page?.match(/\b(hq2|pq)\b/)?.[0];
  if (game) remember("hq-game", game, "sessionStorage");
  return game ?? recall("hq-game", "sessionStorage") ?? "";
}

async function start(): Promise<void> {
  const finder = document.querySelector(".finder") as HTMLElement;
  finder.querySelector("input")?.focus();
  finder.querySelector("input")?.select();
  try {
    await (await import("./search.js")).startFinder(finder, currentGame());
  } catch {
    finder.closest("dialog")?.close(); // it would cover the notice
    notices.missing();
  }
}

function followHistory(): void {
  const dialog = dialogOnShow();
  if (!dialog || dialog.open === isCurrent()) return;
  if (dialog.open) {
    dialog.close();
  } else {
    dialog.showModal();
    void start();
  }
}

function open(event: Event): void {
  event.preventDefault();
  if (!dialogOnShow()) return void start();
  if (!isCurrent()) history.pushState({ hqSearch: true }, "");
  followHistory();
}

function wireDialog(dialog: HTMLDialogElement): void {
  dialog.addEventListener("close", () => isCurrent() && !dialog.open && history.back());
  dialog.addEventListener("submit", (event) => event.preventDefault()); // even before its script
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault(); // or the first press would only empty the field
    dialog.close();
  });
  dialog.addEventListener("click", (event) => {
    const target = event.target as Element;
    const link = target.closest("a");
    if (target === dialog || target.closest("form button")) dialog.close();
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    // The chapter takes the search's place in the history, so one Back returns to the game.
    event.preventDefault();
    history.replaceState(null, "");
    dialog.close();
    location.replace(link.href);
  });
}

export function wireSearch(): void {
  const { body } = document;
  const dialog = dialogOnShow();
  currentGame();
  body.querySelector(".search-link")?.addEventListener("click", open);
  body.addEventListener("keydown", (event) => {
    const isTyping = (event.target as Element).closest(KEYS_TAKEN);
    if (event.key === "/" && !event.ctrlKey && !event.metaKey && !isTyping) open(event);
  });
  if (!dialog) return void start();
  wireDialog(dialog);
  addEventListener("popstate", followHistory);
  followHistory();
}
