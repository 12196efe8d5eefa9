"""A static file server on the loopback interface."""

import errno
import sys
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from hqwidgets.site.sources import SiteError

HOST = "127.0.0.1"


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where they are often wrong; modules then fail to load.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".txt": "text/plain; charset=utf-8",
    }

    def __init__(self, *request: Any, directory: str, under: str) -> None:
        self._under = under
        super().__init__(*request, directory=directory)

    def translate_path(self, path: str) -> str:
        return super().translate_path(path.removeprefix(self._under))

    def handle(self) -> None:
        with suppress(ConnectionError):  # a reader left the page in the middle of a download
            super().handle()

    def send_response(self, code: int, message: str | None = None) -> None:
        self._status = code
        super().send_response(code, message)

    def end_headers(self) -> None:
        # An asset's address changes whenever its contents do.
        lasts = self._status == HTTPStatus.OK and "/assets/" in self.path
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasts else "no-cache")
        super().end_headers()

    def log_message(self, *_: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use


def listen(site: Path, port: int, name: str = "") -> ThreadingHTTPServer:
    """A server for `site`, also under the path `name`, bound but not serving. Port 0 is any."""
    try:
        return _Server(
            (HOST, port), partial(_Handler, directory=str(site), under=name and f"/{name}")
        )
    except OSError as error:
        key = "port-busy" if error.errno == errno.EADDRINUSE else "port-refused"
        raise SiteError(key, port=str(port), reason=error.strerror) from error
