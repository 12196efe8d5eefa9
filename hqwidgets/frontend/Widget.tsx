import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Blocks } from "./blocks/Blocks";
import { Context } from "./context";
import { SharedLink, save, useObjectUrl } from "./handouts";
import type { Frame, Model, Request } from "./protocol";

/** 53 random bits, the most that JSON carries exactly. Python's own generator is never used. */
function freshSeed(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * 2 ** 32 + low;
}

export function Widget({ frame, model }: { frame: Frame; model: Model }) {
  const { view, status = "ready", pageSuffix = ".ipynb" } = frame;
  const awaited = useRef<string | null>(null);
  const asked = useRef(new Set<string>());
  const [sent, setSent] = useState(0);
  useLayoutEffect(() => {
    // A notebook may show one widget in several places, and only the one that asked gets the file.
    if (asked.current.delete(frame.answered ?? "") && frame.download) save(frame.download);
  }, [frame]);
  if (frame.answered === awaited.current) awaited.current = null;
  const waiting = awaited.current !== null && status !== "error";

  const send = (request: Request) => {
    const seed = freshSeed();
    awaited.current = `${seed}-${sent}`;
    if ("call" in request && !request.supersedes) asked.current.add(awaited.current);
    model.send({ ...request, id: awaited.current, seed });
    setSent((count) => count + 1);
  };
  const picture = useObjectUrl(model.get("_picture"));
  useEffect(() => {
    if (view.job) model.send({ work: view.job });
  }, [view.job]);

  return (
    <Context.Provider value={{ send, waiting, strings: view.strings, pageSuffix, picture }}>
      <div
        class="hq-body"
        data-waiting={waiting ? "" : undefined}
        data-veiled={frame.veiled || undefined}
      >
        <p class="hq-caption">{view.caption}</p>
        <p class="hq-loading" role="status">
          {status === "loading" && (
            <span>{frame.veiled ? view.strings.opening : view.strings.loading}</span>
          )}
        </p>
        {view.sign && status !== "loading" && <p class="hq-sign">{view.sign}</p>}
        {frame.trouble && (
          <div class="hq-note hq-failure hq-trouble" data-tone="bad" role="alert">
            {view.strings[frame.trouble]}
            {frame.trouble === "unsaved" && (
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
        {(frame.failure || frame.crashed) && (
          <div class="hq-note hq-failure hq-trouble" data-tone="bad" role="alert">
            {frame.failure?.text ?? view.strings.crashed}
            {frame.failure?.ways.map(({ label, take }) => (
              <button key={label} type="button" class="hq-button" onClick={take}>
                {label}
              </button>
            ))}
          </div>
        )}
        <Blocks blocks={view.blocks} />
        <div class="hq-footer">
          <Blocks blocks={view.footer} />
          {frame.link && <SharedLink url={frame.link} />}
        </div>
      </div>
    </Context.Provider>
  );
}
