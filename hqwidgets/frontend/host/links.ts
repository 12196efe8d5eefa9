// Links to an example end in #example=<widget>.<which one on the page>.<data for Python>.

const LINK = /^#example=(\w+)\.(\d+)\.(.*)$/s;

const ofKind = (examples: HTMLElement[], widget?: string) =>
  examples.filter((each) => each.dataset.hqWidget === widget);

export const isLinked = (url: { hash: string } = location) => url.hash.startsWith("#example=");

export function linkTo(examples: HTMLElement[], example: HTMLElement, data: string): string {
  const widget = example.dataset.hqWidget;
  const place = ofKind(examples, widget).indexOf(example);
  return new URL(`#example=${widget}.${place}.${data}`, location.href).href;
}

/** Any example can show any widget, so a link outlives changes to its chapter. */
export function linked(examples: HTMLElement[]): { example: HTMLElement; data: string } | null {
  if (!isLinked()) return null;
  const [, widget, place, data = ""] = LINK.exec(location.hash) ?? [];
  const alike = ofKind(examples, widget);
  const example = alike[Number(place)] ?? alike[0] ?? examples[0];
  return example ? { example, data } : null;
}

export function forgetLink(): void {
  if (isLinked()) history.replaceState(null, "", location.pathname + location.search);
}
