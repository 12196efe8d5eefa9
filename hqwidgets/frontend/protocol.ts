// The contract between the view and whatever hosts it: Jupyter, or the static page.
import type { AnyModel } from "@anywidget/types";
import type { Block } from "./blocks/types";

export type Strings = Record<"loading" | "failed" | "crashed" | "retry" | "less" | "more", string>;

export interface View {
  widget: string;
  lang: string;
  caption: string;
  strings: Strings;
  blocks: Block[];
}

export type Status = "loading" | "ready" | "error";

/** The model's one value. Jupyter leaves out `status` and `pageSuffix`. */
export interface Frame {
  view: View;
  /** The id of the last message that Python has dealt with. */
  answered?: string | null;
  /** That message raised an exception. */
  crashed?: boolean;
  status?: Status;
  pageSuffix?: string;
}

/** See `panels/session.py`. `retry` is for the static host alone, which may also drop a waiting
 * message when a later one `supersedes` it, so that a drag never falls behind the finger. */
export type Request =
  | { type: string; text: string; again: boolean }
  | { set: string; value: string | number | boolean | null }
  | { nudge: string; by: number }
  | { flip: string; value: string | number | boolean | null }
  | { call: string; args: Record<string, unknown>; supersedes?: string }
  | { retry: true };

export type Message = Request & { id: string; seed: number };

export type Model = Pick<AnyModel<{ _frame: Frame }>, "get" | "on" | "off" | "send">;
