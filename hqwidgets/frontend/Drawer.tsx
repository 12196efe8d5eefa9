// What a view has open over the rest of it. Python says what that is, but it shuts at once.
import { useRef } from "preact/hooks";
import { Body } from "./Body";
import type { Over } from "./blocks/types";
import { useDraft, useWidget } from "./context";
import type { Frame } from "./protocol";
import { Tool } from "./Tool";

export function Drawer({ frame, over }: { frame: Frame; over?: Over }) {
  const { send, pageSuffix } = useWidget();
  const [isShut, setShut] = useDraft(false);
  const [close, ...blocks] = over?.blocks ?? [];
  const latest = useRef(close);
  latest.current = close;
  const setOpen = (open: boolean) => {
    if (open || latest.current?.kind !== "Button") return;
    send({ call: latest.current.action, args: latest.current.args });
    setShut(true);
  };
  return (
    <Tool
      isDrawer
      isOpen={over !== undefined && !isShut}
      setOpen={setOpen}
      usesHistory={pageSuffix === ".html"}
      title={over?.title ?? ""}
      closeLabel={close?.kind === "Button" ? close.label : ""}
    >
      <Body frame={{ ...frame, view: { ...frame.view, blocks, footer: [], sign: "" } }} />
    </Tool>
  );
}
