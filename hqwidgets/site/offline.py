"""What lets the site work offline and be installed: a service worker, and the manifests."""

import hashlib
import json
import re
from base64 import b64encode
from pathlib import Path
from urllib.parse import quote

from hqwidgets.locales import translator
from hqwidgets.site.assets import Assets
from hqwidgets.site.books import Book
from hqwidgets.site.sources import STATIC, files_in

SERVICE_WORKER = "service-worker.js"
STAMP = re.compile(rb'<meta name="revision" content="\w+">\n')
ICON_SIZES = (192, 512)


def write(site: Path, book: Book, assets: Assets) -> None:
    """Add them to a site that is otherwise complete."""
    for edition in book.editions:
        t = translator(edition.lang)
        icons = [
            {"src": f"../{assets.app}/icon-{n}.png", "sizes": f"{n}x{n}", "purpose": "any maskable"}
            for n in ICON_SIZES
        ]
        manifest = {
            "name": edition.title,
            "short_name": edition.title if book.is_own else t("site.short-title"),
            "description": t("site.subtitle"),
            "lang": t.lang,
            "start_url": "../index.html",
            "scope": "../",
            "display": "standalone",
            "theme_color": "#4a150f",
            "background_color": "#f6efdf",
            "icons": icons,
        }
        (site / t.lang / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    write_service_worker(site)


def write_service_worker(site: Path) -> None:
    """The worker, with the hash of every file. Any change to the site makes it a new edition."""
    files = (path for path in files_in(site) if path != site / SERVICE_WORKER)
    # Notebooks are of no use offline.
    edition = [_entry(site, path) for path in files if path.suffix != ".ipynb"]
    script = (STATIC / SERVICE_WORKER).read_text(encoding="utf-8")
    text = f"self.EDITION = {json.dumps(edition)};\n{script}"
    (site / SERVICE_WORKER).write_text(text, encoding="utf-8")


def _entry(site: Path, path: Path) -> dict[str, str | None]:
    url, contents = (
        quote(path.relative_to(site).as_posix(), safe="/~!$&'()*+,;=@"),
        path.read_bytes(),
    )
    if path.suffix == ".html":
        contents = STAMP.sub(b"", contents)
    digest = hashlib.sha256(contents).digest()
    revision = digest.hex()[:12]
    if path.suffix == ".html":  # a host may rewrite its links, so it is known by a stamp instead
        stamp = f'<meta name="revision" content="{revision}">\n</head>'.encode()
        path.write_bytes(contents.replace(b"</head>", stamp, 1))
        return {"url": url, "revision": revision}
    return {
        "url": url,
        # An asset's address already names its contents, so the browser's own copy will do.
        "revision": None if url.startswith("assets/") else revision,
        "integrity": f"sha256-{b64encode(digest).decode()}",
    }
