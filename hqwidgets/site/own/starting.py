"""Takes a GM's saved game as the book's starting point, and says what readers will not get."""

from pathlib import Path

from hqwidgets.panels.fight.save_file import read_save
from hqwidgets.resolver import InputError
from hqwidgets.site.sources import Progress, SiteError, unreadable
from hqwidgets.storage import saves, starting_point
from hqwidgets.storage.saves import Save


def taken_from(path: Path, say: Progress, *, with_secrets: bool) -> str:
    """The text of the book's file. Secrets that are left out never reach its folder."""
    save = _read(path)
    start = starting_point.essentials(save) if with_secrets else starting_point.public(save)
    if start == Save():
        raise SiteError("no-start", path=path)
    games = [saved for _, saved in save.games()]
    creatures = sum(len(each.bestiary) for each in games)
    lacks = "-no-rules" * (not start.house_rules) + "-no-bestiary" * (not creatures)
    say(f"start.taken{lacks}", n=creatures)
    if fights := sum(len(each.fights) for each in games):
        say("start.fights", n=fights)
    if heroes := sum(len(each.roster) for each in games):
        say("start.party", n=heroes)
    if save.bookmarks:
        say("start.progress")
    if not with_secrets and (secrets := starting_point.secrets(save)):
        _list(secrets, "start.secrets-left-out", say)
    return saves.written(start)


def replace(path: Path, start: str, taken: Path) -> None:
    """Put it in place of the book's last one, unless that is the file it was `taken` from."""
    if path.exists() and path.samefile(taken):
        raise SiteError("own-start", path=path)
    path.write_text(start, encoding="utf-8")


def published(folder: Path, say: Progress) -> Save | None:
    """The book's starting point, if it has one. Any secret in it is named at every build."""
    if not (path := folder / starting_point.FILE).is_file():
        return None
    start = starting_point.essentials(_read(path))
    if secrets := starting_point.secrets(start):
        _list(secrets, "start.secrets-published", say)
    return start


def _list(secrets: dict[str, list[str]], heading: str, say: Progress) -> None:
    say(heading)
    for kind, names in secrets.items():
        say(f"start.secret-{kind}", names=names)


def _read(path: Path) -> Save:
    try:
        return read_save(path.read_bytes())
    except InputError as error:
        raise unreadable(path, error) from None
