// Links to an example end in #example=<widget>.<which one on the page>.<data for Python>.
// A live example goes by its function's name, since no other could make sense of its values.

const START = "#example=";

const ofKind = (examples: HTMLElement[], widget?: string) =>
  examples.filter((each) => each.dataset.hqWidget === widget);

/** A link may have been cut short anywhere, even in its first word. */
export const isLinked = ({ hash }: { hash: string } = location) =>
  hash.startsWith(START) ||
  (hash.length > 1 && START.startsWith(hash) && !document.getElementById(hash.slice(1)));

function placeOf(examples: HTMLElement[], example: HTMLElement): string {
  const { hqWidget, hqLive } = example.dataset;
  const alike = ofKind(examples, hqWidget).filter((each) => each.dataset.hqLive === hqLive);
  const nth = alike.indexOf(example);
  return hqLive ? encodeURIComponent(nth ? `${hqLive}-${nth}` : hqLive) : String(nth);
}

export function linkTo(examples: HTMLElement[], example: HTMLElement, data: string): string {
  const widget = example.dataset.hqWidget;
  const place = placeOf(examples, example);
  return new URL(`${START}${widget}.${place}.${data}`, location.href).href;
}

/** The example that the address names, if enough of it is left to tell, and the data for it. */
export function linked(examples: HTMLElement[]): { example?: HTMLElement; data: string } {
  const [widget = "", place, ...rest] = location.hash.slice(START.length).split(".");
  const data = rest.join(".");
  if (place) {
    const alike = ofKind(examples, widget);
    const named = alike.find((each) => placeOf(examples, each) === place);
    // Any other example can show any widget, so a link outlives changes to its chapter.
    const other = alike[0] ?? examples.find((each) => !each.dataset.hqLive);
    return { example: widget === "Live" ? named : (named ?? other), data };
  }
  const possible = examples.filter((each) => each.dataset.hqWidget?.startsWith(widget));
  return { example: possible.length === 1 ? possible[0] : undefined, data };
}

export function forgetLink(): void {
  if (isLinked()) history.replaceState(history.state, "", location.pathname + location.search);
}
