// Small marks in a text, each read aloud as what it stands for, and their key.
import type * as B from "./types";

export function Signed({ text, signs }: { text: string; signs: B.Key[] | undefined }) {
  if (!signs?.length) return <>{text}</>;
  const parts = text.split(new RegExp(`([${signs.map(({ mark }) => mark).join("")}])`));
  return (
    <>
      {parts.map((part, at) => {
        const name = signs.find(({ mark }) => mark === part)?.text;
        if (!name) return part;
        return (
          <span key={at} class="hq-mark" role="img" aria-label={name} title={name}>
            {part}
          </span>
        );
      })}
    </>
  );
}

export function Footnotes({ signs }: Pick<B.Footnotes, "signs">) {
  if (signs.length === 0) return null;
  return (
    <p class="hq-footnotes">
      {signs.map(({ mark, text }) => (
        <span key={text}>
          {mark} {text}
        </span>
      ))}
    </p>
  );
}
