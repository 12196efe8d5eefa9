"""Puts a built site in the user's folder without harming anything else that is there.

A manifest lists what the last build wrote. Only those files are ever replaced or deleted.
"""

import filecmp
import json
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from hqwidgets.site.sources import MANIFEST, SiteError


def check_folder(out: Path, apart_from: Path | None = None) -> None:
    """Refuse a path that is a file or cannot be written to, before any time is spent building."""
    if apart_from and out.resolve() == apart_from.resolve():
        raise SiteError("out-holds-book", path=out)
    nearest = next(folder for folder in (out, *out.absolute().parents) if folder.exists())
    if not nearest.is_dir():
        raise SiteError("not-a-folder", path=nearest)
    try:
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise SiteError("cannot-write", path=out, reason=error.strerror) from error


def is_current(out: Path, fingerprint: str) -> bool:
    """Whether `out` holds a whole site built from sources with this fingerprint."""
    built_from, written = _manifest(out)
    return built_from == fingerprint and all((out / name).is_file() for name in written)


def install(site: Path, out: Path, fingerprint: str) -> None:
    """Copy `site` into `out`, and remove what an earlier build left that is no longer needed."""
    _, ours = _manifest(out)
    names = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    theirs = {name for name in names - ours if (out / name).exists()}
    for name in sorted(theirs):
        if not filecmp.cmp(site / name, out / name, shallow=False):
            raise SiteError("would-overwrite", path=out / name)

    out.mkdir(parents=True, exist_ok=True)
    _write_manifest(out, None, (ours | names) - theirs)  # so that a build cut short is still ours
    for name in names - theirs:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, out / name)
    for name in ours - names:
        (out / name).unlink(missing_ok=True)
        with suppress(OSError):  # stops at the first folder that still holds something
            for folder in Path(name).parents[:-1]:
                (out / folder).rmdir()
    _write_manifest(out, fingerprint, names - theirs)


def mark_failed(out: Path) -> None:
    """Tell a preview's open pages, which watch the manifest, that they are out of date."""
    _write_manifest(out, "failed", _manifest(out)[1])


def _manifest(out: Path) -> tuple[str | None, set[str]]:
    try:
        manifest = json.loads((out / MANIFEST).read_text(encoding="utf-8"))
        inside = {n for n in manifest["files"] if (out / n).resolve().is_relative_to(out.resolve())}
        return manifest["fingerprint"], inside
    except (OSError, ValueError, KeyError, TypeError):
        return None, set()


def _write_manifest(out: Path, fingerprint: str | None, names: set[str]) -> None:
    manifest = {"fingerprint": fingerprint, "files": sorted(names)}
    (out / MANIFEST).write_text(json.dumps(manifest, indent=1), encoding="utf-8")
