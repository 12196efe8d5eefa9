// Links to an example end in #example=<widget>.<which one on the page>.<data for Python>.

const START = "#example=";

const ofKind = (examples: HTMLElement[], widget?: string) =>
  examples.filter((each) => each.dataset.hqWidget === widget);

/** A link may have been cut short anywhere, even in its first word. */
export const isLinked = ({ hash }: { hash: string } = location) =>
  hash.startsWith(START) ||
  (hash.length > 1 && START.startsWith(hash) && !document.getElementById(hash.slice(1)));

export function linkTo(examples: HTMLElement[], example: HTMLElement, data: string): string {
  const widget = example.dataset.hqWidget;
  const place = ofKind(examples, widget).indexOf(example);
  return new URL(`${START}${widget}.${place}.${data}`, location.href).href;
}

/** The example that the address names, if enough of it is left to tell, and the data for it. */
export function linked(examples: HTMLElement[]): { example?: HTMLElement; data: string } {
  const [widget = "", place, ...rest] = location.hash.slice(START.length).split(".");
  const data = rest.join(".");
  if (place) {
    // Any example can show any widget, so a link outlives changes to its chapter.
    const alike = ofKind(examples, widget);
    return { example: alike[Number(place)] ?? alike[0] ?? examples[0], data };
  }
  const possible = examples.filter((each) => each.dataset.hqWidget?.startsWith(widget));
  return { example: possible.length === 1 ? possible[0] : undefined, data };
}

export function forgetLink(): void {
  if (isLinked()) history.replaceState(history.state, "", location.pathname + location.search);
}
