// Turns to another chapter without leaving the document, so that Python is already running.
// Browsers without the Navigation API load the page as usual, and so does anything that goes wrong.
import { pageOf } from "./addresses";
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
const isChapter = (path: string) => /\/[\w-]+$/.test(path);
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

/** Left to WebKit, the page is drawn at one scroll position and takes taps at another (bug 309542). */
function scrollToPlace(url: URL, before?: number): void {
  const target = before === undefined && document.getElementById(url.hash.slice(1));
  if (target) target.scrollIntoView();
  else scrollTo(0, before ?? 0);
}

/** `open` brings the body that is on show to life. */
export function turnPages(open: () => Life): void {
  const opened = (path: string): Page => {
    const { title, body } = document;
    return { path, title, body, life: open() };
  };
  let shown = opened(pageOf(location));
  let left: Page[] = [];
  if (!("navigation" in window) || !isChapter(shown.path)) return;

  /** How far down the reader was on leaving each entry of the history. */
  const places = new Map<string, number>();

  const show = async (url: URL, { navigationType, signal }: NavigateEvent) => {
    const path = pageOf(url);
    const earlier = left.find((each) => each.path === path);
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
    shown = kept ?? opened(path);
    kept?.life.wake();
  };

  navigation.addEventListener("navigate", (event) => {
    const { destination, navigationType } = event;
    const url = new URL(destination.url);
    const path = pageOf(url);
    // Unless a turn is still under way, the body on show is the current entry's.
    if (pageOf(location) === shown.path) places.set(navigation.currentEntry?.key ?? "", scrollY);
    const isNext = isChapter(path) && folderOf(path) === folderOf(shown.path);
    // A link to an example is opened as its page loads.
    const isOurs = destination.sameDocument ? path !== shown.path : isNext && !isLinked(url);
    if (!event.canIntercept || navigationType === "reload" || !isOurs) return;
    const before = navigationType === "traverse" ? places.get(destination.key) : undefined;
    const handler = async () => {
      if (path !== shown.path) await show(url, event);
      if (path === shown.path && !event.signal.aborted) scrollToPlace(url, before);
    };
    event.intercept({ handler, scroll: "manual" });
  });
}
