// Says which block of the last view each block of the next one is, so that focus, scroll and
// open folds survive. Titles and contents both change, so the surest likeness is tried first.
import type { Block } from "./types";

export interface Keyed {
  key: number;
  block: Block;
}

/** The fields and actions in a block. */
function names(block: Block): string[] {
  if ("field" in block) return [block.field];
  if ("action" in block) return [block.action];
  return "blocks" in block ? block.blocks.flatMap(names) : [];
}

function shape(block: Block): string {
  if (block.kind === "Fold") return block.informs ? "result" : "Fold";
  if (block.kind === "Seat") return "Seat";
  if (block.kind === "Button" && block.main) return "main"; // it keeps the focus through a turn
  if (block.kind === "Group") return block.step === undefined ? block.layout : "steps";
  return block.kind + names(block);
}

function title(block: Block): string | undefined {
  if (block.kind === "Seat") return block.name;
  return "blocks" in block ? block.title : undefined;
}

/** These hold something of the reader's, or act as they appear, so one never passes for another. */
const PARTICULAR = ["Fold", "form", "opened"];

const LIKENESSES: ((old: Block, next: Block) => boolean)[] = [
  (old, next) => title(next) !== undefined && title(old) === title(next),
  (old, next) => {
    const had = new Set(names(old));
    return names(next).some((name) => had.has(name));
  },
  (_, next) => !PARTICULAR.includes(shape(next)),
];

let lastKey = 0;

export function keyed(before: Keyed[], blocks: Block[]): Keyed[] {
  const free = new Set(before);
  const keys = new Map<number, number>();
  for (const isLike of LIKENESSES) {
    blocks.forEach((next, at) => {
      if (keys.has(at)) return;
      const old = [...free].find(
        ({ block }) => shape(block) === shape(next) && isLike(block, next),
      );
      if (old && free.delete(old)) keys.set(at, old.key);
    });
  }
  return blocks.map((block, at) => ({ block, key: keys.get(at) ?? ++lastKey }));
}
