// Turns pointers and keys into the map's four actions. What they mean is decided in Python.
import { useRef } from "preact/hooks";
import { useWidget } from "../../context";
import type * as B from "../types";

type Point = [number, number];

const ARROWS: Record<string, string> = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
};
/** Points are reported this close along a stroke, in squares, so that a fast one has no gaps. */
const STROKE_STEP = 0.2;
/** A press that strays further than this, in pixels, is no longer a tap. */
const TAP_SLOP = 8;

interface Press {
  id: string;
  pointer: number;
  origin: Point;
  last: Point;
  /** The figure being dragged, if the press began on one. */
  name?: string;
  stroking: boolean;
  moved: boolean;
}

function along([ax, ay]: Point, [bx, by]: Point): Point[] {
  const steps = Math.ceil(Math.hypot(bx - ax, by - ay) / STROKE_STEP);
  const at = (share: number): Point => [ax + (bx - ax) * share, ay + (by - ay) * share];
  return Array.from({ length: steps }, (_, step) => at((step + 1) / steps));
}

export function useGestures(map: B.Map) {
  const { width, height, painting, picking, prefix, new_figure: kind } = map;
  const { send } = useWidget();
  const press = useRef<Press | null>(null);
  const call = (action: string, args: Record<string, unknown>, supersedes?: string) =>
    send({ call: prefix + action, args, supersedes });

  const pointAt = (event: PointerEvent): Point => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const within = (share: number, size: number) =>
      Math.max(0, Math.min(size - 0.001, share * size));
    return [
      within((event.clientX - box.left) / box.width, width),
      within((event.clientY - box.top) / box.height, height),
    ];
  };

  const onPointerDown = (event: PointerEvent) => {
    if (!event.isPrimary || event.button !== 0) {
      press.current = null; // a second finger is a pinch
      return;
    }
    const token = (event.target as Element).closest<HTMLElement>("[data-name]");
    press.current = {
      id: Math.random().toString(36).slice(2),
      pointer: event.pointerId,
      origin: [event.clientX, event.clientY],
      last: pointAt(event),
      name: painting || picking ? undefined : token?.dataset.name,
      // A finger only taps in the editor, and so stays free to scroll.
      stroking: painting && event.pointerType !== "touch",
      moved: false,
    };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const { id: gesture, last, stroking } = press.current;
    if (stroking) call("paint", { points: [last], gesture, kind });
  };

  const onPointerMove = (event: PointerEvent) => {
    const held = press.current;
    if (held?.pointer !== event.pointerId) return;
    held.moved ||=
      Math.hypot(event.clientX - held.origin[0], event.clientY - held.origin[1]) > TAP_SLOP;
    if (!held.moved) return;
    const [point, before] = [pointAt(event), held.last];
    const [x, y] = point.map(Math.floor);
    if (held.stroking) {
      call("paint", { points: along(before, point), gesture: held.id, kind });
    } else if (held.name && (x !== Math.floor(before[0]) || y !== Math.floor(before[1]))) {
      call("drag", { name: held.name, x, y, gesture: held.id }, held.id);
    }
    held.last = point;
  };

  const onPointerUp = (event: PointerEvent) => {
    const held = press.current;
    press.current = null;
    if (held?.pointer !== event.pointerId || held.moved || held.stroking) return;
    const [x, y] = held.last;
    if (painting) call("paint", { points: [held.last], gesture: held.id, kind });
    else if (map.noted.some(([a, b]) => a === Math.floor(x) && b === Math.floor(y)))
      call(map.on_note, { x, y });
    else call("tap", { x, y });
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key] ?? null;
    if (!arrow && !((painting || picking) && (event.key === "Enter" || event.key === " "))) return;
    event.preventDefault();
    call("key", { arrow, shift: event.shiftKey, kind });
  };

  const onPointerCancel = () => {
    press.current = null;
  };
  const handlers = { onPointerDown, onPointerMove, onPointerUp, onPointerCancel, onKeyDown };
  return { handlers, isPressed: () => press.current !== null };
}
