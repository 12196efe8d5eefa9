"""How a `KeptFight` is read from the shelf and written to it."""

from dataclasses import fields, replace
from typing import Any

from hqwidgets.locales import LANGUAGES, translator
from hqwidgets.panels import drafts
from hqwidgets.panels.fight.log import Log
from hqwidgets.panels.fight.screen import MENU
from hqwidgets.resolver.house_rules import with_library, without_library
from hqwidgets.storage import saves
from hqwidgets.storage.archive import Archive, Parked
from hqwidgets.storage.saves import Head, Unfinished
from hqwidgets.storage.shelf import Shelf

# What every fight has. Any other field that a link holds is a game's own, such as its aim.
_COMMON = ("position", "rules", "name", "player_view", "players_only")
# What is the window's or the reader's, or is read with each fight. No other field outlasts one.
_OUTLASTING = (
    *_COMMON, "pinned", "log", "pictures", "showing", "veiled", "resumed", "fights", "roster",
    "file", "applies_criticals", "real_dice",
)  # fmt: skip


def cleared(kept: Any) -> dict[str, Any]:
    """The fields as another fight finds them. What is about no one fight stays open."""
    blank = {each.name: each.default for each in fields(kept) if each.name not in _OUTLASTING}
    stays = kept.screen.drawer in ("menu", *MENU["preparing"])
    return blank | {
        "screen": kept.screen if stays else kept.screen.close(),
        "sheet": _unless_a_fights(kept.sheet),
        "page": kept.page if kept.player_view else blank["page"],
    }


def _unless_a_fights(sheet: Any) -> Any:
    return sheet.closed() if sheet.home == "fight" else sheet


def head_of(kept: Any) -> Head[Any]:
    """The record of the fight on show."""
    log = kept.log
    return Head(kept.position, log.name, log.done, log.length, False, kept.pictures, kept.name)


def recalled(kept: Any, shelf: Shelf) -> Any:
    """On the open fight, if one is stored, with its rules, the roster and the bestiary."""
    game = kept.game
    draft = [game.key("draft")] * _is_draft_due(kept, shelf)
    shelf.want(saves.BACKUP, saves.HOUSE_RULES, *map(game.key, (*saves.RECORDS, "fights")), *draft)
    if (head := game.head(shelf)) and head != head_of(kept):
        turned = kept.player_view or head.player_view
        kept = replace(kept, name=head.name, pictures=head.pictures, player_view=turned)
        log = Log(head.log, length=head.length).at(shelf, head.done)
        kept = replace(kept, veiled=False).standing_at(head.position, log)
    own = shelf.load(game.rules, game.key("rules"))
    readers = saves.readers_rules(shelf, game.rules)
    kept = replace(
        kept,
        rules=with_library(own, readers) if own else readers,
        pinned=own is not None,
        roster=replace(kept.roster, fighters=game.roster(shelf), templates=game.bestiary(shelf)),
        file=kept.file.recalled(shelf),
        showing=Archive(shelf, game).showing,
    )
    return resumed(kept, shelf)


def keep(kept: Any, shelf: Shelf, before: Any) -> Any:
    """Write what has changed since `before`, or with `None` everything."""
    game, draft = kept.game, _draft(kept)
    if draft != (before and _draft(before)):
        shelf.store(game.key("draft"), draft)
    if before and kept.log.name not in ("", before.log.name):
        before = _switched(kept, shelf, before)
    if _is_unsaved(kept, shelf, before):
        kept = replace(kept, log=replace(kept.log, name=kept.log.name or saves.new_log()))
        shelf.store(game.key("fight"), head_of(kept))
        kept.log.keep(shelf, before and before.log)
        Archive(shelf, game).release(set(before.pictures if before else ()) - set(kept.pictures))
    for record, held in (("roster", "fighters"), ("bestiary", "templates")):
        if (fighters := getattr(kept.roster, held)) != (
            getattr(before.roster, held) if before else ()
        ):
            shelf.store(game.key(record), fighters)
    if _own_rules(kept) != (before and _own_rules(before)):
        readers = saves.readers_rules(shelf, game.rules)
        own = _own_rules(kept)
        shelf.store(game.key("rules"), own and without_library(own, readers))
    return kept


def _switched(kept: Any, shelf: Shelf, before: Any) -> Any:
    """Another log means another fight, which joins the list if it is new. Returns it as stored."""
    head = kept.game.head(shelf)
    if not head or head.log != kept.log.name:
        archive = leaving(before, shelf)
        archive.open(*archive.add(Parked(replace(head_of(kept), done=0, length=0))))
    return recalled(before, shelf)


def leaving(kept: Any, shelf: Shelf) -> Archive:
    """The list, with the fight on show stored in it, unless that is an untouched sample."""
    samples = (kept.sample(translator(lang)) for lang in LANGUAGES)
    if not kept.log.name and not kept.game.head(shelf) and kept.position not in samples:
        keep(kept, shelf, None)
    return Archive(shelf, kept.game)


def _is_unsaved(kept: Any, shelf: Shelf, before: Any) -> bool:
    """Turning back from the players writes it too, to clear what version 1 stored of that."""
    if before is None:
        return not (kept.log.name and shelf.get(kept.game.key("fight")))
    if kept.player_view and not kept.log.name:
        return True
    turned_back = before.player_view and not kept.player_view
    return turned_back or (head_of(before), before.log.latest) != (head_of(kept), kept.log.latest)


def _own_rules(kept: Any) -> Any:
    return kept.rules if kept.pinned else None


def _moment(kept: Any) -> str:
    return f"{kept.log.done} {kept.log.length} {kept.name}"


def _draft(kept: Any) -> Unfinished | None:
    lasting = (each.name for each in fields(kept) if "passing" not in each.metadata)
    return drafts.of(kept, _moment(kept), [name for name in lasting if name not in _COMMON])


def _is_draft_due(kept: Any, shelf: Shelf) -> bool:
    return not kept.player_view and drafts.are_due(shelf, resumed=kept.resumed)


def resumed(kept: Any, shelf: Shelf) -> Any:
    """With what was half done. If the fight has moved on since, that is only a newcomer's sheet."""
    if not _is_draft_due(kept, shelf):
        return kept
    draft, kept = (
        drafts.stored(shelf, kept.game.key("draft")),
        replace(kept, resumed=not shelf.whole),
    )
    if draft.moment == _moment(kept):
        return _under_its_sheet(drafts.restored(kept, draft.fields))
    sheet = drafts.restored(kept, {k: v for k, v in draft.fields.items() if k == "sheet"}).sheet
    return _under_its_sheet(replace(kept, sheet=sheet.following(kept.fight.fighters, ())))


def _under_its_sheet(kept: Any) -> Any:
    """With the drawer that a sheet came from, so that saving or cancelling leads back there."""
    sheet = kept.sheet
    if sheet.draft is None or kept.screen.drawer or (sheet.home == "fight" and sheet.editing):
        return kept
    drawer = "add" if sheet.home == "fight" else sheet.home
    return replace(kept, screen=replace(kept.screen, drawer=drawer))
