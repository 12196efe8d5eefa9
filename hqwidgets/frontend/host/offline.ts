// The page's end of the service worker, which keeps one whole edition of the book in a cache.
import { CACHE } from "./snapshot";

const script = document.documentElement.dataset.serviceWorker;
const workers = script ? navigator.serviceWorker : undefined;
const scope = script && new URL(".", new URL(script, location.href)).href;
let isWanted = true;

/** Until this book has registered, the browser offers that of any book in a folder above it. */
async function registration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await workers?.getRegistration();
  return found?.scope === scope ? found : undefined;
}

/** Cache the book in the background, or look for a new edition. */
export function keepOffline(): void {
  // Without it the book still works online, so a refusal is nothing to report.
  if (script && isWanted) workers?.register(script).catch(() => {});
  isWanted = false;
}

/** A new edition that is waiting takes over only now, as a page opens and before anything is done. */
export async function takeNewEdition(isUntouched: () => boolean): Promise<void> {
  const waiting = (await registration().catch(() => undefined))?.waiting;
  if (!workers?.controller || !waiting || !isUntouched()) return;
  const reload = () => location.reload();
  workers.addEventListener("controllerchange", reload);
  waiting.postMessage("take over if this page is alone");
}

/** Make room for saved games, which matter more than a copy of the book. */
export async function dropCaches(): Promise<void> {
  isWanted = false;
  await (await registration())?.unregister();
  const names = (await globalThis.caches?.keys()) ?? [];
  const isOurs = (name: string) => name === CACHE || name.endsWith(`-${scope}`);
  await Promise.all(names.filter(isOurs).map((name) => caches.delete(name)));
}
