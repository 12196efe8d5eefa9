// Fills in `finder.html` as the reader types: a word's meaning, the best rule in full, and the rest folded.
import { type Section, sections, type Term } from "../host/sections";
import { ranker } from "./ranking";

let rank: ReturnType<typeof ranker> | undefined;

function make(tag: string, properties: object, ...children: (Node | string)[]): HTMLElement {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const definition = ({ name, meaning }: Term) =>
  make("p", { className: "finder-term" }, make("dfn", {}, name), " ", meaning);

function result(section: Section, open: boolean, onward: string): HTMLElement {
  const { url, title, chapter, opening, html } = section;
  return make(
    "details",
    { open },
    make("summary", {}, make("b", {}, title), " ", make("small", {}, chapter)),
    html ? make("section", { innerHTML: html }) : make("section", {}, make("p", {}, opening)),
    make("a", { href: url, className: "finder-onward" }, onward),
  );
}

/** `game`'s rules come first. On the search page, the address keeps the query. */
export async function startFinder(finder: HTMLElement, game: string): Promise<void> {
  const form = finder.querySelector("form") as HTMLFormElement;
  const field = finder.querySelector("input") as HTMLInputElement;
  const status = finder.querySelector('[role="status"]') as HTMLElement;
  const results = finder.querySelector(".finder-results") as HTMLElement;
  const isPage = !finder.closest("dialog");
  if (isPage) field.value ||= new URLSearchParams(location.search).get("q") ?? "";
  // Enter puts a phone's keyboard away, which leaves the screen to the rule.
  form.onsubmit = () => {
    results.querySelector("summary")?.focus({ preventScroll: true });
    return false;
  };
  rank ??= ranker((await sections()).filter((each) => !each.unlisted));
  const find = rank;

  const update = () => {
    const { term, sections: found } = find(field.value, game);
    const rules = found.map((each, place) => result(each, !place, results.dataset.chapter ?? ""));
    results.replaceChildren(...(term ? [definition(term)] : []), ...rules);
    const { start, nothing, found: some } = status.dataset;
    const empty = field.value.trim() ? nothing : start;
    status.textContent = found[0] ? `${some} ${found.length}. ${found[0].title}` : (empty ?? "");
    status.toggleAttribute("data-unseen", found.length > 0);
    finder.scrollTop = 0;
  };
  field.oninput = () => {
    update();
    if (isPage) history.replaceState(null, "", `?${new URLSearchParams({ q: field.value })}`);
  };
  update();
}
