// Loads Pyodide, with its parts fetched side by side where it would take them one by one.
import type { loadPyodide, PyodideAPI } from "pyodide";
import { canKeepSnapshot } from "./snapshot";

type Loader = (snapshot?: ArrayBuffer) => Promise<PyodideAPI>;

const PAGE = 65_536;

async function succeeded(url: URL | string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

export async function download(url: URL | string): Promise<ArrayBuffer> {
  return (await succeeded(url)).arrayBuffer();
}

/** Some hosts serve .wasm under another content type. */
async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await succeeded(url);
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** Pyodide takes only an address for its larger parts, so its `fetch` gets what is already on its way. */
function answerWith(url: string, body: Promise<ArrayBuffer>): void {
  const plainFetch = fetch;
  self.fetch = async (asked, init) =>
    String(asked) === url ? new Response(await body) : plainFetch(asked, init);
}

let memoryWanted = 0;

/** Pyodide does not make room for a snapshot that has outgrown the memory that it starts with. */
function withRoom(instance: WebAssembly.Instance): WebAssembly.Instance {
  const memory = instance.exports.memory as WebAssembly.Memory;
  memory.grow(Math.max(0, Math.floor((memoryWanted - memory.buffer.byteLength) / PAGE)));
  return instance;
}

/** Pyodide has no option for a compiled module, so the two calls that it would make are replaced.
 * It only logs a failure in them and then waits for ever, so `fail` is told instead. */
function compileAhead(url: string, fail: (reason: unknown) => void): void {
  const compiled = compile(url);
  compiled.catch(fail);
  answerWith(url, Promise.resolve(new ArrayBuffer(0)));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    const instance = WebAssembly.instantiate(module, imports).then(withRoom);
    instance.catch(fail);
    return { module, instance: await instance };
  };
}

/** A function that starts a Python, which can be called again if the first will not do. */
export async function runtime(indexURL: string, fail: (reason: unknown) => void): Promise<Loader> {
  compileAhead(`${indexURL}pyodide.asm.wasm`, fail);
  const stdLibURL = `${indexURL}python_core.zip`;
  answerWith(stdLibURL, download(stdLibURL));
  const [lockFileContents, pyodide, emscripten] = await Promise.all([
    succeeded(`${indexURL}pyodide-lock.json`).then((response) => response.json()),
    import(`${indexURL}pyodide.mjs`) as Promise<{ loadPyodide: typeof loadPyodide }>,
    import(`${indexURL}pyodide.asm.mjs`),
  ]);
  const parts = { stdLibURL, lockFileContents, createPyodideModule: emscripten.default };
  return async (snapshot) => {
    memoryWanted = snapshot?.byteLength ?? 0;
    const options = snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: canKeepSnapshot };
    return pyodide.loadPyodide({ indexURL, packageBaseUrl: indexURL, ...parts, ...options });
  };
}
