"""A whole HQ2 fight, kept from one visit to the next: its turns, its healing and its sheets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from hqwidgets.locales import Translator
from hqwidgets.panels.hq2.encounter import view
from hqwidgets.panels.hq2.encounter.sample import sample_fight
from hqwidgets.panels.hq2.encounter.striking import Striking
from hqwidgets.panels.hq2.wound_timer_view import DIE_OPTIONS, DieOption
from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import evolved, instance, one_of, settle, whole
from hqwidgets.resolver.dice import Dice, ScriptedDice
from hqwidgets.resolver.hq2 import Character, Weapon, Wound, wounds
from hqwidgets.resolver.hq2.battle import cast, deeds, turns
from hqwidgets.resolver.hq2.battle.attacks import Order
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.hq2.healing import REMEDIES, Remedy, rest, visit_temple
from hqwidgets.resolver.secrecy import battle_for_players, unlocated
from hqwidgets.resolver.steps import step
from hqwidgets.storage.saves import HQ2
from hqwidgets.ui.blocks import Block
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import action, leaving_action, rolling_action


@dataclass(frozen=True, kw_only=True)
class Encounter(Striking):
    """`die` is the roll for fainting, if it is made on the table. The rest is the form for aid."""

    game = HQ2
    own_rules_key = HQ2.key("rules")

    roster: tuple[Character, ...] = ()
    draft: Character | None = None
    die: DieOption = "roll"
    patient: str = ""
    remedy: Remedy = "potion"
    points: int | None = None
    toward: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        one_of("die", self.die, DIE_OPTIONS)
        one_of("remedy", self.remedy, REMEDIES)
        if self.points is not None:
            settle(self, points=whole("points", self.points, 1, limits.BODY_POINTS))
        living = {each.name: each for each in self.position.living}
        patient = living.get(self.patient) or living.get(self.order.attacker)
        wounded = range(len(patient.wounds) if patient else 0)
        settle(
            self,
            patient=self.patient if self.patient in living else "",
            toward=self.toward if self.toward in wounded else next(iter(wounded), None),
        )

    @classmethod
    def opening(cls, position: Battle, **more: Any) -> Self:
        """The encounter on a position, with an attack ready to roll."""
        return cls(position=position, **more)._settled()

    @staticmethod
    def cast_of(position: Battle) -> Sequence[Character]:
        """The characters."""
        return position.characters

    @staticmethod
    def for_players(position: Battle) -> Battle:
        """Without the unlocated, secret doors and enemies' scores."""
        return battle_for_players(position)

    def unlocated_in(self, position: Battle) -> set[str]:
        """The enemies that no hero has located."""
        return unlocated(position)

    @staticmethod
    def sample(t: Translator) -> Battle:
        """See `sample`."""
        return sample_fight(t)

    def _blank(self, name: str, side: str) -> Character:
        return Character(name, 20, 12, 30, side)

    def _fresh(self, fighters: Sequence[Character]) -> Battle:
        board = self.position.board if fighters else None
        return cast.opening(fighters, board and board.with_figures(()))

    def _with_fighter(self, fighter: Character, instead_of: str, place: int) -> Battle:
        return cast.with_character(self.position, fighter, instead_of, place)

    def _without_fighter(self, name: str) -> Battle:
        return cast.without(self.position, name)

    def _settled(self) -> Self:
        return replace(super()._settled(), die="roll")

    def _standing_at(self, position: Battle) -> Self:
        """When the turn changes hands, whoever is up is selected."""
        same = position.up == self.position.up
        start = self if same else replace(self, order=Order(), patient="")
        return super(Encounter, start)._standing_at(position)

    def edited(self, **changes: Any) -> Self:
        """The round and whose turn it is can be set by hand. A whole sheet follows its total."""
        if "position" in changes:
            battle = instance("position", changes["position"], Battle)
            told = step("", "order-set", who=battle.up, round=battle.round)
            return replace(self, order=Order())._after(battle, [told], "order")
        new, old = changes.get("draft"), self.draft
        if new and old and new.total > old.total == old.body == new.body:
            changes["draft"] = replace(new, body=new.total)
        return super().edited(**changes)

    @rolling_action
    def next_turn(self, dice: Dice, *, overrule: bool = False) -> Self:
        """End this turn and begin the next."""
        source = dice if self.die == "roll" else ScriptedDice([self.die])
        told = turns.next_turn(self.position, source, self.rules, overrule=overrule)
        return replace(self, order=Order(), patient="", placing=False)._after(*told)

    @property
    def treated(self) -> str:
        """The patient, who is the selected character unless another is chosen."""
        return self.patient or self.order.attacker

    @action
    def bandage(self, *, wound: int, passed: bool | None = None, overrule: bool = False) -> Self:
        """The selected character bandages one of the patient's wounds."""
        names = self.order.attacker, self.treated
        return self._after(
            *deeds.bandage(
                self.position, *names, wound, passed=passed, rules=self.rules, overrule=overrule
            )
        )

    @action
    def heal(self, *, overrule: bool = False) -> Self:
        """Heal the patient by magic."""
        cure = self._points, self.remedy, self.toward
        return self._after(*deeds.heal(self.position, self.treated, *cure, overrule=overrule))

    @action
    def hurt(self) -> Self:
        """Damage from a spell, a trap or a fall."""
        health = self.position.character(self.treated).health
        return self._after(*self.position.after(self.treated, wounds.hurt(health, self._points)))

    @property
    def _points(self) -> int:
        return whole("points", self.points, 1, limits.BODY_POINTS)

    @action
    def wake(self) -> Self:
        """The patient comes round."""
        health = self.position.character(self.treated).health
        return self._after(*self.position.after(self.treated, wounds.wake(health)))

    @action
    def recover(self, *, takes_turn: bool, overrule: bool = False) -> Self:
        """End the selected character's penalties."""
        name = self.order.attacker
        return self._after(
            *deeds.recover(self.position, name, takes_turn=takes_turn, overrule=overrule)
        )

    @action
    def hide(self, *, overrule: bool = False) -> Self:
        """The selected character passes Hide in Shadows."""
        return self._after(*deeds.hide(self.position, self.order.attacker, overrule=overrule))

    @action
    def creep(self) -> Self:
        """The selected character passes Move Silently."""
        return self._after(*deeds.creep(self.position, self.order.attacker))

    @action
    def perceive(self) -> Self:
        """The selected character finds the target with Perception."""
        return self._after(*deeds.perceive(self.position, self.order.attacker, self.order.target))

    @action
    def add_to_sheet(self, *, wound: wounds.Severity | None = None) -> Self:
        """One more wound on the sheet, or else one more weapon."""
        draft = self._draft
        if wound:
            return replace(self, draft=replace(draft, wounds=(*draft.wounds, Wound(wound))))
        return replace(self, draft=replace(draft, weapons=(*draft.weapons, Weapon())))

    @action
    def rest_on_sheet(self, *, temple: bool, overrule: bool = False) -> Self:
        """Between fights: a day of rest with its meal and its night, or a visit to a temple."""
        health = self._draft.health
        change = visit_temple(health) if temple else rest(health, 1, overrule=overrule)
        return replace(self, draft=self._draft.with_health(change.health))

    @leaving_action
    def drop_from_sheet(self, *, field: str, at: int) -> Self:
        """Take one of its "weapons" or "wounds" off the sheet."""
        items = getattr(self._draft, one_of("field", field, ("weapons", "wounds")))
        return replace(self, draft=replace(self._draft, **{field: items[:at] + items[at + 1 :]}))

    def shared(self) -> tuple[Self, list[str]]:
        """The position, with an attack ready to roll."""
        bare, left_out = super().shared()
        board = bare.position.board and evolved(bare.position.board, picture="")
        order = Order() if self.player_view else self.order
        bare = replace(bare, position=evolved(bare.position, board=board), order=order)._settled()
        return replace(bare, roster=()), left_out + ["pictures"] * bool(self.picture)

    def caption(self, ui: Ui) -> str:
        """The game, and whose view it is."""
        return ui.t("fight.for-players" if self.player_view else "fight.hq2")

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """See `view`."""
        return (view.for_players if self.player_view else view.for_bm)(ui, self)
