"""The fighters that a reader keeps between fights: a party, and a bestiary of templates."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, Self, TypeVar

from hqwidgets.files.sources import folded
from hqwidgets.locales import LANGUAGES, Translator, translator
from hqwidgets.panels.effects.starters import starters
from hqwidgets.panels.fight import joining, roster_view
from hqwidgets.panels.fight.carrying import carried, retraced
from hqwidgets.panels.fight.creatures import in_both_languages, samples, unlabelled
from hqwidgets.panels.fight.owner import Owner
from hqwidgets.resolver import InputError, Step, limits
from hqwidgets.resolver.checks import one_of, settle, text, whole
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.fights import Combatant
from hqwidgets.resolver.library import shelves
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.resolver.steps import step
from hqwidgets.storage import saves
from hqwidgets.storage.shelf import Download, Shelf
from hqwidgets.ui.blocks import Block
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import action, leaving_action
from hqwidgets.ui.uploads import Upload, contents

F = TypeVar("F", bound=Combatant)

HOMES = ("party", "bestiary")


def named(name: str, among: Sequence[F]) -> F:
    """The fighter with that name."""
    for each in among:
        if each.name == name:
            return each
    raise InputError("no-such-fighter", "fighter", "the name of a fighter", {"name": name})


@dataclass(frozen=True)
class Roster(Generic[F]):
    """The part that holds them. Only `fighters` and `templates` are stored.

    `fighters` is the party, with any enemies that version 1 kept beside it.
    """

    fighters: tuple[F, ...] = ()
    templates: tuple[F, ...] = ()

    query: str = ""
    points: int = 10

    # Sheets that have been read for one of the `HOMES`, and wait for the reader's word.
    offered: tuple[F, ...] = ()
    offered_to: str = ""
    remarks: tuple[str, ...] = ()

    # A log holds only who is in its fight. So until the next move, these hold what a rest did, and
    # the party and the cast on the other side of it.
    rested: tuple[Step, ...] = ()
    other_party: tuple[F, ...] = ()
    other_cast: tuple[F, ...] = ()

    def __post_init__(self) -> None:
        text("query", self.query, limits.NOTE)
        settle(self, points=whole("points", self.points, 1, limits.BODY_POINTS))

    @property
    def party(self) -> tuple[F, ...]:
        """The heroes, dead or alive."""
        return tuple(each for each in self.fighters if each.side == PLAYERS)

    def setting_out(self, cast: Sequence[Any] = ()) -> list[Any]:
        """For a new fight: the living of the party, or with none, of a `cast`'s heroes."""
        heroes = self.party or [each.between_fights() for each in cast if each.side == PLAYERS]
        return [each for each in heroes if not each.dead]

    def bestiary(self, t: Translator, game: str) -> tuple[F, ...]:
        """The reader's templates, and then those of our samples whose names they have not taken."""
        taken = {folded(each.name) for each in self.templates}
        return (*self.templates, *(s for s in samples(t, game) if folded(s.name) not in taken))

    def creatures(self, t: Translator, game: str) -> list[tuple[str, F]]:
        """All who come fresh to a fight, each after their home."""
        enemies = [("party", each) for each in self.fighters if each.side != PLAYERS]
        return [*enemies, *(("bestiary", each) for each in self.bestiary(t, game))]

    def found(self, owner: Owner, t: Translator) -> tuple[list[tuple[str, Any]], int]:
        """The creatures that fit the `query`, with their homes, and how many of one are wanted."""
        game = owner.game.name
        listed = self.creatures(t, game)
        called = {each.name: in_both_languages(each.name, game) for _, each in listed}
        names, count = joining.asked_for(self.query, called)
        rank = {name: at for at, name in enumerate(names)}
        fitting = ((home, owner.sheet.fresh(each)) for home, each in listed if each.name in rank)
        return sorted(fitting, key=lambda pair: rank[pair[1].name]), count

    def at(self, home: str) -> tuple[F, ...]:
        """The reader's own, in one of the `HOMES`."""
        return self.fighters if one_of("home", home, HOMES) == "party" else self.templates

    def keeping(self, home: str, *fighters: Any, instead_of: str = "") -> Self:
        """With these in place of their namesakes, or with one `instead_of` another."""
        new: Any = tuple(replace(f.between_fights(), in_roster=home == "party") for f in fighters)
        kept = tuple(new[0] if each.name == instead_of else each for each in self.at(home))
        return self._holding(home, saves.merged(kept, new))

    def _holding(self, home: str, fighters: tuple[F, ...]) -> Self:
        if home == "bestiary":
            return replace(self, templates=fighters)
        return replace(self, fighters=fighters, rested=(), other_party=(), other_cast=())

    def following(self, before: Sequence[F], after: Sequence[F]) -> Self:
        """With what a move did to the party's copies in a fight."""
        return self._holding("party", carried(self.fighters, before, after))

    def retracing(
        self, before: Sequence[F], after: Sequence[F], sheets: Sequence[tuple[F, F]]
    ) -> Self:
        """With what undo or redo did to them. See `retraced`."""
        if self.other_party and self.other_cast == tuple(after) != tuple(before):
            crossed = self._holding("party", self.other_party)
            return replace(crossed, other_party=self.fighters, other_cast=tuple(before))
        return self._holding("party", retraced(self.fighters, before, after, sheets))

    @action
    def enlist(self, owner: Owner, *, who: str = "") -> Owner:
        """Bring in one of the party, or all who are alive and not yet in."""
        cast = owner.fight.fighters
        coming = [named(who, self.party)] if who else joining.absent(self.party, cast)
        for name in (each.name for each in cast if each.name in {f.name for f in coming}):
            raise InputError("namesake", "who", "a name that is free", {"name": name})
        return joining.joined(owner, coming)

    @action
    def summon(self, owner: Owner, *, who: str, home: str, count: int, lang: str) -> Owner:
        """Bring in so many fresh copies of a creature."""
        listed = self.creatures(translator(lang), owner.game.name)
        template = owner.sheet.fresh(named(who, [each for at, each in listed if at == home]))
        names = joining.free_names(owner, who, count)
        owner = owner.edited(roster=replace(self, query=""))
        return joining.joined(owner, [replace(unlabelled(template), name=name) for name in names])

    @action
    def summon_typed(self, owner: Owner, *, lang: str) -> Owner:
        """Bring in what the `query` now asks for. Enter may come before the view has caught up."""
        found, count = self.found(owner, translator(lang))
        if not (found and count and self.query.strip()):
            return owner
        home, best = found[0]
        return self.summon(owner, who=best.name, home=home, count=count, lang=lang)

    @leaving_action
    def forget(self, owner: Owner, *, who: str, home: str, overrule: bool = False) -> Owner:
        """Strike somebody off, and put their sheet away."""
        if not overrule:
            raise forbid(None, "forget", "a confirmation", name=who)
        left = self._holding(home, tuple(each for each in self.at(home) if each.name != who))
        return owner.edited(roster=left, sheet=owner.sheet.closed())

    @action
    def rest(self, owner: Owner, *, care: str, overrule: bool = False) -> Owner:
        """Give one of the game's `cares` to the living party, and to their copies in the fight."""
        fight, sheet = owner.fight, owner.sheet
        tend = partial(sheet.tended, one_of("care", care, sheet.cares), self.points, fight)
        members = [tend(each, overrule=overrule) for each in self.setting_out()]
        present = joining.copies(self.party, fight.living)
        copies = [tend(each, overrule=overrule) for each in present]
        opening = step("", "party-rests", care=care)
        if present != (tended := [each for each, _ in copies]):
            told = [opening, *(each for _, steps in copies for each in steps)]
            owner = owner.after(fight.then(fight.position.updated(*tended), told))
        roster = replace(
            self.keeping("party", *(each for each, _ in members)),
            rested=(opening, *(each for _, steps in members for each in steps)),
            other_party=self.fighters,
            other_cast=fight.fighters,
        )
        return owner.edited(roster=roster)

    @leaving_action
    def undo_rest(self, owner: Owner, shelf: Shelf) -> Owner | Self:
        """Take it back. It is in the log only if it changed somebody in the fight."""
        if not self.rested:
            return self
        if self.other_cast != owner.fight.fighters:
            return owner.undo(shelf)
        return self._holding("party", self.other_party)

    @leaving_action
    def read(self, owner: Owner, *, upload: Upload, home: str, lang: str) -> Self:
        """Look through a spreadsheet, and offer the sheets in it."""
        from hqwidgets.files import sheets, sources  # noqa: PLC0415 - only when a file is opened

        data = contents(upload, sources.LARGEST_TABLE)
        side = PLAYERS if home == "party" else "monsters"
        tables = getattr(owner, "tables", {}).values()
        game, own = owner.game.name, shelves(owner.fight.rules).values()
        ours = (starters(translator(each), game) for each in LANGUAGES)
        kept = [each for shelf in (*own, *ours) for each in shelf]
        found, remarks = sheets.read(data, translator(lang), game, side, [*tables, *kept])
        return replace(self, offered=found, offered_to=home, remarks=remarks)

    @leaving_action
    def take(self, *, wanted: bool) -> Self:
        """Keep the sheets on offer, or turn them down. Only heroes go in the party."""
        roster = replace(self, offered=(), offered_to="", remarks=())
        for home in HOMES if wanted else ():
            roster = roster.keeping(home, *self.offered_for(home))
        return roster

    def offered_for(self, home: str) -> list[F]:
        """Those on offer who would go there."""
        heroes = [f for f in self.offered if self.offered_to == "party" and f.side == PLAYERS]
        return heroes if home == "party" else [f for f in self.offered if f not in heroes]

    @leaving_action
    def download(self, owner: Owner, shelf: Shelf, *, home: str, lang: str) -> Self:
        """Hand over the reader's own sheets as CSV."""
        from hqwidgets.files import sheets  # noqa: PLC0415 - only when a file is written

        game = owner.game.name
        written = sheets.as_csv(self.at(home), translator(lang), game)
        shelf.out.download = Download(f"{game}-{home}.csv", "text/csv", written)
        return self

    def drawers(self, ui: Ui) -> dict[str, Callable[[], Sequence[Block | None]]]:
        """See `screen`. `ui` is the owner's."""
        return {
            "add": partial(roster_view.adding, ui),
            "party": partial(roster_view.party, ui),
            "bestiary": partial(roster_view.bestiary, ui),
        }
