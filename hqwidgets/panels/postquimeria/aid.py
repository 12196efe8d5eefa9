"""The drawer that wounds or heals several fighters at once."""

from dataclasses import dataclass, replace
from typing import Any, Self

from hqwidgets.panels.fight.screen import opener
from hqwidgets.panels.fight.view import side_name
from hqwidgets.resolver import limits
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import settle, several, whole
from hqwidgets.resolver.postquimeria.moves import SceneMove
from hqwidgets.resolver.postquimeria.rule_ids import Rule
from hqwidgets.ui.blocks import Block, Group
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import action, leaving_action


@dataclass(frozen=True)
class Aid:
    """The part that the encounter holds as `aid`."""

    who: tuple[str, ...] = ()
    wounds: int = 1

    def __post_init__(self) -> None:
        settle(
            self,
            who=several("who", self.who, str, limits.FIGURES),
            wounds=whole("wounds", self.wounds, 1, limits.TALLIED_WOUNDS),
        )

    def among(self, fight: pq.Fight) -> Self:
        """Less whoever has died or left."""
        return replace(self, who=tuple(f.name for f in fight.living if f.name in self.who))

    @leaving_action
    def choose_side(self, owner: Any, *, side: str) -> Self:
        """Choose all the living of one side."""
        return replace(self, who=tuple(f.name for f in owner.fight.living if f.side == side))

    @action
    def wound(self, owner: Any) -> Any:
        """Wound the chosen."""
        return _given(owner, pq.moves.Wound(self.who, self.wounds))

    @action
    def heal(self, owner: Any, *, wholly: bool = False) -> Any:
        """Heal the chosen."""
        wounds = limits.TALLIED_WOUNDS if wholly else self.wounds
        return _given(owner, pq.moves.Heal(self.who, wounds))

    def view(self, ui: Ui, fight: pq.Fight) -> list[Block]:
        """Who, how much, and which way."""
        t, effects = ui.t, opener(replace(ui, prefix=ui.prefix.removesuffix("aid.")), "effects")
        effects = replace(effects, disabled=not self.who)
        names = {f.name: f"{f.name} · {t('pq.wounds', n=f.wounds)}" for f in fight.living}
        sides = (
            ui.button("choose_side", t("pq-aid.side", side=side_name(t, side)), side=side)
            for side in dict.fromkeys(each.side for each in fight.living)
        )
        return [
            ui.buttons(*sides),
            ui.choice("who", t("pq-aid.who"), names, style="many"),
            Group("line", [ui.number("wounds", t("pq-aid.wounds")), effects]),
            ui.buttons(
                ui.button("wound", t("pq-aid.wound")),
                ui.button("heal", t("pq-aid.heal")),
                ui.button("heal", t("pq-aid.heal-all"), wholly=True),
            ),
            ui.note(t("pq-aid.about"), tone="hint", rule=Rule.WOUNDS),
        ]


def _given(owner: Any, move: SceneMove) -> Any:
    return owner.played(move).edited(aid=Aid(), screen=owner.screen.close())
