// Compiles the Python that a page starts with, which would otherwise take most of a first visit.
//
// A module's bytecode is named by the hash of its path and source. That is how `site/assets.py` finds
// it, and never finds it for a module that has changed since.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { copyFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { loadPyodide, version } from "pyodide";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const hash = (text) => createHash("sha256").update(text).digest("hex").slice(0, 24);

const AT_START =
  /^hqwidgets\/(__init__|(?!(frontend|site|stills|widgets|scratchpad)\/).+\/.+)\.py$/;
const IMPORTED = /^(?:from|import) (?!hqwidgets)([\w.]+)(?: import (.+))?/gm;
const COMPILER = readFileSync(path("bytecode.py"), "utf8");
const CACHE = path(`../../node_modules/.cache/hqwidgets/${hash(version + COMPILER)}`);

let compiler;
async function startCompiler() {
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.runPython(COMPILER);
  return pyodide.globals;
}

/** Put the result of one of `bytecode.py`'s functions in `target`. Pyodide starts only for a new one. */
async function make(target, key, name, ...args) {
  const kept = `${CACHE}/${key}`;
  if (!existsSync(kept)) {
    compiler ??= await startCompiler();
    await writeFile(
      `${kept}.part`,
      compiler
        .get(name)(...args)
        .toJs(),
    );
    renameSync(`${kept}.part`, kept);
  }
  await copyFile(kept, path(`../static/${target}`));
}

/** What `from a import b, c` may load: `a`, and `a.b` and `a.c` if they are modules. */
const dotted = ([, from, names]) => [
  from,
  ...(names?.split(", ") ?? []).map((n) => `${from}.${n}`),
];

const modules = readdirSync(path(".."), { recursive: true })
  .map((name) => `hqwidgets/${name.replaceAll("\\", "/")}`)
  .filter((name) => AT_START.test(name))
  .sort()
  .map((name) => [name, readFileSync(path(`../../${name}`), "utf8")]);
const imported = modules.flatMap(([, source]) => [...source.matchAll(IMPORTED)].flatMap(dotted));
const imports = [...new Set(imported)].sort().join(" ");

rmSync(path("../static/bytecode"), { recursive: true, force: true });
for (const folder of [CACHE, path("../static/bytecode")]) mkdirSync(folder, { recursive: true });
await make("pyodide/python_core.zip", hash(imports), "core_library", imports);
for (const [name, source] of modules) {
  const key = hash(`${name}\n${source}`);
  await make(`bytecode/${key}`, key, "compiled", source, `/hqwidgets.zip/${name}`);
}
