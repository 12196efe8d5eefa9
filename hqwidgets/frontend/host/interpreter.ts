// A worker's Python, with the book imported.
//
// It starts from two zips of bytecode, which hold only what the widgets need. The sources, with the
// rest of the standard library, take their place when a library or a reader's code is to run.
import type { PyodideAPI } from "pyodide";
import { download, runtime } from "./runtime";
import { canKeepSnapshot, findSnapshot, keepSnapshot } from "./snapshot";

const BOOK = "/hqwidgets.zip";
const IMPORT = `
import gc, sys
gc.set_threshold(50_000)  # modules and large maps are many small objects, and no garbage
sys.path.insert(0, "${BOOK}")`;
/** `importlib.invalidate_caches` would load `importlib.metadata`, and much else with it. */
const FORGET_FILES =
  "for finder in filter(None, sys.path_importer_cache.values()): finder.invalidate_caches()";
/** Making ready for the snapshot waits until the page has asked nothing for this long. */
const QUIET_MS = 300;

const zip = (name: string) => download(new URL(`${name}.zip`, import.meta.url));

export class Interpreter {
  private loads = 1;
  private pyodide!: PyodideAPI;
  private indexURL = "";
  private sources?: Promise<void>;
  /** What is left of `wire.warm_up`, if a snapshot is still to be taken. */
  private warming?: Iterator<unknown>;
  private timer = 0;

  get isLoading(): boolean {
    return this.loads > 0;
  }

  async start(indexURL: string, fail: (reason: unknown) => void): Promise<PyodideAPI> {
    this.indexURL = indexURL;
    const book = zip("hqwidgets");
    const [snapshot, loadPyodide] = await Promise.all([findSnapshot(), runtime(indexURL, fail)]);
    const load = async (from?: ArrayBuffer) => {
      this.pyodide = await loadPyodide(from);
      // A snapshot holds Python's memory but not its files.
      this.pyodide.FS.writeFile(BOOK, new Uint8Array(await book));
    };
    const restore = async () => {
      await load(snapshot);
      // The restored generator would repeat itself. The book's dice never use it, but readers may.
      this.pyodide.runPython("import random; random.seed(); wire.answer");
      return Object.assign(this.pyodide, { wasRestored: true });
    };
    if (!(snapshot && (await restore().catch(console.warn)))) {
      await load();
      this.pyodide.runPython(IMPORT);
      await this.run(() => this.pyodide.runPython("from hqwidgets.runtime import wire"));
      if (canKeepSnapshot) this.warming = this.pyodide.runPython("wire.warm_up()");
      this.warmAfter(QUIET_MS);
    }
    this.loads--;
    return this.pyodide;
  }

  /** Call Python, and again with the whole standard library if it misses a part. */
  async run<Result>(call: () => Result): Promise<Result> {
    try {
      return call();
    } catch (failure) {
      if (!/^(Import|ModuleNotFound)Error$/.test(`${(failure as { type?: string }).type}`))
        throw failure;
      await this.loadSources();
      return call();
    } finally {
      this.warmAfter(QUIET_MS);
    }
  }

  async install(library: string): Promise<void> {
    this.takeSnapshot(); // any later, it would need the library's files
    await this.loading(async () => {
      const [archive] = await Promise.all([zip(library), this.loadSources()]);
      this.pyodide.unpackArchive(archive, "zip");
    });
    this.pyodide.runPython(FORGET_FILES);
  }

  private loadSources(): Promise<void> {
    this.sources ??= this.loading(async () => {
      const whole = download(new URL("python_stdlib.zip", this.indexURL));
      const [library, book] = await Promise.all([whole, zip("hqwidgets-source")]);
      const path = this.pyodide.runPython("'/lib/python%d%d.zip' % sys.version_info[:2]");
      this.pyodide.FS.writeFile(path, new Uint8Array(library));
      this.pyodide.FS.writeFile(BOOK, new Uint8Array(book));
      this.pyodide.runPython(FORGET_FILES);
    });
    return this.sources;
  }

  /** One that fails stays counted, which is how its failure is known for a download's. */
  private async loading(load: () => Promise<void>): Promise<void> {
    this.loads++;
    await load();
    this.loads--;
  }

  /** It goes a step at a time, so that a tap never waits for more than one. */
  private warmAfter(delay: number): void {
    clearTimeout(this.timer);
    if (!this.warming) return;
    this.timer = setTimeout(() => (this.warm() ? this.warmAfter(0) : this.takeSnapshot()), delay);
  }

  /** Take a step, and say whether there may be more. A page can do without any of them. */
  private warm(): boolean {
    try {
      return this.warming?.next().done === false;
    } catch (failure) {
      console.warn(failure);
      return false;
    }
  }

  private takeSnapshot(): void {
    if (!this.warming) return;
    while (this.warm());
    this.warming = undefined;
    // Python must forget what is in the zips, as it may be restored beside the other pair.
    this.pyodide.runPython(`${FORGET_FILES}\ngc.collect(); gc.freeze()`);
    void keepSnapshot(() => this.pyodide.makeMemorySnapshot());
  }
}
