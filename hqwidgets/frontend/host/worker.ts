// Passes each request to `runtime/wire.py`, or a cell's to `scratchpad/cells.py`.
import { Interpreter } from "./interpreter";
import type { Order, Reply } from "./python";

type Print = (text: string) => void;
type Answer = (request: string, print: Print) => Promise<string>;

const reply = (message: Reply) => postMessage(message);
const python = new Interpreter();

/** While files are being loaded, any failure but a lack of memory means that one did not arrive whole. */
function giveUp(reason: unknown): void {
  const fatal = String(reason);
  reply({ fatal, why: python.isLoading && !/memory/i.test(fatal) ? "download" : "ended" });
}

/** Held for as long as the worker lives. Pages that are not served securely have no locks. */
function hold(lock: string): void {
  const forEver = () => new Promise(() => reply({ holds: lock }));
  navigator.locks?.request(lock, forEver).catch(console.warn);
}

async function start(pyodideUrl: string): Promise<Answer> {
  const pyodide = await python.start(pyodideUrl, giveUp);
  Object.assign(self, { pyodide }); // for the browser's console, the tests and the benchmarks
  const answer: (request: string) => string = pyodide.pyimport("hqwidgets.runtime.wire").answer;
  let scratchpad: Promise<(request: string, print: Print) => string> | undefined;
  return async (request, print) => {
    if (request.startsWith('{"cell"')) {
      scratchpad ??= python
        .install("ipywidgets")
        .then(() => pyodide.pyimport("hqwidgets.scratchpad.cells").answer);
      const run = await scratchpad;
      print(""); // so that the page knows that the waiting is over
      return run(request, print);
    }
    for (;;) {
      const answered = await python.run(() => answer(request));
      if (!answered.startsWith('{"library"')) return answered;
      await python.install(JSON.parse(answered).library);
    }
  };
}

let started: Promise<Answer>;

self.onmessage = async ({ data }: MessageEvent<Order>) => {
  if ("lock" in data) return hold(data.lock);
  if ("pyodideUrl" in data) {
    started = start(data.pyodideUrl);
    return;
  }
  const answer = await started;
  try {
    const print = (printed: string) => reply({ id: data.id, printed });
    reply({ id: data.id, answer: await answer(data.request, print) });
  } catch (failure) {
    if (python.isLoading || (failure as Error).name !== "PythonError") throw failure;
    reply({ id: data.id, raised: String(failure) });
  }
};
self.onunhandledrejection = (event) => giveUp(event.reason);
