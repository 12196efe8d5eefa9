// Builds hqwidgets/static: the bundles, the fonts, Pyodide's runtime, bytecode for it and their licences.
import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import browserslist from "browserslist";
import esbuildTargets from "browserslist-to-esbuild";
import { build } from "esbuild";
import { browserslistToTargets, transform } from "lightningcss";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const out = (name) => path(`../static/${name}`);
const installed = (name) => path(`../../node_modules/${name}`);

const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];
const SHIPPED_PACKAGES = [
  "preact",
  "idb",
  "workbox-core",
  "minisearch",
  "@codemirror/view",
  "@lezer/highlight",
  "@fontsource-variable/alegreya",
  "@fontsource/alegreya-sans",
  "@fontsource/alegreya-sc",
];

await rm(out(""), { recursive: true, force: true });
await build({
  entryPoints: {
    widgets: path("widgets.tsx"),
    host: path("host/main.ts"),
    worker: path("host/worker.ts"),
    editor: path("editor/main.ts"),
    search: path("search/main.ts"),
    book: path("styles/book.css"),
  },
  outdir: out(""),
  bundle: true,
  minify: true,
  format: "esm",
  target: esbuildTargets(),
  loader: { ".svg": "dataurl", ".woff2": "file" },
  assetNames: "fonts/[name]",
  // The static page loads the very module that Jupyter does, not a copy of it.
  external: ["./widgets.js", "./editor.js", "./search.js"],
  logLevel: "warning",
});
// esbuild leaves light-dark() as it is, and Lightning CSS rewrites it for browsers that lack it.
const targets = browserslistToTargets(browserslist());
for (const filename of [out("book.css"), out("widgets.css")]) {
  const { code } = transform({ filename, code: await readFile(filename), targets, minify: true });
  await writeFile(filename, code);
}
// Not every browser can run a service worker that is a module.
await build({
  entryPoints: [path("host/service-worker.ts")],
  outdir: out(""),
  bundle: true,
  minify: true,
  target: esbuildTargets(),
  define: { "process.env.NODE_ENV": '"production"' },
  logLevel: "warning",
});
await cp(path("art/skull.svg"), out("icon.svg"));
for (const name of ["icon-192.png", "icon-512.png"]) await cp(path(`art/${name}`), out(name));

await mkdir(out("pyodide"));
for (const name of PYODIDE_FILES) await cp(installed(`pyodide/${name}`), out(`pyodide/${name}`));
await import("./bytecode.mjs");

const notices = [await readFile(path("../../NOTICES.md"), "utf8")];
for (const name of SHIPPED_PACKAGES) {
  const licence = (await readdir(installed(name))).find((file) => file.startsWith("LICENSE"));
  notices.push(`## ${name}\n\n${await readFile(installed(`${name}/${licence}`), "utf8")}`);
}
await writeFile(out("licences.txt"), notices.join("\n\n"));
