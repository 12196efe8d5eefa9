"""A beginner's HQ2 fight: the reader plays one hero, and the book plays the monsters."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from hqwidgets.locales import Translator
from hqwidgets.panels.fight import narration
from hqwidgets.panels.fight import view as fight_view
from hqwidgets.panels.hq2.encounter.view import standing
from hqwidgets.resolver import Step, hq2
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.hq2.battle import attacks, deeds, turns
from hqwidgets.resolver.hq2.battle.state import PLAYERS, Battle
from hqwidgets.resolver.hq2.blows import roll_blow
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES
from hqwidgets.ui.blocks import Answer, Block, Button
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import Panel, rolling_action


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
class Skirmish(Panel):
    """The hero faces the first living enemy, and has the other at their back."""

    battle: Battle
    steps: tuple[Step, ...] = ()

    def _order(self, attacker: str, target: str) -> attacks.Order:
        ahead = next((each.name for each in self.battle.living if each.side != PLAYERS), "")
        if ahead in (attacker, target):
            return attacks.Order(attacker, target)
        by_hero = self.battle.character(attacker).side == PLAYERS
        return attacks.Order(
            attacker, target, stance="over-the-shoulder" if by_hero else "from-behind"
        )

    @rolling_action
    def strike(self, dice: Dice, *, whom: str) -> Self:
        """Whoever's turn it is attacks."""
        order = self._order(self.battle.up, whom)
        sized = attacks.size_up(self.battle, order, BOOK_RULES)
        rolls = [roll_blow(sized.attack, sized.defence, dice)]
        return self._then(*attacks.attack(self.battle, order, rolls, BOOK_RULES), dice)

    @rolling_action
    def bandage(self, dice: Dice) -> Self:
        """The hero stops the bleeding."""
        who = self.battle.up
        return self._then(
            *deeds.bandage(self.battle, who, who, 0, passed=None, rules=BOOK_RULES, overrule=False),
            dice,
        )

    def _then(self, battle: Battle, steps: list[Step], dice: Dice) -> Self:
        battle, more = (battle, []) if battle.is_over else turns.next_turn(battle, dice, BOOK_RULES)
        return replace(self, battle=battle, steps=(*steps, *more))

    def caption(self, ui: Ui) -> str:
        """What it is."""
        return ui.t("fight.hq2")

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """How everyone stands, what can be done, and what came of the last turn."""
        t, battle = ui.t, self.battle
        up, buttons = battle.character(battle.up), list[Button]()
        for enemy in (
            each for each in battle.living if each.side != up.side and not battle.is_over
        ):
            sized = attacks.size_up(battle, self._order(up.name, enemy.name), BOOK_RULES)
            numbers = {"attack": sized.attack.dice, "defence": sized.defence.dice}
            label = t("lesson.strike", who=up.name, whom=enemy.name, **numbers)
            buttons.append(ui.button("strike", label, primary=not buttons, whom=enemy.name))
        if up.health.drain and not battle.is_over:
            buttons.append(ui.button("bandage", t("lesson.bandage")))
        return [
            *(standing(t, battle.up, each, BOOK_RULES) for each in battle.characters),
            fight_view.ending(t, battle.characters) if battle.is_over else ui.buttons(*buttons),
            *(narration.in_full(ui, self.steps) or [Answer("")]),
        ]
