"""The built site in Chromium, for the benchmarks that need it."""

import tempfile
import threading
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import sync_playwright

from hqwidgets.site.build import build
from hqwidgets.site.server import listen
from scripts.chromium import find

PACE = 0.12
ALL_READY = """() => document.querySelector("[data-hq-widget]")
  && !document.querySelector('[data-hq-widget]:not([data-hq-state="ready"])')"""

# From an input event to the task after the frame that shows Python's answer to it.
STOPWATCH = """(widget, type) => {
  const times = (window.times = []);
  let start = null;
  widget.addEventListener(type, (event) => { start = event.timeStamp; }, true);
  new MutationObserver(() => {
    if (start === null || widget.querySelector("[data-waiting]")) return;
    const since = start;
    start = null;
    requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - since)));
  }).observe(widget, { subtree: true, attributes: true, childList: true, characterData: true });
}"""


@cache
def built_site():
    folder = tempfile.TemporaryDirectory()
    build(Path(folder.name))
    return folder


@contextmanager
def phone():
    """A blank phone-sized page in a new profile. It is on disk and unrouted, so caches work."""
    with (
        listen(Path(built_site().name), 0) as server,
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as profile,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with playwright.chromium.launch_persistent_context(
            profile,
            executable_path=find(playwright),
            viewport={"width": 360, "height": 740},
            base_url=f"http://127.0.0.1:{server.server_port}/",
            service_workers="block",
        ) as context:
            yield context.pages[0]
        server.shutdown()


def open_ready(page, path):
    page.goto(path)
    page.wait_for_function(ALL_READY, timeout=120_000, polling=250)


def paint_times(widget, event, inputs):
    """The milliseconds from each of the `inputs`, which are functions, to its paint."""
    widget.evaluate(STOPWATCH, event)
    for done, act in enumerate(inputs):
        act()
        time.sleep(PACE)  # asking the page any sooner would slow what is being timed
        widget.page.wait_for_function("(done) => times.length > done", arg=done)
    return widget.page.evaluate("times")
