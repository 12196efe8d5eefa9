// Turns to another chapter without leaving the document, so that Python is already running.
// Browsers without the Navigation API load the page as usual, and so does anything that goes wrong.
import { isLinked } from "./links";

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

/** `open` brings the page's body to life, and returns what puts it to rest. */
export function turnPages(open: () => () => void): void {
  let close = open();
  let shown = location.pathname;
  if (!("navigation" in window) || shown.endsWith("/search.html")) return;

  const show = async (url: URL, signal: AbortSignal) => {
    const page = await fetchPage(url.href, signal);
    if (signal.aborted) return;
    if (!page) return location.reload();
    close();
    document.title = page.title;
    document.body = page.body;
    shown = url.pathname;
    close = open();
  };

  navigation.addEventListener("navigate", (event) => {
    const url = new URL(event.destination.url);
    const isNext = isChapter(url.pathname) && folderOf(url.pathname) === folderOf(shown);
    // A link to an example scrolls to it, which the browser would then undo.
    const isOurs = event.destination.sameDocument || (isNext && !isLinked(url));
    if (!event.canIntercept || event.navigationType === "reload") return;
    if (!isOurs || url.pathname === shown) return;
    event.intercept({ handler: () => show(url, event.signal) });
  });
}
