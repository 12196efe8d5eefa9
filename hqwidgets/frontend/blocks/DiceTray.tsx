// Combat dice are painted on a canvas: as elements, hundreds of them take several frames to draw.
import { useLayoutEffect, useRef } from "preact/hooks";
import black from "../art/black-shield.svg";
import skull from "../art/skull.svg";
import white from "../art/white-shield.svg";
import { useWidget } from "../context";
import type * as B from "./types";

const ART: Record<string, HTMLImageElement> = Object.fromEntries(
  Object.entries({ s: skull, w: white, b: black }).map(([face, src]) => [
    face,
    Object.assign(new Image(), { src }),
  ]),
);
const artIsReady = Promise.all(Object.values(ART).map((image) => image.decode()));
const TUMBLE_MS = 280;
const MOST_TUMBLING = 30;
const sprites = new Map<string, HTMLCanvasElement>();

/** Dice shrink as the pool grows, so that 3 are bold and 200 still fit a phone. */
function cellFor(count: number): [number, number] {
  if (count <= 7) return [42, 45];
  if (count <= 60) return [27, 29];
  return count <= 300 ? [20, 22] : [11, 12];
}

/** One die in its cell, as `dice.css` draws it in the legend. */
function sprite(face: string, mark: string, inRun: boolean, width: number, height: number) {
  const key = [face, mark, inRun, width].join();
  const [known, art] = [sprites.get(key), ART[face]];
  if (known) return known;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (!pen || !art?.complete) return canvas;
  if (inRun) {
    pen.fillStyle = "#dca635";
    pen.fillRect(0, 0, width, height);
    pen.fillStyle = "#7a5408";
    pen.fillRect(0, height * 0.93, width, height);
  }
  const isIdle = mark === "-" && !inRun;
  const size = width * (isIdle ? 0.73 : 0.89);
  const [left, top] = [(width - size) / 2, (height - size) / 2];
  pen.globalAlpha = isIdle ? 0.5 : 1;
  pen.drawImage(art, left, top, size, size);
  if (mark === "x") {
    pen.beginPath();
    pen.roundRect(left, top, size, size, size / 5);
    pen.clip();
    pen.fillStyle = "#dbe7f766";
    pen.fill();
    pen.strokeStyle = "#1c3f73";
    pen.lineWidth = size / 7;
    pen.stroke(new Path2D(`M${left} ${top + size}l${size} ${-size}`));
  }
  sprites.set(key, canvas);
  return canvas;
}

/** `unrest` runs from 1, as the dice land, to 0. They show their true faces all the while. */
function paint(canvas: HTMLCanvasElement, room: number, tray: B.DiceTray, unrest: number): void {
  const { faces, marks, run } = tray;
  const cell = cellFor(faces.length);
  const columns = Math.max(1, Math.min(faces.length, Math.floor(room / cell[0])));
  const rows = Math.ceil(faces.length / columns);
  const scale = Math.max(2, Math.ceil(devicePixelRatio)); // sharp on paper too
  const [width, height] = [cell[0] * scale, cell[1] * scale];
  if (canvas.width !== columns * width || canvas.height !== rows * height) {
    canvas.style.width = `${columns * cell[0]}px`;
    Object.assign(canvas, { width: columns * width, height: rows * height });
  }
  const pen = canvas.getContext("2d");
  pen?.resetTransform();
  pen?.clearRect(0, 0, canvas.width, canvas.height);
  [...faces].forEach((face, at) => {
    const die = sprite(face, marks[at] ?? "", at >= run[0] && at < run[1], width, height);
    const [x, y] = [(at % columns) + 0.5, Math.floor(at / columns) + 0.5];
    const [angle, size] = [unrest ** 2 * 3 * Math.sin(at * 2.4 + 1), 1 - 0.3 * unrest];
    const [cos, sin] = [size * Math.cos(angle), size * Math.sin(angle)];
    pen?.setTransform(cos, sin, -sin, cos, x * width, y * height);
    pen?.drawImage(die, -width / 2, -height / 2);
  });
}

function Dice(tray: B.DiceTray) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const room = useRef(0);
  const repaint = useRef(() => {});
  const unrest = useRef(0);
  repaint.current = () =>
    canvas.current && room.current && paint(canvas.current, room.current, tray, unrest.current);
  const { pressed, waiting } = useWidget();
  const isOvertaken = useRef(false); // by the next tap, whose answer must not wait for these frames
  isOvertaken.current = waiting;
  useLayoutEffect(() => {
    if (!pressed || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    if (tray.faces.length > MOST_TUMBLING) {
      // So many take too long to paint afresh in every frame, so they drop as one.
      canvas.current?.animate({ translate: ["0 -5px", "0 1px", "0 0"] }, TUMBLE_MS / 2);
      return;
    }
    const end = performance.now() + TUMBLE_MS;
    unrest.current = 1;
    let frame = requestAnimationFrame(function settle() {
      unrest.current = isOvertaken.current ? 0 : Math.max(0, end - performance.now()) / TUMBLE_MS;
      repaint.current();
      if (unrest.current) frame = requestAnimationFrame(settle);
    });
    return () => {
      cancelAnimationFrame(frame);
      unrest.current = 0;
    };
  }, [tray.faces]);
  useLayoutEffect(() => repaint.current(), [tray.faces, tray.marks, ...tray.run]);
  useLayoutEffect(() => {
    const box = canvas.current?.parentElement as HTMLElement;
    const measure = () => {
      if (room.current === box.clientWidth) return;
      room.current = box.clientWidth;
      repaint.current();
    };
    // Resizing inside the observer's own callback would set it off again.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(box);
    measure();
    void artIsReady.then(() => repaint.current());
    return () => observer.disconnect();
  }, []);
  return (
    <div class="hq-dice" role="img" aria-label={tray.description}>
      <canvas ref={canvas} width={0} height={0} />
    </div>
  );
}

export function DiceTray(tray: B.DiceTray) {
  return (
    <div class="hq-tray">
      {tray.title && (
        <p>
          <strong>{tray.title}</strong> {tray.summary}
        </p>
      )}
      {tray.faces && <Dice {...tray} />}
    </div>
  );
}
