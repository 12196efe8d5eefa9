// The contract between the view and whatever hosts it: a notebook, or the static page.
import type { Block } from "./blocks/types";

export type Strings = Record<
  | ("loading" | "opening" | "crashed" | "less" | "more" | "tool" | "close")
  | ("unsaved" | "rescue" | "conflict" | "link" | "copied"),
  string
>;

export interface View {
  widget: string;
  lang: string;
  caption: string;
  strings: Strings;
  blocks: Block[];
  /** A figure has a whole tool behind it. While that is open, these are its blocks. */
  hasTool: boolean;
  isOpen: boolean;
  /** Under "rules only" it is one line. */
  folds: boolean;
  /** The name of the background that the view's map has, if any. */
  picture: string;
  /** The next slice of long work, if there is any. */
  job: string;
  /** The window is turned to the players. */
  players: boolean;
  sign: string;
  footer: Block[];
}

export interface Download {
  name: string;
  type: string;
  text: string;
}

export type Status = "loading" | "ready" | "error";

/** Why the status is `error`, and the buttons that lead on. */
export interface Explanation {
  text: string;
  ways: { label: string; take: () => void }[];
}

/** The model's one value. A kernel sets only those down to `chapters`. */
export interface Frame {
  view: View;
  /** The id of the last message that Python has dealt with. */
  answered?: string | null;
  /** That message raised an exception. */
  crashed?: boolean;
  /** That message produced a file for the reader. */
  download?: Download | null;
  /** Those of the book's notebooks that lie beside this one. */
  chapters?: string[];
  /** That message produced a link. */
  link?: string | null;
  status?: Status;
  failure?: Explanation;
  /** The view as built is not what the reader is about to see, so it stays out of sight. */
  veiled?: boolean;
  trouble?: "unsaved" | "conflict";
  pageSuffix?: string;
}

/** See `runtime/session.py` and `runtime/dispatch.py`.
 * The static host may drop a waiting message when a later one `supersedes` it,
 * so that a drag never falls behind the finger. */
export type Request =
  | { type: string; text: string; again: boolean }
  | { set: string; value: string | number | boolean | null; supersedes?: string }
  | { nudge: string; by: number }
  | { flip: string; value: string | number | boolean | null }
  | { call: string; args: Record<string, unknown>; supersedes?: string }
  | { link: string }
  | { players: true }
  | { lang: string }
  | { work: string; result?: string };

export type Message = Request & { id?: string; seed?: number };

/** `_picture` is that background as a data URL. It travels apart, and only when it changes. */
export interface Values {
  _frame: Frame;
  _picture: string;
}

/** One name. Only Jupyter's models take a list of them, and anywidget's own type takes any text. */
export type Change = `change:${keyof Values}`;

/** The part of anywidget's front-end spec that the view uses. */
export interface Model {
  get<Name extends keyof Values>(name: Name): Values[Name];
  on(event: Change, listener: () => void): void;
  off(event: Change, listener: () => void): void;
  send(message: Message): void;
}
