import { useRef, useState } from "preact/hooks";
import { Blocks } from "./blocks/Blocks";
import { Context } from "./context";
import type { Frame, Model, Request } from "./protocol";

/** 53 random bits, the most that JSON carries exactly. Python's own generator is never used. */
function freshSeed(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * 2 ** 32 + low;
}

export function Widget({ frame, model }: { frame: Frame; model: Model }) {
  const { view, status = "ready", pageSuffix = ".ipynb" } = frame;
  const awaited = useRef<string | null>(null);
  const [sent, setSent] = useState(0);
  if (frame.answered === awaited.current) awaited.current = null;
  const waiting = awaited.current !== null && status !== "error";

  const send = (request: Request) => {
    const seed = freshSeed();
    awaited.current = `${seed}-${sent}`;
    model.send({ ...request, id: awaited.current, seed });
    setSent((count) => count + 1);
  };
  const retry = () => model.send({ retry: true });

  return (
    <Context.Provider value={{ send, waiting, strings: view.strings, pageSuffix }}>
      <div class="hq-body" data-waiting={waiting ? "" : undefined}>
        <p class="hq-caption">{view.caption}</p>
        <p class="hq-loading" role="status">
          {status === "loading" && <span>{view.strings.loading}</span>}
        </p>
        {(status === "error" || frame.crashed) && (
          <div class="hq-note hq-failure" data-tone="bad" role="alert">
            {status === "error" ? view.strings.failed : view.strings.crashed}
            {status === "error" && (
              <button type="button" class="hq-button" onClick={retry}>
                {view.strings.retry}
              </button>
            )}
          </div>
        )}
        <Blocks blocks={view.blocks} />
      </div>
    </Context.Provider>
  );
}
