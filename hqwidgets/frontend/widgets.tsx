// The anywidget module behind every widget. It draws what Python says and computes no rule.
import { render as paint } from "preact";
import type { Model } from "./protocol";
import { Widget } from "./Widget";
import "./styles/widgets.css";

function render({ model, el }: { model: Model; el: HTMLElement }): () => void {
  el.classList.add("hq");
  el.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes the arrow keys for itself
  el.replaceChildren();

  const update = () => {
    const frame = model.get("_frame");
    paint(<Widget frame={frame} model={model} root={el} />, el);
    el.lang = frame.view.lang;
    el.dataset.hqWidget = frame.view.widget;
    el.dataset.hqState = frame.status ?? "ready";
  };
  update();
  model.on("change:_frame change:_picture", update);

  return () => {
    model.off("change:_frame change:_picture", update);
    paint(null, el);
  };
}

export default { render };
