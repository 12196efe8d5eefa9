// The static page's script: mounts each example on a model of its own, over one shared worker.
import { PageModel } from "./model";
import { wirePage } from "./page";
import { Python } from "./python";
import widgets from "./widgets.js";

wirePage();

const examples = document.querySelectorAll<HTMLElement>("[data-hq-widget]");
const pyodideUrl = new URL(document.documentElement.dataset.pyodide ?? "", document.baseURI);
const python = new Python(new URL("worker.js", import.meta.url), pyodideUrl);
const models: PageModel[] = [];
const connectAll = () => {
  for (const model of models) model.connect();
};

for (const el of examples) {
  const built = JSON.parse(el.querySelector("script")?.textContent ?? "");
  const model = new PageModel(built, python, connectAll);
  models.push(model);
  widgets.render({ model, el });
}
connectAll();
