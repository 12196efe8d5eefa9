// What the static site's models share: events as anywidget's front-end spec has them.
import type { Change, Message, Model, Values } from "./protocol";

export abstract class LocalModel implements Model {
  private readonly listeners: Record<Change, Set<() => void>> = {
    "change:_frame": new Set(),
    "change:_picture": new Set(),
  };
  private announcedPicture = "";

  abstract get<Name extends keyof Values>(name: Name): Values[Name];
  abstract send(message: Message): void;

  on(event: Change, listener: () => void): void {
    this.listeners[event].add(listener);
  }

  off(event: Change, listener: () => void): void {
    this.listeners[event].delete(listener);
  }

  /** There is a new frame, and perhaps a new picture with it. */
  announce(): void {
    const isNew = this.get("_picture") !== this.announcedPicture;
    this.announcedPicture = this.get("_picture");
    if (isNew) for (const listener of this.listeners["change:_picture"]) listener();
    for (const listener of this.listeners["change:_frame"]) listener();
  }
}
