// Turns to another chapter without leaving the document, so that Python is already running.
// Browsers without the Navigation API load the page as usual, and so does anything that goes wrong.
import { isLinked } from "./links";

/** So many of the pages left behind stay as they were, for Back and Forward. */
const KEPT = 5;

/** What runs in a page's body. It rests while another is on show, and is closed when dropped. */
export interface Life {
  rest: () => void;
  wake: () => void;
  close: () => void;
}

interface Page {
  path: string;
  title: string;
  body: HTMLElement;
  life: Life;
}

const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/"));
/** The search page has a script of its own. */
const isChapter = (path: string) => path.endsWith(".html") && !path.endsWith("/search.html");
/** The script's address names the build. */
const buildOf = (page: Document) => page.querySelector("script[blocking]")?.getAttribute("src");

async function fetchPage(url: string, signal: AbortSignal): Promise<Document | null> {
  try {
    const text = await (await fetch(url, { signal })).text();
    const page = new DOMParser().parseFromString(text, "text/html");
    return buildOf(page) === buildOf(document) ? page : null;
  } catch {
    return null;
  }
}

/** `open` brings the body that is on show to life. */
export function turnPages(open: () => Life): void {
  const opened = (path: string): Page => {
    const { title, body } = document;
    return { path, title, body, life: open() };
  };
  let shown = opened(location.pathname);
  let left: Page[] = [];
  if (!("navigation" in window) || shown.path.endsWith("/search.html")) return;

  const show = async (url: URL, { navigationType, signal }: NavigateEvent) => {
    const earlier = left.find(({ path }) => path === url.pathname);
    const kept = navigationType === "traverse" ? earlier : undefined;
    const page = kept ?? (await fetchPage(url.href, signal));
    if (signal.aborted) return;
    if (!page) return location.reload();
    shown.life.rest();
    if (!kept) earlier?.life.close();
    left = [shown, ...left.filter((each) => each !== earlier)];
    for (const dropped of left.splice(KEPT)) dropped.life.close();
    document.title = page.title;
    document.body = page.body;
    shown = kept ?? opened(url.pathname);
    kept?.life.wake();
    // Unless it is laid out now, Firefox restores the scroll within the height of the page just left.
    if (kept) document.body.getBoundingClientRect();
  };

  navigation.addEventListener("navigate", (event) => {
    const url = new URL(event.destination.url);
    const isNext = isChapter(url.pathname) && folderOf(url.pathname) === folderOf(shown.path);
    // A link to an example scrolls to it, which the browser would then undo.
    const isOurs = event.destination.sameDocument || (isNext && !isLinked(url));
    if (!event.canIntercept || event.navigationType === "reload") return;
    if (!isOurs || url.pathname === shown.path) return;
    event.intercept({ handler: () => show(url, event) });
  });
}
