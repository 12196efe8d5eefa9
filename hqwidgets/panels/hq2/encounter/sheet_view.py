"""The form for one HQ2 character."""

from typing import TYPE_CHECKING

from hqwidgets.panels.fight import view as fight_view
from hqwidgets.panels.hq2.wound_timer_view import wound_name
from hqwidgets.resolver.hq2 import Character
from hqwidgets.resolver.hq2.die import FACES, SHIELDS
from hqwidgets.resolver.hq2.grid.figure import ABILITIES
from hqwidgets.resolver.hq2.martial_arts import STYLES
from hqwidgets.resolver.hq2.wounds import SEVERITIES
from hqwidgets.ui.blocks import Block, Fold, Group, Note
from hqwidgets.ui.builder import Ui

if TYPE_CHECKING:
    from hqwidgets.panels.hq2.encounter.encounter import Encounter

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


def _label(ui: Ui, name: str) -> str:
    return ui.t(_LABELS.get(name, f"hq2-sheet.{name}"))


def _numbers(ui: Ui, *names: str, of: str = "draft") -> Block:
    return Group("fields", [ui.number(f"{of}.{name}", _label(ui, name)) for name in names])


def _toggles(ui: Ui, *names: str) -> list[Block]:
    return [ui.toggle(f"draft.{name}", _label(ui, name)) for name in names]


def sheet(ui: Ui, fight: "Encounter", draft: Character) -> Block:
    """The scores, what they add up to, and the rest in folds."""
    t, scores = ui.t, draft.scores(fight.rules)
    sums = {"attack": scores.attack, "defence": scores.defence, "n": scores.attacks_per_turn}
    skills = [
        ui.choice(
            "draft.abilities", t("board.abilities"), ui.labels("ability", ABILITIES), style="many"
        ),
        _numbers(ui, "dodge"),
        *_toggles(ui, "healer", "minor"),
    ]
    folds = [
        Fold(t("hq2-sheet.arms"), _arms(ui, draft)),
        Fold(t("board.abilities"), skills),
        Fold(t("roller.variants"), variants(ui, "draft")),
        Fold(t("hq2-sheet.state"), _state(ui, draft, on_board=fight.position.board is not None)),
    ]
    fields = [
        _numbers(ui, "attack", "defence", "total", "body", "movement"),
        *folds,
        Note(t("hq2-sheet.sums", **sums), tone="notice"),
    ]
    return fight_view.sheet(ui, fight, fields)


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
    return ui.buttons(
        ui.button("drop_from_sheet", ui.t("common.remove"), name=name, field=field, at=at)
    )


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
        ui.buttons(ui.button("add_to_sheet", t("martial.add"))),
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
    adding = (ui.button("add_to_sheet", t("timer.add", severity=s), wound=s) for s in SEVERITIES)
    return [
        *wounds,
        ui.buttons(*adding),
        ui.buttons(
            ui.button("rest_on_sheet", t("timer.rest-for", n=1), temple=False),
            ui.button("rest_on_sheet", t("timer.visit"), temple=True),
        ),
        _numbers(ui, "attack_penalty", "defence_penalty", "owed", "lost", "attacks_made"),
        *_toggles(ui, "unconscious", "silent", *["hidden"] * (not on_board)),
    ]
