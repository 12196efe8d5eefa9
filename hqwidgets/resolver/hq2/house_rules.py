"""Everything that a BM may switch. The defaults are the book's rules."""

from dataclasses import dataclass
from typing import Literal

from hqwidgets.resolver.checks import settle
from hqwidgets.resolver.hq2.criticals import (
    CRITICAL_EFFECTS,
    CRITICAL_ROWS,
    FUMBLE_EFFECTS,
    FUMBLE_ROWS,
    Row,
    table,
)
from hqwidgets.resolver.hq2.die import FACES, Face
from hqwidgets.resolver.hq2.effects import Effect
from hqwidgets.resolver.hq2.gear import Armour, Weapon
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.library import shelved
from hqwidgets.resolver.switches import check_switches, switch


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The HQ2 house rules. `criticals` turns fumbles on as well.

    `effects`, `weapons` and `armour` are those that the widgets offer by name.
    """

    criticals: bool = switch(Rule.CRITICALS, False, True)
    critical_face: Face = switch(Rule.CRITICALS, *FACES)
    critical_rows: tuple[Row, ...] = CRITICAL_ROWS
    heavy_damage: Literal["extra-skulls", "double"] = switch(
        Rule.CRITICALS, "extra-skulls", "double"
    )
    fumble_face: Face = switch(Rule.FUMBLES, *FACES)
    fumble_rows: tuple[Row, ...] = FUMBLE_ROWS
    bandage_check: bool = switch(Rule.WOUNDS, False, True)
    fainting_until: Literal["healed", "bandaged"] = switch(Rule.FAINTING, "healed", "bandaged")
    halves: Literal["up", "down"] = switch(Rule.DARKNESS, "up", "down")
    attacking_frees: bool = switch(Rule.RETREAT, False, True)
    early_attack: bool = switch(Rule.EARLY_ATTACK, False, True)
    weapon_bonuses: Literal["summed", "per-weapon"] = switch(
        Rule.MARTIAL_ARTS, "summed", "per-weapon"
    )
    effects: tuple[Effect, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    armour: tuple[Armour, ...] = ()

    def __post_init__(self) -> None:
        check_switches(self)
        settle(
            self,
            critical_rows=table("critical_rows", self.critical_rows, CRITICAL_EFFECTS),
            fumble_rows=table("fumble_rows", self.fumble_rows, FUMBLE_EFFECTS),
            effects=shelved("effects", self.effects, Effect),
            weapons=shelved("weapons", self.weapons, Weapon),
            armour=shelved("armour", self.armour, Armour),
        )


BOOK_RULES = Rules()
