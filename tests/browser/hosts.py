"""A static host that can behave as real ones do: rewrite links, lose files, drop a connection."""

import re
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from urllib.parse import urljoin, urlsplit


def pretty(path):
    return path.removesuffix(".html").removesuffix("index")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, urlsplit(self.path).path
        if host.has_pretty_urls and path != pretty(path):
            return self.answer(301, b"", {"Location": pretty(path)})
        names = (path, f"{path}.html", f"{path}index.html")
        file = next(filter(lambda each: each.is_file(), (host.site / n[1:] for n in names)), None)
        if file is None:
            return self.answer(404, b"", {})
        body = host.edit(path, file.read_bytes())
        if body is None:
            return self.answer(404, b"", {})
        if host.has_pretty_urls and file.suffix == ".html":
            link = rb'(<a [^>]*href=)"([\w./-]+\.html)([^"]*)"'
            body = re.sub(link, self.prettier, body)
        kind = "text/javascript" if file.suffix == ".mjs" else guess_type(file)[0]
        headers = {"Content-Type": kind or "application/octet-stream"}
        return self.answer(200, body, headers, cut=file.name == host.cut_off)

    def prettier(self, link):
        target = pretty(urljoin(self.path, link[2].decode()))
        return b"%s'%s%s'" % (link[1], target.encode(), link[3])

    def answer(self, status, body, headers, cut=False):
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in {**headers, "Content-Length": len(body)}.items():
                self.send_header(name, value)
            self.send_header("Cache-Control", "no-cache")
            self.end_headers()
            self.wfile.write(body[: len(body) // 2] if cut else body)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 64
    has_pretty_urls = False
    """As Netlify's: links lose their .html, and an address that has it is redirected."""
    cut_off = None
    """The name of a file whose download ends half way."""

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), Handler)
        self.site, self.url = site, f"http://127.0.0.1:{self.server_port}/"
        self.edit = lambda _path, body: body

    def publish_new_edition(self):
        """The app's folder gets another name, and the old one is gone."""
        [old] = (folder.name for folder in self.site.glob("assets/app-*"))
        self.edit = lambda path, body: (
            None if old in path else body.replace(old.encode(), b"app-new")
        )


@contextmanager
def hosting(site):
    with Host(site) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield host
        host.shutdown()
