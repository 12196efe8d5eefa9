// Loads Pyodide, with its parts fetched side by side where it would take them one by one.
import type { loadPyodide, PyodideAPI } from "pyodide";

type Loader = (options: object) => Promise<PyodideAPI>;

async function succeeded(url: URL | string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

export async function download(url: URL): Promise<ArrayBuffer> {
  return (await succeeded(url)).arrayBuffer();
}

/** Some hosts serve .wasm under another content type. */
async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await succeeded(url);
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** Pyodide has no option for a compiled module, so the two calls that it would make are replaced.
 * It only logs a failure in them and then waits for ever, so `fail` is told instead. */
function compileAhead(url: string, fail: (reason: unknown) => void): void {
  const compiled = compile(url);
  compiled.catch(fail);
  const plainFetch = fetch;
  self.fetch = (asked, init) =>
    String(asked) === url ? Promise.resolve(new Response()) : plainFetch(asked, init);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(fail);
    return { module, instance: await instance };
  };
}

/** A function that starts a Python, which can be called again if the first will not do. */
export async function runtime(indexURL: string, fail: (reason: unknown) => void): Promise<Loader> {
  compileAhead(`${indexURL}pyodide.asm.wasm`, fail);
  const [pyodide, emscripten] = await Promise.all([
    import(`${indexURL}pyodide.mjs`) as Promise<{ loadPyodide: typeof loadPyodide }>,
    import(`${indexURL}pyodide.asm.mjs`),
  ]);
  return (options) =>
    pyodide.loadPyodide({ indexURL, createPyodideModule: emscripten.default, ...options });
}
