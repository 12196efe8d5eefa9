// The static page's script: mounts each example on a model of its own, over one shared worker.

import { wireCells } from "./cells";
import { Helper } from "./helper";
import { linked, linkTo } from "./links";
import { PageModel } from "./model";
import { keepOffline, takeNewEdition } from "./offline";
import { wirePage } from "./page";
import { wirePreviews } from "./previews";
import { type HeadStart, Python } from "./python";
import { Store } from "./store";
import widgets from "./widgets.js";

wirePage();
wirePreviews();

const examples = [...document.querySelectorAll<HTMLElement>("[data-hq-widget]")];
const pyodideUrl = new URL(document.documentElement.dataset.pyodide ?? "", document.baseURI);
const workerUrl = new URL("worker.js", import.meta.url);
const python = new Python(workerUrl, pyodideUrl, (window as { headStart?: HeadStart }).headStart);
const helper = new Helper(new Python(workerUrl, pyodideUrl));
const models = new Map<HTMLElement, PageModel>();

function connectAll(): void {
  for (const model of models.values()) model.connect();
}

function catchUp(writer?: PageModel): void {
  for (const model of models.values()) if (model !== writer) void model.catchUp();
}

function followLink(): void {
  const link = linked(examples);
  if (!link) return;
  models.get(link.example)?.open(link.data);
  link.example.scrollIntoView();
}

const store = new Store(() => catchUp());
wireCells(new Python(workerUrl, pyodideUrl), store);
for (const el of examples) {
  const built = JSON.parse(el.querySelector("script")?.textContent ?? "");
  const host = { python, helper, store, retry: connectAll, wrote: catchUp };
  const model = new PageModel(built, { ...host, link: (data) => linkTo(examples, el, data) });
  models.set(el, model);
  widgets.render({ model, el });
}
followLink();
addEventListener("hashchange", followLink);
connectAll();

const all = [...models.values()];
void takeNewEdition(() => all.every((model) => model.isUntouched));
void Promise.all(all.map((model) => model.ready)).then(keepOffline);
