// The page's own controls: the menu, light or dark, and the link to the other language.
import { isLinked } from "./links";
import { signed } from "./names";
import type { Store } from "./store";

type Storage = "localStorage" | "sessionStorage";

export function recall(key: string, storage: Storage = "localStorage"): string | null {
  try {
    return window[storage].getItem(signed(key));
  } catch {
    return null;
  }
}

export function remember(key: string, value: string, storage: Storage = "localStorage"): void {
  try {
    window[storage].setItem(signed(key), value);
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
  const keepsHash = isLinked() || document.body.dataset.table === "fight";
  link.hash = keepsHash ? location.hash : (begun.at(-1)?.id ?? "");
  remember("hq-language", link.hreflang);
}

function wireMenu(): void {
  const { body } = document;
  const button = body.querySelector(".menu-button") as HTMLElement;
  const menu = body.querySelector(".contents") as HTMLElement;
  const here = menu.querySelector<HTMLElement>("a.current");
  const showHere = () => menu.scrollTo(0, (here?.offsetTop ?? 0) - menu.clientHeight / 3);
  const isOpen = () => body.hasAttribute("data-menu-open");
  const setOpen = (open: boolean) => {
    body.toggleAttribute("data-menu-open", open);
    button.setAttribute("aria-expanded", String(open));
    if (!open) return;
    showHere();
    here?.focus({ preventScroll: true });
  };
  showHere();
  body.addEventListener("click", (event) => {
    const target = event.target as Element;
    if (button.contains(target)) setOpen(!isOpen());
    else if (target.closest("a") || !menu.contains(target)) setOpen(false);
  });
  body.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !isOpen()) return;
    setOpen(false);
    button.focus();
  });
}

/** The switch sits on the rule under the chapter's title. `layout.html` reads the choice back. */
function wireRulesOnly(): void {
  const label = document.querySelector<HTMLElement>(".rules-only");
  const input = label?.querySelector("input");
  if (!label || !input) return;
  document.querySelector("h1")?.after(label);
  label.hidden = false;
  input.checked = document.documentElement.hasAttribute("data-rules-only");
  input.addEventListener("change", () => {
    document.documentElement.toggleAttribute("data-rules-only", input.checked);
    remember("hq-rules-only", input.checked ? "on" : "");
  });
}

/** An app on an iPhone's home screen has storage of its own, which starts empty. */
export async function welcomeToHomeScreen(store: Store): Promise<void> {
  const isApp = (navigator as { standalone?: boolean }).standalone;
  if (isApp && recall("hq-welcomed") === null && (await store.isEmpty()))
    notices.tell("home-screen", { close: () => remember("hq-welcomed", "") });
}

/** Paper has no way to open a long table's fold. */
addEventListener("beforeprint", () => {
  for (const fold of document.querySelectorAll("details.hq-long-table"))
    fold.toggleAttribute("open", true);
});

export function wirePage(): void {
  document.querySelector(".theme-toggle")?.addEventListener("click", toggleTheme);
  const twin = document.querySelector<HTMLAnchorElement>("a.twin");
  twin?.addEventListener("click", () => followTwin(twin));
  wireMenu();
  wireRulesOnly();
}
