// The search page. MiniSearch ranks; this folds accents and plurals, and knows the glossary's words.
import MiniSearch from "minisearch";
import { type Section, sections } from "./host/sections";

const MOST = 12;
const SMALL_WORDS = new Set(
  "a al con de del el en la las los of the to un una y and in".split(" "),
);

const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const words = (text: string) => folded(text).match(/\d+\.\d+|[\p{L}\p{N}]+/gu) ?? [];

/** A word's forms come to one stem in both languages: luz and luces, curar and curación. */
function stem(word: string): string {
  if (word.length <= 3) return word;
  return word
    .replace(/ies$/, "y")
    .replace(/(?<!s)s$/, "")
    .replace(/(?<=...)(ing|acion(e)?|[aei]rse|ar)$/, "")
    .replace(/fense$/, "fence")
    .replace(/e$/, "")
    .replace(/z$/, "c");
}

const phrase = (text: string) => words(text).map(stem).join("");

function finder(all: Section[]): (query: string) => Section[] {
  const index = new MiniSearch({
    fields: ["title", "aliases", "text"],
    tokenize: words,
    processTerm: (word) => (SMALL_WORDS.has(word) ? null : stem(word)),
  });
  index.addAll(all.map((section, id) => ({ ...section, id })));
  const options = {
    boost: { title: 6, aliases: 4 },
    prefix: (term: string) => term.length > 2,
    // A rule comes before a page that only mentions it.
    boostDocument: (id: number) => (/#(hq2|pq)-/.test(all[id]?.url ?? "") ? 2 : 1),
  };
  return (query) => {
    const wanted = phrase(query);
    if (!wanted) return [];
    const named = all.filter(({ aliases }) => aliases.some((alias) => phrase(alias) === wanted));
    // A chapter is also known by its number, or without it.
    const titled = all.filter(({ title }) =>
      [title, ...title.split(/(?<=^[\d.]+) /)].some((part) => phrase(part) === wanted),
    );
    const strict = index.search(query, { ...options, combineWith: "AND" });
    const hits = strict.length ? strict : index.search(query, { ...options, fuzzy: 0.2 });
    return [...new Set([...named, ...titled, ...hits.flatMap(({ id }) => all[id] ?? [])])].slice(
      0,
      MOST,
    );
  };
}

function result({ url, title, chapter, opening }: Section): HTMLElement {
  const make = (tag: string, more: object) => Object.assign(document.createElement(tag), more);
  const item = document.createElement("li");
  item.append(make("a", { href: url, textContent: title }), " ");
  item.append(make("small", { textContent: chapter }), make("p", { textContent: opening }));
  return item;
}

const field = document.querySelector('input[name="q"]') as HTMLInputElement;
const list = document.getElementById("search-results") as HTMLElement;
const nothing = document.querySelector(".no-results") as HTMLElement;
const find = sections().then(finder);

async function update(): Promise<Section[]> {
  const found = (await find)(field.value);
  list.replaceChildren(...found.map(result));
  nothing.hidden = found.length > 0 || !field.value.trim();
  history.replaceState(null, "", `?${new URLSearchParams({ q: field.value })}`);
  return found;
}

field.value ||= new URLSearchParams(location.search).get("q") ?? "";
field.oninput = update;
field.form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [best] = await update();
  if (best) location.href = best.url;
});
update().catch(notices.missing);
