"""The form for one HQ2 character."""

from dataclasses import dataclass, replace
from typing import Any, Self

from hqwidgets.panels.fight.sheet import Sheet
from hqwidgets.panels.hq2.wound_timer_view import wound_name
from hqwidgets.resolver.checks import one_of
from hqwidgets.resolver.hq2 import Character, Fight, Weapon, Wound, rest, visit_temple
from hqwidgets.resolver.hq2.die import FACES, SHIELDS
from hqwidgets.resolver.hq2.grid.figure import ABILITIES
from hqwidgets.resolver.hq2.martial_arts import STYLES
from hqwidgets.resolver.hq2.wounds import SEVERITIES, Severity
from hqwidgets.ui.blocks import Block, Fold, Group, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import action, leaving_action

_LABELS = {
    "attack": "martial.base_attack",
    "defence": "martial.base_defence",
    "total": "timer.total",
    "body": "timer.current",
    "movement": "board.movement",
    "rank": "martial.rank",
    "armour": "martial.armour",
    "level": "martial.level",
    "warrior": "martial.warrior",
    "skull_value": "roller.skull-value",
    "extra_skulls": "roller.extra-skulls",
    "doublings": "roller.doublings",
    "dodge": "board.dodge",
}


@dataclass(frozen=True)
class CharacterSheet(Sheet):
    """See `Sheet`."""

    draft: Character | None = None

    def blank(self, name: str, side: str, _: Fight, /) -> Character:
        """With middling scores."""
        return Character(name, 20, 12, 30, side)

    def edited(self, **changes: Any) -> Self:
        """An unhurt character's body points follow their total."""
        new, old = changes.get("draft"), self.draft
        if new and old and new.total > old.total == old.body == new.body:
            changes["draft"] = replace(new, body=new.total)
        return replace(self, **changes)

    def _with(self, **changes: Any) -> Self:
        return replace(self, draft=replace(self.filled, **changes))

    @action
    def add(self, *, wound: Severity | None = None) -> Self:
        """One more wound, or else one more weapon."""
        if wound:
            return self._with(wounds=(*self.filled.wounds, Wound(wound)))
        return self._with(weapons=(*self.filled.weapons, Weapon()))

    @leaving_action
    def drop(self, *, field: str, at: int) -> Self:
        """Take off one of the "weapons" or "wounds"."""
        items = getattr(self.filled, one_of("field", field, ("weapons", "wounds")))
        return self._with(**{field: items[:at] + items[at + 1 :]})

    @action
    def rest(self, *, temple: bool, overrule: bool = False) -> Self:
        """Between fights: a day of rest with its meal and its night, or a visit to a temple."""
        health = self.filled.health
        change = visit_temple(health) if temple else rest(health, 1, overrule=overrule)
        return replace(self, draft=self.filled.with_health(change.health))

    def view(self, ui: Ui, fight: Fight) -> Block:
        """The scores, what they add up to, and the rest in folds."""
        t, draft, scores = ui.t, self.filled, self.filled.scores(fight.rules)
        sums = {"attack": scores.attack, "defence": scores.defence, "n": scores.attacks_per_turn}
        abilities = ui.labels("ability", ABILITIES)
        skills = [
            ui.choice("draft.abilities", t("board.abilities"), abilities, style="many"),
            _numbers(ui, "dodge"),
            *_toggles(ui, "healer", "minor"),
        ]
        fields = [
            _numbers(ui, "attack", "defence", "total", "body", "movement"),
            Fold(t("hq2-sheet.arms"), _arms(ui, draft)),
            Fold(t("board.abilities"), skills),
            Fold(t("roller.variants"), variants(ui, "draft")),
            Fold(t("hq2-sheet.state"), _state(ui, draft, on_board=fight.board is not None)),
            Note(t("hq2-sheet.sums", **sums), tone="notice"),
        ]
        return self.framed(ui, fields)


def _label(ui: Ui, name: str) -> str:
    return ui.t(_LABELS.get(name, f"hq2-sheet.{name}"))


def _numbers(ui: Ui, *names: str, of: str = "draft") -> Block:
    return Group("fields", [ui.number(f"{of}.{name}", _label(ui, name)) for name in names])


def _toggles(ui: Ui, *names: str) -> list[Block]:
    return [ui.toggle(f"draft.{name}", _label(ui, name)) for name in names]


def variants(ui: Ui, path: str) -> list[Block]:
    """The shield and the special weapons of the character at `path`."""
    t, hits, blocks = ui.t, ui.labels("face", SHIELDS), ui.labels("face", FACES)
    return [
        ui.choice(f"{path}.shield", t("early.shield"), ui.labels("roller", SHIELDS), faces=True),
        ui.choice(f"{path}.also_hits", t("roller.also-hits"), hits, style="many", faces=True),
        ui.choice(f"{path}.also_blocks", t("roller.also-blocks"), blocks, style="many", faces=True),
        _numbers(ui, "skull_value", "extra_skulls", "doublings", of=path),
    ]


def _remove(ui: Ui, what: str, field: str, at: int) -> Block:
    name = ui.t("timer.remove", name=what.lower())
    return ui.buttons(ui.button("drop", ui.t("common.remove"), name=name, field=field, at=at))


def _arms(ui: Ui, draft: Character) -> list[Block]:
    t, weapons = ui.t, []
    for at in range(len(draft.weapons)):
        title = t("hq2-sheet.weapon", n=at + 1)
        fields = [
            ui.number(f"draft.weapons.{at}.{name}", t(f"hq2-sheet.weapon-{name}"))
            for name in ("bonus", "attacks")
        ]
        weapons.append(
            Group("card", [Group("fields", fields), _remove(ui, title, "weapons", at)], title)
        )
    return [
        *weapons,
        ui.buttons(ui.button("add", t("martial.add"))),
        _numbers(ui, "armour", "rank", "level", "extra_attacks"),
        ui.choice("draft.style", t("martial.style"), ui.labels("style", STYLES)),
        *_toggles(ui, "warrior"),
    ]


def _state(ui: Ui, draft: Character, *, on_board: bool) -> list[Block]:
    t, wounds = ui.t, []
    for at in range(len(draft.wounds)):
        title = wound_name(t, draft.wounds, at)
        bandaged = ui.toggle(f"draft.wounds.{at}.bandaged", t("hq2-sheet.bandaged"))
        wounds.append(Group("card", [bandaged, _remove(ui, title, "wounds", at)], title))
    adding = (ui.button("add", t("timer.add", severity=s), wound=s) for s in SEVERITIES)
    return [
        *wounds,
        ui.buttons(*adding),
        ui.buttons(
            ui.button("rest", t("timer.rest-for", n=1), temple=False),
            ui.button("rest", t("timer.visit"), temple=True),
        ),
        _numbers(ui, "attack_penalty", "defence_penalty", "owed", "lost", "attacks_made"),
        *_toggles(ui, "unconscious", "silent", *["hidden"] * (not on_board)),
    ]
