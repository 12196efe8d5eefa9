// Terms and links to rules show their meaning in place: on hover, on focus, or at a first tap.
import { pageOf } from "./addresses";
import { sections } from "./sections";

const LINKS =
  'main a[href*="#"]:not(.headerlink, .standing-label, [href^="http"], .preview a, .finder a)';
const LINGER_MS = 250;
const MARGIN = 8;

const placeOf = (url: URL | HTMLAnchorElement) => pageOf(url) + url.hash;

export function wirePreviews(): void {
  const card = document.querySelector<HTMLElement>(".preview");
  const [title, text, onward] = (card?.children ?? []) as HTMLElement[];
  if (!card || !title || !text || !onward) return;
  const { body } = document;
  let current: HTMLAnchorElement | null = null;
  let timer = 0;
  let touched = false;

  const linkAt = (event: Event) => (event.target as Element).closest?.<HTMLAnchorElement>(LINKS);
  const hide = () => {
    current?.removeAttribute("aria-describedby");
    current = null;
    card.hidden = true;
  };
  const show = async (link: HTMLAnchorElement): Promise<boolean> => {
    hide();
    current = link;
    const known = link.dataset.meaning ? [] : await sections().catch(() => []);
    const section = known.find(
      (each) => placeOf(new URL(each.url, location.href)) === placeOf(link),
    );
    const meaning = link.dataset.meaning ?? section?.opening;
    if (!meaning || current !== link) return false;
    title.textContent = link.dataset.term ?? section?.title ?? "";
    text.textContent = meaning;
    onward.setAttribute("href", link.href);
    link.setAttribute("aria-describedby", text.id);
    card.hidden = false;
    const { left, top, bottom } = link.getBoundingClientRect();
    const fitsBelow = bottom + card.offsetHeight + MARGIN < innerHeight;
    const room = document.documentElement.clientWidth - card.offsetWidth - MARGIN;
    card.style.left = `${Math.max(MARGIN, Math.min(left, room))}px`;
    card.style.top = `${scrollY + (fitsBelow ? bottom + 4 : top - card.offsetHeight - 4)}px`;
    return true;
  };

  body.addEventListener("pointerdown", (event) => {
    touched = event.pointerType === "touch";
  });
  body.addEventListener("pointerover", (event) => {
    if (event.pointerType === "touch") return;
    clearTimeout(timer);
    const link = linkAt(event);
    if (card.contains(event.target as Node) || (link ?? null) === current) return;
    timer = setTimeout(() => (link ? show(link) : hide()), LINGER_MS);
  });
  body.addEventListener("focusin", (event) => {
    const link = linkAt(event);
    if (link?.matches(":focus-visible")) void show(link);
    else if (!link && !card.contains(event.target as Node)) hide();
  });
  body.addEventListener("click", async (event) => {
    const link = linkAt(event);
    if (!link || !touched || link === current) {
      clearTimeout(timer); // or the card would be there on coming Back
      return hide();
    }
    event.preventDefault();
    if (!(await show(link)) && current === link) location.href = link.href;
  });
  body.addEventListener("keydown", (event) => {
    touched = false;
    if (event.key === "Escape") hide();
  });
}
