// One view of a widget: what went wrong, if anything did, its blocks, and its foot.
import type { ComponentChildren } from "preact";
import { Blocks } from "./blocks/Blocks";
import { useWidget } from "./context";
import { SharedLink } from "./handouts";
import type { Frame } from "./protocol";

interface Props {
  frame: Frame;
  heading?: ComponentChildren;
  /** More for the foot. */
  children?: ComponentChildren;
}

export function Body({ frame, heading, children }: Props) {
  const { send, waiting } = useWidget();
  const { view, status, veiled, trouble, failure } = frame;
  return (
    <div class="hq-body" data-waiting={waiting ? "" : undefined} data-veiled={veiled || undefined}>
      {heading}
      <p class="hq-loading" role="status">
        {status === "loading" && (
          <span>{veiled ? view.strings.opening : view.strings.loading}</span>
        )}
      </p>
      {view.sign && status !== "loading" && <p class="hq-sign">{view.sign}</p>}
      {trouble && (
        <div class="hq-note hq-failure hq-trouble" data-tone="bad" role="alert">
          {view.strings[trouble]}
          {trouble === "unsaved" && (
            <button
              type="button"
              class="hq-button"
              onClick={() => send({ call: "$rescue", args: {} })}
            >
              {view.strings.rescue}
            </button>
          )}
        </div>
      )}
      {(failure || frame.crashed) && (
        <div class="hq-note hq-failure hq-trouble" data-tone="bad" role="alert">
          {failure?.text ?? view.strings.crashed}
          {failure?.ways.map(({ label, take }) => (
            <button key={label} type="button" class="hq-button" onClick={take}>
              {label}
            </button>
          ))}
        </div>
      )}
      <Blocks blocks={view.blocks} />
      <div class="hq-footer">
        <Blocks blocks={view.footer} />
        {children}
        {frame.link && <SharedLink url={frame.link} />}
      </div>
    </div>
  );
}
