// The page's end of the service worker, which keeps one whole edition of the book in a cache.

const script = document.documentElement.dataset.serviceWorker;
const workers = script ? navigator.serviceWorker : undefined;
let isWanted = true;

/** Cache the book in the background, or look for a new edition. */
export function keepOffline(): void {
  // Without it the book still works online, so a refusal is nothing to report.
  if (script && isWanted) workers?.register(script).catch(() => {});
  isWanted = false;
}

/** A new edition that is waiting takes over only now, as a page opens and before anything is done. */
export async function takeNewEdition(isUntouched: () => boolean): Promise<void> {
  const waiting = (await workers?.getRegistration().catch(() => undefined))?.waiting;
  if (!workers?.controller || !waiting || !isUntouched()) return;
  const reload = () => location.reload();
  workers.addEventListener("controllerchange", reload);
  waiting.postMessage("take over if this page is alone");
}

/** Make room for saved games, which matter more than a copy of the book. */
export async function dropCaches(): Promise<void> {
  isWanted = false;
  await (await workers?.getRegistration())?.unregister();
  const names = (await globalThis.caches?.keys()) ?? [];
  await Promise.all(
    names.filter((name) => name.startsWith("hqwidgets")).map((name) => caches.delete(name)),
  );
}
