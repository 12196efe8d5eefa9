// An example's code, opened for editing. It runs when the reader presses Run, and at no other time.
import type { Python } from "../host/python";
import type { Store } from "../host/store";
import { codeBox } from "./code";
import { element, Outputs } from "./outputs";

type Word = "editor" | "run" | "stop" | "running" | "stopped" | "no-python" | "no-output";

const SHARED = ["rules", "roster/hq2", "roster/postquimeria"];
/** The cells share a worker, so stopping one ends the widgets of them all. */
const opened: Outputs[] = [];

export function openEditor(opener: HTMLElement, cell: string, python: Python, store: Store): void {
  const { setup, words }: { setup: string; words: Record<Word, string> } = JSON.parse(
    document.getElementById("hq-cells")?.textContent ?? "",
  );
  const listing = opener.parentElement?.querySelector(".cell_input") as HTMLElement;
  const run = element("button", "hq-button", words.run);
  const stop = element("button", "hq-button", words.stop);
  const status = Object.assign(element("span", ""), { role: "status" });
  run.dataset.primary = "";
  let busy = 0;
  let wasStopped = false;

  const show = (word?: Word) => {
    status.textContent = word ? words[word] : "";
    stop.ariaDisabled = busy ? null : "true";
  };
  const ask = async (request: object, doing?: Word) => {
    busy += 1;
    wasStopped = false;
    show(doing);
    let word: Word | undefined;
    try {
      const lang = document.documentElement.lang;
      outputs.add(JSON.parse(await python.ask(JSON.stringify({ cell, lang, ...request }))));
      word = outputs.root.hasChildNodes() ? undefined : "no-output";
    } catch {
      for (const each of opened) each.clear();
      word = wasStopped ? "stopped" : "no-python";
    }
    busy -= 1;
    show(word);
  };
  const outputs = new Outputs((widget, message) => ask({ widget, message }));
  opened.push(outputs);

  const start = async () => {
    if (busy) return;
    outputs.clear();
    await ask({ code: box.state.doc.toString(), shelf: await store.read(SHARED) }, "running");
  };
  const code = `${setup}\n\n${listing.textContent?.trim()}\n`;
  const box = codeBox(code, words.editor, start);
  run.onclick = start;
  stop.onclick = () => {
    wasStopped = true;
    if (busy) python.stop();
  };

  const controls = element("div", "cell-controls");
  controls.append(run, stop, status);
  listing.replaceWith(box.dom);
  opener.replaceWith(controls, outputs.root);
  show();
  box.focus();
}
