// Fails if the styles, scripts or templates name something that a browser in .browserslistrc lacks,
// according to MDN's data. It goes by names, so it misses one that an older feature, or our own
// code, also has. Files named as arguments are checked in place of the usual ones.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import browserslist from "browserslist";
import { transformSync } from "esbuild";

const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The styles are checked as built, since the build rewrites what it can for older browsers. */
const CHECKED = [
  ["hqwidgets/static", /\.css$/],
  ["hqwidgets/frontend", /(?<!\.d)\.tsx?$/],
  ["hqwidgets/site/theme", /\.html$/],
];
/** Each of these is either looked for before it is used, or does no harm where it is ignored. */
const OPTIONAL = new Set([
  ...["cursor:", "resize:", "scrollbar-width:", "text-wrap:", "text-size-adjust:"],
  ...["-webkit-tap-highlight-color:", "grid-template-rows:subgrid", "autocapitalize"],
  ...["@page", "size:", "break-after:avoid", "break-before:avoid", "print-color-adjust:exact"], // on paper
  ...[":-webkit-slider-thumb", ":-moz-range-thumb"], // each engine has its own
  ...["blocking", ".caches", ".touches", ".wakeLock", ".released", "zoom:"],
  ...[".canIntercept", ".currentEntry", ".sameDocument", ".navigationType"], // the Navigation API
  ...[".dispatch", ".number"], // CodeMirror's own
  ".grow", // WebAssembly.Memory has always had it
]);

const read = (file) => readFileSync(file, "utf8");
const versionOf = (text) => Number.parseFloat(String(text).replace("≤", ""));
// browserslist puts each browser's oldest version last.
const FLOOR = Object.fromEntries(
  browserslist().map((each) => each.replace("ios_saf", "safari_ios").split(" ")),
);

function lackedBy({ support }) {
  const has = (oldest) => (each) =>
    !each.flags &&
    versionOf(each.version_added) <= versionOf(oldest) &&
    !(versionOf(each.version_removed) <= versionOf(oldest));
  return Object.entries(FLOOR)
    .filter(([browser, oldest]) => ![support[browser]].flat().some(has(oldest)))
    .map((each) => each.join(" "));
}

/** Every feature under `tree`, as its path and its data. */
function* features(tree, path = []) {
  if (tree.__compat) yield [path, tree.__compat];
  for (const [name, branch] of Object.entries(tree))
    if (name !== "__compat") yield* features(branch, [...path, name]);
}

/** For each way of writing a feature, the browsers that lack every feature written so. */
function index(tree, spell) {
  const lacking = new Map();
  for (const [path, data] of features(tree)) {
    const [name, browsers] = [spell(path), lackedBy(data)];
    if (name && lacking.get(name)?.length !== 0) lacking.set(name, browsers);
  }
  return lacking;
}

const STYLES = index(mdn.css, ([kind, ...path]) => {
  if (kind === "properties") return `${path[0]}:${path.slice(1).join(".")}`;
  if (kind === "types") return `${path.at(-1)}(`;
  return path.length === 1 && (kind === "selectors" ? ":" : "@") + path[0];
});
const SCRIPTS = index({ ...mdn.api, ...mdn.javascript.builtins }, ([owner, member, detail]) =>
  detail ? null : member && member !== owner ? `.${member.replace("_static", "")}` : owner,
);
const MARKUP = index({ ...mdn.html.elements, any: mdn.html.global_attributes }, (path) =>
  path.length === 1 ? `<${path[0]}` : path.length === 2 && path[1],
);

const found = (known, text, ...patterns) =>
  patterns.flatMap((pattern) => text.match(pattern) ?? []).map((name) => [name, known.get(name)]);

function inStyles(text) {
  const tight = text.replace(/([{;:])\s+/g, "$1");
  const declarations = [/(?<=[{;])[\w-]+:/g, /(?<=[{;])[\w-]+:[\w-]+/g];
  return found(STYLES, tight, ...declarations, /[\w-]+\((?![^;}]*{)/g, /[:@][\w-]+(?=[^;}]*{)/g);
}

function inMarkup(text) {
  const tags = text.match(/<[a-z]+\s[^>]*>/g)?.join() ?? "";
  return found(MARKUP, tags.replace(/"[^"]*"|{[^}]*}/g, "").toLowerCase(), /<?[a-z-]+/g);
}

/** `ours` are the members that our own code declares. */
function inScript(code, ours) {
  const names = found(SCRIPTS, code, /(?<!\.\.)\.\w+/g, /(?<=new )[A-Z]\w+|\b[A-Z]\w+(?=\.\w)/g);
  return names.filter(([name]) => !ours.has(name));
}

function used(file, ours) {
  const text = read(file);
  if (file.endsWith(".css")) return inStyles(text);
  if (file.endsWith(".html")) {
    const scripts = text.match(/<script>.*?<\/script>/gs)?.join() ?? "";
    return [...inMarkup(text), ...inScript(scripts.replace(/{{.*?}}|"[^"]*"/g, ""), ours)];
  }
  const { code } = transformSync(text, { loader: extname(file).slice(1), minifyWhitespace: true });
  return [
    ...(file.endsWith(".tsx") ? inMarkup(text) : []),
    ...inScript(code.replace(/\.\w+["`]/g, ""), ours),
  ];
}

const files = CHECKED.flatMap(([folder, pattern]) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name)),
);
const sources = files
  .filter((file) => /\.tsx?$/.test(file))
  .map(read)
  .join();
const declared = sources.match(/(?<![.\w-])[a-z]\w*(?=\??:|\(| =)/g);
const ours = new Set(declared.map((name) => `.${name}`));

for (const file of process.argv.length > 2 ? process.argv.slice(2) : files) {
  for (const [name, browsers] of new Map(used(file, ours))) {
    if (!browsers?.length || OPTIONAL.has(name) || OPTIONAL.has(name.replace(/:.+/, ":"))) continue;
    console.error(`${file}: ${name} is not in ${browsers.join(", ")}`);
    process.exitCode = 1;
  }
}
