// The page's own two controls: light or dark, and the link to the other language.
import { isLinked } from "./links";

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    // Private browsing may refuse storage. The choice then lasts for this page only.
  }
}

function toggleTheme(): void {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  remember("hq-theme", root.dataset.theme);
}

/** Both editions have the same anchors, so the twin page can open at the same rule. */
function followTwin(link: HTMLAnchorElement): void {
  const sections = [...document.querySelectorAll("main section section[id]")];
  const begun = sections.filter((each) => each.getBoundingClientRect().top < innerHeight / 3);
  link.hash = isLinked() ? location.hash : (begun.at(-1)?.id ?? "");
  remember("hq-language", link.hreflang);
}

export function wirePage(): void {
  document.querySelector(".theme-toggle")?.addEventListener("click", toggleTheme);
  const twin = document.querySelector<HTMLAnchorElement>("a.twin");
  twin?.addEventListener("click", () => followTwin(twin));

  const menu = document.querySelector<HTMLElement>(".contents");
  const here = menu?.querySelector<HTMLElement>("a.current");
  const showHere = () => menu?.scrollTo(0, (here?.offsetTop ?? 0) - menu.clientHeight / 3);
  showHere();
  menu?.addEventListener("toggle", showHere);
  menu?.addEventListener("click", (event) => {
    if ((event.target as Element).closest("a") && menu.matches(":popover-open")) menu.hidePopover();
  });
}
