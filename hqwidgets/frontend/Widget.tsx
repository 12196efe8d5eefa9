import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Body } from "./Body";
import { useWakeLock } from "./blocks/table/awake";
import { useShortcuts } from "./blocks/table/shortcuts";
import { Context } from "./context";
import { Drawer } from "./Drawer";
import { save, useObjectUrl } from "./handouts";
import type { Frame, Model, Request } from "./protocol";
import { Tool } from "./Tool";

/** 53 random bits, the most that JSON carries exactly. Python's own generator is never used. */
function freshSeed(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * 2 ** 32 + low;
}

interface Props {
  frame: Frame;
  model: Model;
  root: HTMLElement;
}

export function Widget({ frame, model, root }: Props) {
  const { view, status = "ready", pageSuffix = ".ipynb", chapters = [] } = frame;
  const awaited = useRef<string | null>(null);
  const asked = useRef(new Set<string>());
  const pressed = useRef(false);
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
    pressed.current = "call" in request && !request.supersedes && !request.call.startsWith("$");
    model.send({ ...request, id: awaited.current, seed });
    setSent((count) => count + 1);
  };
  const picture = useObjectUrl(model.get("_picture"));
  useEffect(() => {
    if (view.job) model.send({ work: view.job });
  }, [view.job]);

  // The tool opens and closes at once. The figure stays beneath it, as it was last drawn.
  const wanted = useRef<boolean | null>(null);
  if (awaited.current === null) wanted.current = null;
  const isOpen = wanted.current ?? view.isOpen;
  const setOpen = (open: boolean) => {
    wanted.current = open;
    send({ call: open ? "$tool" : "$figure", args: {} });
  };
  const closed = useRef(frame);
  if (!view.isOpen) closed.current = frame;
  const inPage = closed.current.view;

  const [isFolded, setFolded] = useState(true);
  useLayoutEffect(() => {
    if (inPage.folds) root.dataset.figure = isFolded ? "folded" : "";
    else delete root.dataset.figure;
  }, [inPage.folds, isFolded]);

  const isTable = view.blocks.some((block) => block.kind === "Group" && block.layout === "table");
  const over = view.blocks.find((block) => block.kind === "Over");
  useWakeLock(pageSuffix === ".html" && (isTable || view.players));
  useShortcuts(root, isTable && pageSuffix === ".html");

  return (
    <Context.Provider
      value={{
        send,
        waiting,
        pressed: pressed.current,
        strings: view.strings,
        pageSuffix,
        chapters,
        picture,
      }}
    >
      {inPage.folds && (
        <button
          type="button"
          class="hq-unfold"
          aria-expanded={!isFolded}
          onClick={() => setFolded(!isFolded)}
        >
          {inPage.caption}
        </button>
      )}
      <Body
        frame={over ? { ...closed.current, link: null } : closed.current}
        heading={!isTable && <p class="hq-caption">{inPage.caption}</p>}
      >
        {inPage.hasTool && (
          <button type="button" class="hq-button hq-open-tool" onClick={() => setOpen(true)}>
            {view.strings.tool}
            <svg viewBox="0 0 14 14" aria-hidden="true">
              <path d="M8 1h5v5M13 1 8 6M6 13H1V8M1 13l5-5" />
            </svg>
          </button>
        )}
      </Body>
      {(isTable || over) && <Drawer frame={frame} over={over} />}
      {view.hasTool && (
        <Tool
          {...{ isOpen, setOpen, usesHistory: pageSuffix === ".html" }}
          title={view.caption}
          closeLabel={view.strings.close}
        >
          <Body frame={view.isOpen ? frame : opening(frame)} />
        </Tool>
      )}
    </Context.Provider>
  );
}

/** What the tool shows until Python has drawn it. */
function opening(frame: Frame): Frame {
  const view = { ...frame.view, blocks: [], footer: [] };
  return { ...frame, view, status: frame.failure ? "error" : "loading", veiled: true };
}
