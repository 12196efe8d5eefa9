// Picks the component for each block, and draws the two that hold others.
import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { holdsFocus, useWidget } from "../context";
import { BarChart, LineChart, Meter } from "./charts";
import { Button, Choice, Toggle } from "./choices";
import { Bunches, Pairing } from "./counting";
import { D20Tray } from "./D20Tray";
import { DiceTray } from "./DiceTray";
import { FilePicker } from "./FilePicker";
import { NumberField, TextField } from "./fields";
import { Limbs, Stage } from "./fighters";
import { HeatMap } from "./HeatMap";
import { type Keyed, keyed } from "./keys";
import { Link } from "./Link";
import { BoardMap } from "./map/BoardMap";
import { Ladder, Strip, Sum } from "./results";
import { Slider } from "./Slider";
import { Footnotes, Signed } from "./signs";
import { Columns, Gauge } from "./slices";
import { TurnTrack } from "./TurnTrack";
import { Distances, Seat } from "./table/Seat";
import { Answer, Legend, Note, Stats, Steps, Table } from "./text";
import type * as B from "./types";

type Components = { [Kind in B.Block["kind"]]: ComponentType<Extract<B.Block, { kind: Kind }>> };

const COMPONENTS: Components = {
  Group,
  Fold,
  Over: () => null, // see Drawer
  Seat,
  Distances,
  Answer,
  Note,
  Steps,
  Stats,
  Table,
  DiceTray,
  Pairing,
  Bunches,
  TurnTrack,
  D20Tray,
  Sum,
  Ladder,
  Strip,
  Stage,
  Limbs,
  Footnotes,
  Legend,
  BarChart,
  LineChart,
  Meter,
  Columns,
  Gauge,
  Map: BoardMap,
  NumberField,
  Slider,
  TextField,
  Toggle,
  Choice,
  Button,
  Link,
  FilePicker,
  HeatMap,
};

export function Blocks({ blocks }: { blocks: B.Block[] }) {
  const drawn = useRef<Keyed[]>([]);
  drawn.current = keyed(drawn.current, blocks);
  return drawn.current.map(({ key, block }) => {
    const Component = COMPONENTS[block.kind] as ComponentType<B.Block>;
    return <Component key={key} {...block} />;
  });
}

function Group({ layout, blocks, title, tone, step }: B.Group) {
  const group = useRef<HTMLDivElement>(null);
  const focused = holdsFocus(group.current);
  useLayoutEffect(() => {
    // When the focused button goes away, a keyboard user stays here, not at the top of the page.
    if (focused && document.activeElement === document.body) {
      group.current?.focus({ preventScroll: true });
    }
  });
  useLayoutEffect(() => {
    if (layout === "form") group.current?.querySelector("input")?.focus();
    if (layout === "opened") {
      group.current?.focus({ preventScroll: true });
      group.current?.scrollIntoView({ block: "nearest" });
    }
  }, [layout]);
  const takesFocus = focused || layout === "opened" || step !== undefined;
  const { waiting } = useWidget();
  const before = useRef({ step, waiting });
  useLayoutEffect(() => {
    if (before.current.waiting && before.current.step !== step) {
      group.current?.focus({ preventScroll: true });
      group.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
    }
    before.current = { step, waiting };
  });
  return (
    <div
      ref={group}
      class="hq-group"
      data-layout={layout}
      data-tone={tone}
      data-step={step}
      data-has-error={blocks.some((block) => "error" in block && block.error) || undefined}
      {...(title && { role: "group", "aria-label": title })}
      tabIndex={layout === "wide" ? 0 : takesFocus ? -1 : undefined}
    >
      {title && <p class="hq-title">{title}</p>}
      <Blocks blocks={blocks} />
    </div>
  );
}

function Fold({ title, blocks, open, informs, signs }: B.Fold) {
  const details = useRef<HTMLDetailsElement>(null);
  const startedOpen = useRef(open).current;
  useEffect(() => {
    // Python may open a fold, but only the reader closes one.
    if (open && details.current) details.current.open = true;
  }, [open]);
  return (
    <details ref={details} class="hq-fold" open={startedOpen} data-informs={informs || undefined}>
      <summary>
        <Signed text={title} signs={signs} />
      </summary>
      <div class="hq-group" data-layout="stack">
        <Blocks blocks={blocks} />
      </div>
    </details>
  );
}
