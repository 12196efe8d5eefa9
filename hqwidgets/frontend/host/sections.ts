// Every section of this edition, as `site/sections.py` lists it: for search, and for previews.

export interface Section {
  url: string;
  title: string;
  chapter: string;
  opening: string;
  text: string;
  aliases: string[];
}

let loading: Promise<Section[]> | undefined;

export function sections(): Promise<Section[]> {
  loading ??= fetch("sections.json").then((response) => response.json());
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}
