"""The built site in Chromium, for the benchmarks that need it."""

import gzip
import tempfile
import threading
import time
from contextlib import contextmanager
from functools import cache
from http.server import SimpleHTTPRequestHandler
from pathlib import Path

from playwright.sync_api import sync_playwright

from hqwidgets.site.build import build
from hqwidgets.site.server import listen
from scripts.chromium import find

PACE = 0.12
BYTES_A_SECOND, LATENCY, PACKET = 9_000_000 / 8, 0.06, 32_768  # 4G
_line = threading.Lock()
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


@cache
def gzipped(path):
    return gzip.compress(Path(path).read_bytes(), 6)


class Over4G(SimpleHTTPRequestHandler):
    """Serves the site compressed, as a host would. The page and its workers share one slow line."""

    def do_GET(self):
        path = Path(built_site().name, self.path.lstrip("/"))
        if not path.is_file():
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        time.sleep(LATENCY)
        body = gzipped(path)
        for at in range(0, len(body), PACKET):
            with _line:  # every download shares it
                time.sleep(len(body[at : at + PACKET]) / BYTES_A_SECOND)
            self.wfile.write(body[at : at + PACKET])
        return None

    def log_message(self, *_):
        pass


@contextmanager
def phone(on_4g=False):
    """A blank phone-sized page in a new profile. It is on disk and unrouted, so caches work."""
    with (
        listen(Path(built_site().name), 0) as server,
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as profile,
    ):
        if on_4g:
            server.RequestHandlerClass = Over4G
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
