// Every section of this edition, as `site/sections.py` lists it: for search, and for previews.

/** A word of the glossary. `aliases` are its names in both languages. */
export interface Term {
  name: string;
  meaning: string;
  aliases: string[];
}

export interface Section {
  url: string;
  /** "hq2" or "pq", or empty for what is about both. */
  game: string;
  title: string;
  chapter: string;
  opening: string;
  text: string;
  /** A rule's own sentences and table. Other sections have none. */
  html: string;
  /** What players call a rule, in this edition's language and in the other. */
  synonyms: string[];
  foreign: string[];
  terms: Term[];
  /** Its chapter is not in the contents, so it can be linked to but is not searched. */
  unlisted?: true;
}

let loading: Promise<Section[]> | undefined;

export function sections(): Promise<Section[]> {
  loading ??= fetch("sections.json").then((response) => response.json());
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}
