"""What a switch or an effect does to the reader's own party, by estimate."""

from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Generic, TypeVar

from hqwidgets.locales import Translator
from hqwidgets.panels import estimating
from hqwidgets.panels.fight import difficulty, forecasts, lineups
from hqwidgets.panels.fight.creatures import samples
from hqwidgets.panels.fight.lineups import Lineup
from hqwidgets.panels.house_rules.switch_odds import both_ways, comparison
from hqwidgets.resolver import InputError
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.estimates import FIRST, Estimate, lined_up
from hqwidgets.resolver.hq2 import Character
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.storage.saves import GAMES, HQ2, POSTQUIMERIA, Game
from hqwidgets.storage.shelf import Shelf, UnreadableError
from hqwidgets.ui.blocks import Block, Note, Table, TableRow
from hqwidgets.ui.builder import Ui

F = TypeVar("F")

# The switches that are about something that the simulators leave out.
UNSEEN = ("halves", "attacking_frees", "early_attack", "bandage_check")
# Where the sample enemy is among our creatures: the orc, and the raider.
_SAMPLE = {"hq2": 1, "postquimeria": 5}
SLICES = 2


@dataclass(frozen=True)
class Party(Generic[F]):
    """The living `heroes`, and the `enemies` in the fight that is on the table."""

    heroes: tuple[F, ...] = ()
    enemies: Lineup[F] = Lineup()


@dataclass(frozen=True)
class Parties:
    """The reader's party in each game."""

    hq2: Party[Character] = Party()
    postquimeria: Party[pq.Fighter] = Party()

    @classmethod
    def read(cls, shelf: Shelf) -> "Parties":
        """As the shelf has them. What cannot be read counts as nobody."""
        shelf.want(*(game.key("roster") for game in GAMES))
        return cls(_party(shelf, HQ2), _party(shelf, POSTQUIMERIA))


def _party(shelf: Shelf, game: Game) -> Party[Any]:
    party: Party[Any] = Party()
    with suppress(UnreadableError):
        party = Party(tuple(f for f in game.roster(shelf) if f.side == PLAYERS and not f.dead))
        if party.heroes and (head := game.head(shelf)):
            lineup = lineups.of(head.position)
            enemies = tuple(each for each in lineup.cast if each.side != PLAYERS)
            party = replace(party, enemies=replace(lineup, cast=enemies))
    return party


def _sides(t: Translator, game: str, party: Party[Any]) -> tuple[Any, Any]:
    sample = (samples(t, game)[_SAMPLE[game]],) * len(party.heroes)
    return party.heroes, party.enemies.cast or sample


def matchup(t: Translator, game: str, party: Party[Any]) -> list[Block | None]:
    """Whom the estimates are about, and what they leave out."""
    if not party.heroes:
        return []
    heroes, enemies = ([each.name for each in side] for side in _sides(t, game, party))
    if party.enemies.cast:
        told = t("party-odds.against", heroes=t.listed(heroes), enemies=t.listed(enemies))
    else:
        told = t("party-odds.sample", heroes=t.listed(heroes), n=len(enemies), name=enemies[0])
    left_out = estimating.left_out(t, game).text
    return [Note(f"{told} {left_out}", tone="hint"), difficulty.counted(t, party.enemies)]


def of_switch(ui: Ui, game: str, party: Party[Any], name: str, rules: Any) -> list[Block | None]:
    """The party's figures in place of the sample's, if there is a party and they can tell."""
    t = ui.t
    if not party.heroes:
        return [comparison(t, name, rules)]
    if name in UNSEEN:
        return [comparison(t, name, rules), Note(t(f"party-odds.unseen-{name}"), tone="hint")]
    caption, columns = both_ways(t, name, rules)
    cast = lined_up(*_sides(t, game, party))
    return _compared(ui, caption, [(title, lineups.bare(cast, each)) for title, each in columns])


def of_effect(ui: Ui, game: str, party: Party[Any], made: Any, rules: Any) -> list[Block | None]:
    """Without it, with every hero starting under it, and with every enemy."""
    t, cast = ui.t, lined_up(*_sides(ui.t, game, party))
    effect = replace(made, name="?")  # so that typing its name asks no new question

    def fight(on_heroes: bool | None) -> Any:
        def bearing(who: Any) -> Any:
            others = tuple(each for each in who.effects if each.name != made.name)
            return replace(who, effects=others + (effect,) * ((who.side == PLAYERS) == on_heroes))

        return lineups.bare([*map(bearing, cast)], rules)

    ways = {"trial.without": None, "party-odds.on-heroes": True, "party-odds.on-enemies": False}
    try:
        fights = [(t(key), fight(on_heroes)) for key, on_heroes in ways.items()]
    except InputError:
        return [Note(t("party-odds.too-strong"), tone="notice")]
    return [*_compared(ui, t("party-odds.effect"), fights), *matchup(t, game, party)]


def _compared(ui: Ui, caption: str, fights: list[tuple[str, Any]]) -> list[Block | None]:
    """A column for each fight, and whether the others differ from the first."""
    t, titles = ui.t, [title for title, _ in fights]
    heroes = sum(each.side == PLAYERS for each in fights[0][1].living)
    found = [forecasts.forecast(ui, forecasts.question(each), SLICES)[0] for _, each in fights]
    wins = (estimating.rough(t, e.endings[FIRST], e.fights) if e else "…" for e in found)
    dead = (t.decimal(Fraction(sum(e.falls[:heroes]), e.fights), 1) if e else "…" for e in found)
    rows = [TableRow([t("party-odds.wins"), *wins]), TableRow([t("party-odds.deaths"), *dead])]
    table = Table(caption, [t("party-odds.party"), *titles], "l" + "r" * len(titles), rows)
    first, *others = found
    verdicts = [_verdict(first, each, heroes) for each in others]
    if len(set(verdicts)) == 1:
        return [table, Note(t(f"party-odds.{verdicts[0]}"), tone="hint")]
    told = (f"{name}. {t(f'party-odds.{v}')}" for name, v in zip(titles[1:], verdicts, strict=True))
    return [table, Note(" ".join(told), tone="hint")]


def _verdict(before: Estimate | None, after: Estimate | None, heroes: int) -> str:
    if not (before and after):
        return "working"
    if before == after:
        return "same"
    wins = ((each.endings[FIRST], each.fights) for each in (before, after))
    if forecasts.are_apart(*wins):
        return "apart"
    # A fight's share of dead heroes varies no more than a coin with that mean, so this is cautious.
    deaths = ((sum(each.falls[:heroes]) // heroes, each.fights) for each in (before, after))
    return "deaths-apart" if forecasts.are_apart(*deaths) else "noise"
