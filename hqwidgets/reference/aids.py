"""A player's turn in each game, in order, on one page. Every number comes from the resolver."""

from hqwidgets.locales import Translator
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.hq2.die import FACES
from hqwidgets.resolver.hq2.grid.squares import quarter_turns
from hqwidgets.resolver.hq2.wounds import FAINTING_FACE, WOUND_KINDS
from hqwidgets.resolver.postquimeria.attacks import FELL_SHORT, FORCIBLE
from hqwidgets.resolver.postquimeria.rolling import KEEPS, SUCCESS, kept_die
from hqwidgets.resolver.postquimeria.tables import KILL
from hqwidgets.resolver.practice.hq2 import HalvedDice
from hqwidgets.ui.blocks import Block, Definition, Definitions, Group, Table, TableRow
from hqwidgets.ui.citations import cite

POOL = 15
D20S = 17, 4, 12


def _turn(t: Translator, *rules: str, **numbers: object) -> Definitions:
    entries = [
        Definition(t(f"aid-step.{rule}"), t(f"aid.{rule}", **numbers), citation=cite(rule, t))
        for rule in rules
    ]
    return Definitions("turn", entries)


def _table(t: Translator, name: str, rows: list[TableRow]) -> Block:
    caption, *columns = (t(f"aid-table.{name}.{part}") for part in ("caption", "case", "result"))
    return Table(caption, columns, "lr", rows)


def hq2_aid(t: Translator) -> Group:
    """HQ2."""
    turn = _turn(
        t,
        *("hq2-facing", "hq2-turn", "hq2-damage", "hq2-retreat", "hq2-wounds"),
        quarter=quarter_turns("north", "east"),
        about=quarter_turns("north", "south"),
        faint=FAINTING_FACE,
    )
    faces = [TableRow([t(f"face.{f}"), t(f"aid-table.die.{f}")], face=f) for f in FACES]
    half, quarter = (HalvedDice(POOL, behind=True, dark=d).solution().answer for d in (False, True))
    pools = {"seen": POOL, "either": half, "both": quarter, "unlocated": 0}
    shares = [
        TableRow([t(f"aid-table.dice.{case}"), t(f"aid-table.share.{case}", n=n, of=POOL)])
        for case, n in pools.items()
    ]
    drains = [TableRow([t(f"severity.{s}"), t.number(k.drain)]) for s, k in WOUND_KINDS.items()]
    tables = _table(t, "die", faces), _table(t, "dice", shares), _table(t, "wounds", drains)
    return Group("stack", [turn, *tables])


def pq_aid(t: Translator) -> Group:
    """PostQuimeria."""
    blow = pq.attack(D20S, 7, 5, 2)
    [terms] = (each.numbers for each in blow.steps if each.kind == "attack-total")
    limits = {"success": SUCCESS, "kill": KILL, "short": FELL_SHORT}
    limits |= {"low": FORCIBLE[0], "high": FORCIBLE[-1]}
    turn = _turn(
        t,
        *("pq-moves-and-actions", "pq-changing-plans", "pq-forcing", "pq-middle-die"),
        *("pq-attack", "pq-wounds"),
        **limits,
        **terms,
    )
    keeps = [
        TableRow([t(f"aid-table.keep.{keep}"), t.number(kept_die(D20S, keep)[0])]) for keep in KEEPS
    ]
    bands = [
        TableRow([t(f"aid-table.{part}.{band}", **limits) for part in ("totals", "effect")])
        for band in ("miss", "hit", "kill")
    ]
    columns = [t("aid-table.keep.case"), t("aid-table.keep.result", dice=D20S)]
    kept = Table(t("aid-table.keep.caption"), columns, "lr", keeps)
    return Group("stack", [turn, kept, _table(t, "totals", bands)])
