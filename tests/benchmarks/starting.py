"""A first visit, a later chapter, and the worker's memory, on the built site."""

from collections import defaultdict
from pathlib import Path
from statistics import median
from urllib.parse import urlparse

from tests.benchmarks.pages import ALL_READY, built_site, gzipped, open_ready, phone
from tests.benchmarks.timing import Result

CHAPTERS = ("hq2-melee", "hq2-facing", "pq-attacking", "table-hq2", "preparing")
MEGABYTE = 1_000_000
IS_KEPT = "async () => (await (await caches.open('hqwidgets-snapshot')).keys()).length"

# When the examples were first drawn and when they were ready, and how far the page shifted.
WATCH = f"""
window.shifted = 0;
new PerformanceObserver((list) => {{
  for (const entry of list.getEntries()) shifted += entry.value;
}}).observe({{ type: "layout-shift", buffered: true }});
new MutationObserver(() => {{
  if (document.querySelector(".hq-body")) window.drawnAt ??= performance.now();
  if (({ALL_READY})()) window.readyAt ??= performance.now();
}}).observe(document, {{ subtree: true, childList: true, attributeFilter: ["data-hq-state"] }});
"""
PLAIN_START = """() => new Promise((resolve) => {
  const url = new URL(document.documentElement.dataset.pyodide, document.baseURI).href;
  const code = `import { loadPyodide } from "${url}pyodide.mjs";
    await loadPyodide({ indexURL: "${url}" }); postMessage(0);`;
  const start = performance.now();
  const script = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  const worker = new Worker(script, { type: "module" });
  worker.onmessage = () => { resolve(performance.now() - start); worker.terminate(); };
})"""
TURN = f"""(chapter) => new Promise((resolve) => {{
  const start = performance.now();
  new MutationObserver((_, observer) => {{
    if (document.body.dataset.page !== chapter || !({ALL_READY})()) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }}).observe(document, {{ subtree: true, attributeFilter: ["data-hq-state"] }});
  document.querySelector(`.contents a[href="${{chapter}}.html"]`).click();
}})"""
# Each action waits for its answer, as a reader's would.
PLAY = """async (widget, actions) => {
  for (let done = 0; done < actions; done++) {
    const action = ["roll", "ending.next_turn", "undo", "undo"][done % 4];
    widget.querySelector(`[data-action="${action}"]`).click();
    do await new Promise((wake) => setTimeout(wake, 1));
    while (widget.querySelector("[data-waiting]"));
  }
}"""
MEMORY = """[pyodide._module.HEAPU8.length,
  pyodide.runPython("import gc, sys; gc.collect(); len(gc.get_objects())")]"""


def first_visit(chapter, on_4g=False):
    with phone(on_4g) as page:
        fetched = set()
        page.context.on("request", lambda request: fetched.add(urlparse(request.url).path))
        page.add_init_script(WATCH)
        open_ready(page, f"en/{chapter}.html")
        files = [Path(built_site().name, path.lstrip("/")) for path in fetched]
        size = sum(len(gzipped(f)) for f in files if f.is_file())
        return size / MEGABYTE, *page.evaluate("[drawnAt, readyAt, shifted]")


def plain_first_start():
    with phone() as page:
        page.goto("en/errata.html")
        return page.evaluate(PLAIN_START)


def measure():
    visits = [(plain_first_start(), *first_visit(chapter)) for chapter in CHAPTERS]
    stock, sizes, drawn, ready, shifts = zip(*visits, strict=True)
    low, high, whole = min(ready), max(ready), median(stock)
    yield Result(
        "a first visit until it answers, against a plain Pyodide start",
        f"{low / whole:.2f} to {high / whole:.2f} ({low:.0f} to {high:.0f} ms against {whole:.0f})",
        "1.0",
        high <= whole,
    )
    _, seen, answers, _ = first_visit(CHAPTERS[0], on_4g=True)
    yield Result("the same on 4G", f"drawn at {seen:.0f} ms, ready at {answers:.0f}", "none", True)
    yield Result("a first visit, gzipped", f"{max(sizes):.2f} MB at most", "8 MB", max(sizes) <= 8)
    times = f"drawn at {median(drawn):.0f} ms, ready at {median(ready):.0f}"
    sooner = all(2 * first < later for first, later in zip(drawn, ready, strict=True))
    yield Result("its examples", times, "drawn without waiting", sooner)
    yield Result("its layout shift", f"{max(shifts):.3f} at most", "none", not any(shifts))

    with phone() as page:
        page.add_init_script(WATCH)
        open_ready(page, "en/index.html")
        while not page.evaluate(IS_KEPT):
            page.wait_for_timeout(100)
        plain, turned, loaded = [], defaultdict(list), defaultdict(list)
        for _ in range(5):
            page.goto("en/errata.html")
            plain.append(page.evaluate(PLAIN_START))
            for chapter in CHAPTERS:
                open_ready(page, f"en/{chapter}.html")
                loaded[chapter].append(page.evaluate("readyAt"))
                page.wait_for_timeout(300)
            for chapter in CHAPTERS:
                turned[chapter].append(page.evaluate(TURN, chapter))
                page.wait_for_timeout(300)
        for how, chapters in (("a link in the book", turned), ("its address", loaded)):
            low, *_, high = sorted(map(median, chapters.values()))
            whole = median(plain)
            times = f"{low:.0f} to {high:.0f} ms against {whole:.0f}"
            yield Result(
                f"opening another chapter by {how}, against a plain Pyodide start",
                f"{low / whole:.2f} to {high / whole:.2f} ({times})",
                "0.25",
                high <= whole / 4,
            )

        open_ready(page, "en/table-hq2.html")
        fight, samples = page.locator("[data-hq-widget]"), []
        for actions in (500, 5000):
            fight.evaluate(PLAY, actions)
            samples.append(page.workers[0].evaluate(MEMORY))  # a later one is the helper
        (before, few), (after, many) = samples
        measured = (
            f"{before / MEGABYTE:.0f} MB, then {after / MEGABYTE:.0f} ({few} objects, then {many})"
        )
        yield Result("the worker's memory, over 5,000 actions", measured, "flat", after == before)
