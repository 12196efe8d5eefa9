"""A beginner's HQ2 fight: the reader plays one hero, and the book plays the monsters."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from hqwidgets.locales import Translator
from hqwidgets.panels.fight import narration
from hqwidgets.panels.fight.playing import AnyFight, AnyMove, Playing, move_button
from hqwidgets.panels.fight.view import ending
from hqwidgets.panels.hq2.encounter import standing
from hqwidgets.resolver import Step, hq2
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.hq2.battle.attacks import size_up
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES
from hqwidgets.resolver.hq2.moves import Bandage, EndTurn, Strike
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.resolver.stored_names import stored_as
from hqwidgets.ui.blocks import Answer, Block, Button
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import passing


def ambush(t: Translator) -> Battle:
    """The hero is bleeding, and one of the two enemies is behind."""
    hero = hq2.Character(t("cast.barbarian"), 14, 9, 45, total=50, wounds=(hq2.Wound("light"),))
    orc, goblin = t("cast.orc"), t("cast.goblin")
    return Battle(
        (
            hero,
            hq2.Character(orc, 10, 6, 10, "monsters"),
            hq2.Character(goblin, 6, 3, 4, "monsters"),
        )
    )


@dataclass(frozen=True, kw_only=True)
class Skirmish(Playing):
    """The hero faces the first living enemy, and has the other at their back."""

    is_part = True

    engine = hq2.Fight

    position: Battle = field(metadata=stored_as("battle"))
    rules: hq2.Rules = passing(BOOK_RULES)
    steps: tuple[Step, ...] = ()

    def after(self, fight: AnyFight, _gesture: str = "", /) -> Self:
        """It remembers only the last turn."""
        return replace(self, position=fight.position, steps=fight.steps)

    def played(self, move: AnyMove, dice: Dice | None = None, *, overrule: bool = False) -> Self:
        """Each move is a whole turn."""
        fight = self.fight.play(move, dice, overrule=overrule)
        if fight.is_over:
            return self.after(fight)
        ended = fight.play(EndTurn(), dice)
        return replace(self.after(ended), steps=fight.steps + ended.steps)

    def caption(self, ui: Ui) -> str:
        """What it is."""
        return ui.t("fight.hq2")

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """How everyone stands, what can be done, and what came of the last turn."""
        t, fight = ui.t, self.fight
        offered = (each for each in fight.moves() if isinstance(each, Strike | Bandage))
        buttons = [self._button(ui, move, primary=not at) for at, move in enumerate(offered)]
        return [
            *(standing.bar(t, fight, each) for each in fight.fighters),
            ending(t, fight.fighters) if fight.is_over else ui.buttons(*buttons),
            *(narration.in_full(ui, self.steps) or [Answer("")]),
        ]

    def _button(self, ui: Ui, move: Strike | Bandage, *, primary: bool) -> Button:
        if isinstance(move, Bandage):
            return move_button(ui, ui.t("lesson.bandage"), move)
        who, whom, battle = move.attacker, move.target, self.position
        if next(each.name for each in battle.living if each.side != PLAYERS) not in (who, whom):
            by_hero = battle.character(who).side == PLAYERS
            move = replace(move, stance="over-the-shoulder" if by_hero else "from-behind")
        sized = size_up(battle, move, self.rules)
        pools = {"attack": sized.attack.dice, "defence": sized.defence.dice}
        label = ui.t("lesson.strike", who=who, whom=whom, **pools)
        return move_button(ui, label, move, primary=primary)
