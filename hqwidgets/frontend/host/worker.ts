// Runs Pyodide, and passes each request to `runtime/wire.py`, or a cell's to `scratchpad/cells.py`.
import type { PyodideAPI } from "pyodide";
import type { Order, Reply } from "./python";
import { download, runtime } from "./runtime";
import { canKeepSnapshot, findSnapshot, keepSnapshot } from "./snapshot";

type Print = (text: string) => void;
type Answer = (request: string, print: Print) => Promise<string>;

const reply = (message: Reply) => postMessage(message);
/** While files are being loaded, any failure but a lack of memory means that one did not arrive whole. */
let isLoading = true;
function giveUp(reason: unknown): void {
  const fatal = String(reason);
  reply({ fatal, why: isLoading && !/memory/i.test(fatal) ? "download" : "ended" });
}

/** Held for as long as the worker lives. Pages that are not served securely have no locks. */
function hold(lock: string): void {
  const forEver = () => new Promise(() => reply({ holds: lock }));
  navigator.locks?.request(lock, forEver).catch(console.warn);
}

const SOURCES = "/hqwidgets.zip";
const IMPORT = `import sys; sys.path.insert(0, "${SOURCES}"); from hqwidgets.runtime import wire`;

/** Python with the book imported. A snapshot holds its memory but not its files. */
async function boot(indexURL: string): Promise<PyodideAPI> {
  const sources = download(new URL("hqwidgets.zip", import.meta.url));
  const [snapshot, loadPyodide] = await Promise.all([findSnapshot(), runtime(indexURL, giveUp)]);
  const load = async (options: object) => {
    const pyodide = await loadPyodide(options);
    pyodide.FS.writeFile(SOURCES, new Uint8Array(await sources));
    return pyodide;
  };
  if (snapshot) {
    try {
      const [pyodide] = await Promise.all([
        load({ _loadSnapshot: snapshot.bytes }),
        snapshot.bytes,
      ]);
      // The restored generator would repeat itself. The book's dice never use it, but readers may.
      pyodide.runPython("import random; random.seed(); wire.answer");
      return Object.assign(pyodide, { wasRestored: true });
    } catch (failure) {
      console.warn(failure);
    }
  }
  const pyodide = await load({ _makeSnapshot: canKeepSnapshot });
  pyodide.runPython(IMPORT);
  if (canKeepSnapshot) {
    pyodide.runPython("wire.warm_up(); import gc; gc.collect(); gc.freeze()");
    void keepSnapshot(pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>);
  }
  return pyodide;
}

async function start(pyodideUrl: string): Promise<Answer> {
  const pyodide = await boot(pyodideUrl);
  isLoading = false;
  Object.assign(self, { pyodide }); // for the browser's console, the tests and the benchmarks
  const answer: (request: string) => string = pyodide.pyimport("hqwidgets.runtime.wire").answer;
  const install = async (name: string) => {
    isLoading = true;
    pyodide.unpackArchive(await download(new URL(`${name}.zip`, import.meta.url)), "zip");
    isLoading = false;
    pyodide.runPython("import importlib; importlib.invalidate_caches()");
  };
  let scratchpad: Promise<(request: string, print: Print) => string> | undefined;
  return async (request, print) => {
    if (request.startsWith('{"cell"')) {
      scratchpad ??= install("ipywidgets").then(
        () => pyodide.pyimport("hqwidgets.scratchpad.cells").answer,
      );
      const run = await scratchpad;
      print(""); // so that the page knows that the waiting is over
      return run(request, print);
    }
    for (;;) {
      const answered = answer(request);
      if (!answered.startsWith('{"library"')) return answered;
      await install(JSON.parse(answered).library);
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
    if (isLoading || (failure as Error).name !== "PythonError") throw failure;
    reply({ id: data.id, raised: String(failure) });
  }
};
self.onunhandledrejection = (event) => giveUp(event.reason);
