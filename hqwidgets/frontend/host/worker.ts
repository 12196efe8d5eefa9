// Runs Pyodide, and passes each request to `hqwidgets.panels.wire.answer`.
import type { loadPyodide } from "pyodide";
import type { Order, Reply } from "./python";

type Answer = (request: string) => Promise<string>;

const reply = (message: Reply) => postMessage(message);
const giveUp = (reason: unknown) => reply({ fatal: String(reason) });

async function download(url: URL): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.arrayBuffer();
}

// Pyodide only logs a failure to instantiate its WebAssembly, and then waits for ever. Report it,
// and put up with hosts that serve .wasm under another content type.
const instantiateStreaming = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  try {
    const response = await source;
    return response.headers.get("content-type") === "application/wasm"
      ? await instantiateStreaming(response, imports)
      : await WebAssembly.instantiate(await response.arrayBuffer(), imports);
  } catch (failure) {
    giveUp(failure);
    throw failure;
  }
};

async function start(pyodideUrl: string): Promise<Answer> {
  const runtime: Promise<{ loadPyodide: typeof loadPyodide }> = import(`${pyodideUrl}pyodide.mjs`);
  const [pyodide, sources] = await Promise.all([
    runtime.then((module) => module.loadPyodide({ indexURL: pyodideUrl })),
    download(new URL("hqwidgets.zip", import.meta.url)),
  ]);
  pyodide.unpackArchive(sources, "zip");
  const answer: (request: string) => string = pyodide.pyimport("hqwidgets.panels.wire").answer;
  return async (request) => {
    const first = answer(request);
    if (!first.startsWith('{"library"')) return first;
    const library = await download(new URL(`${JSON.parse(first).library}.zip`, import.meta.url));
    pyodide.unpackArchive(library, "zip");
    pyodide.runPython("import importlib; importlib.invalidate_caches()");
    return answer(request);
  };
}

let started: Promise<Answer>;

self.onmessage = async ({ data }: MessageEvent<Order>) => {
  if ("pyodideUrl" in data) {
    started = start(data.pyodideUrl);
    return;
  }
  const answer = await started;
  try {
    reply({ id: data.id, answer: await answer(data.request) });
  } catch (failure) {
    if ((failure as Error).name !== "PythonError") throw failure;
    reply({ id: data.id, raised: String(failure) });
  }
};
self.onunhandledrejection = (event) => giveUp(event.reason);
