// The anywidget module behind every widget. It draws what Python says and computes no rule.
import type { AnyModel } from "@anywidget/types";
import { render as paint } from "preact";
import type { Change, Model, Values } from "./protocol";
import { Widget } from "./Widget";
import "./styles/widgets.css";

/** marimo runs the cells that read a widget only when the page sets a value, so each answer sets one. */
function initialize({ model }: { model: AnyModel<Values & { _heard: string }> }): void {
  const acknowledge = () => {
    const { answered } = model.get("_frame");
    if (!answered || answered === model.get("_heard")) return;
    model.set("_heard", answered);
    model.save_changes();
  };
  model.on("change:_frame" satisfies Change, acknowledge);
}

/** A notebook must not take a widget's keys as commands of its own. */
function keepKeys(el: HTMLElement): void {
  el.addEventListener("keydown", (event) => event.stopPropagation());
  // Notebook 7 hears them before we do, and spares only a focused element that has this mark itself.
  el.addEventListener("focusin", ({ target }) => {
    (target as HTMLElement).dataset.lmSuppressShortcuts = "true";
  });
}

function render({ model, el }: { model: Model; el: HTMLElement }): () => void {
  el.classList.add("hq");
  if (!model.get("_frame").pageSuffix) keepKeys(el);
  el.replaceChildren();

  const update = () => {
    const frame = model.get("_frame");
    paint(<Widget frame={frame} model={model} root={el} />, el);
    el.lang = frame.view.lang;
    el.dataset.hqWidget = frame.view.widget;
    el.dataset.hqState = frame.status ?? "ready";
  };
  update();
  model.on("change:_frame", update);
  model.on("change:_picture", update);

  return () => {
    model.off("change:_frame", update);
    model.off("change:_picture", update);
    paint(null, el);
  };
}

export default { initialize, render };
