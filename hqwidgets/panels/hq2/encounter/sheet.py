"""The form for one HQ2 character."""

from dataclasses import dataclass, replace
from typing import Any, Self

from hqwidgets.locales import Translator
from hqwidgets.panels.effects import choosing, wording
from hqwidgets.panels.fight.sheet import Sheet, item_card
from hqwidgets.panels.hq2.encounter import resting
from hqwidgets.panels.hq2.wound_timer_view import wound_name
from hqwidgets.resolver import Step, limits
from hqwidgets.resolver.checks import evolved, settle, whole
from hqwidgets.resolver.hq2 import Armour, Character, Effect, Fight, Health, Rules, Weapon, Wound
from hqwidgets.resolver.hq2.die import FACES, SHIELDS
from hqwidgets.resolver.hq2.grid.figure import ABILITIES
from hqwidgets.resolver.hq2.martial_arts import STYLES
from hqwidgets.resolver.hq2.wounds import SEVERITIES, Severity
from hqwidgets.ui.blocks import Block, Fold, Group, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import action

_LABELS = {
    "attack": "martial.base_attack",
    "defence": "martial.base_defence",
    "total": "timer.total",
    "body": "timer.current",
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
    """`total` and `body` are the draft's. They are typed here, where each can move the other.

    A `weapon` or some `armour` that is chosen goes straight on the draft.
    """

    cares = resting.CARES
    lists = ("effects", "weapons", "worn", "wounds")

    draft: Character | None = None
    opened: Character | None = None
    total: int = 0
    body: int = 0
    effect: Effect | None = None
    weapon: Weapon | None = None
    armour: Armour | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.draft:
            settle(self, total=self.draft.total, body=self.draft.body)

    def blank(self, name: str, side: str, /) -> Character:
        """With middling scores."""
        return Character(name, 20, 12, 30, side)

    def fresh(self, fighter: Character, /) -> Character:
        """With every body point."""
        whole_again = fighter.between_fights().with_health(
            Health(fighter.total, fighter.total, effects=fighter.effects)
        )
        return evolved(whole_again, in_roster=False)

    def tended(
        self, care: str, points: int, fight: Fight, fighter: Character, /, *, overrule: bool
    ) -> tuple[Character, list[Step]]:
        """By the rules of healing."""
        return resting.tended(care, points, fight, fighter, overrule=overrule)

    def summary(self, t: Translator, fighter: Character, rules: Rules, /) -> str:
        """The pools, and the body points when whole."""
        scores = fighter.scores(rules)
        return t(
            "hq2-sheet.summary", attack=scores.attack, defence=scores.defence, body=fighter.total
        )

    def health(self, _: Translator, fighter: Character, /) -> str:
        """Body points."""
        return f"{fighter.body}/{fighter.total}"

    def ailments(self, t: Translator, fighter: Character, /) -> list[str]:
        """Wounds, and fainting."""
        wounds = [
            t("hq2-sheet.wound-bandaged" if each.bandaged else "hq2-sheet.wound", of=each.severity)
            for each in fighter.wounds
        ]
        return wounds + [t("hq2-sheet.unconscious").lower()] * fighter.unconscious

    def edited(self, **changes: Any) -> Self:
        """Body points stay within their total, or follow it if full. A shield follows its side."""
        old = self.draft
        if old and "total" in changes:
            total = whole("total", changes["total"], 1, limits.BODY_POINTS)
            body = total if old.body == old.total else min(old.body, total)
            return self._with(total=total, body=body)
        if old and "body" in changes:
            return self._with(body=whole("body", changes["body"], 0, old.total))
        if weapon := changes.get("weapon"):
            return self._with(weapons=(*self.filled.weapons, weapon))
        if armour := changes.get("armour"):
            return self._with(worn=(*self.filled.worn, armour))
        new = changes.get("draft")
        if old and new and new.side != old.side and old == replace(old, shield=None):
            changes["draft"] = replace(new, shield=None)
        return super().edited(**changes)

    def _with(self, **changes: Any) -> Self:
        return replace(self, draft=replace(self.filled, **changes))

    @action
    def add(self, *, wound: Severity | None = None) -> Self:
        """One more wound, or else one more weapon."""
        if wound:
            return self._with(wounds=(*self.filled.wounds, Wound(wound)))
        return self._with(weapons=(*self.filled.weapons, Weapon()))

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
        first = [
            *(ui.number(f"draft.{n}", _label(ui, n)) for n in ("attack", "defence")),
            _own(ui, "total"),
            ui.number("draft.movement", _label(ui, "movement")),
        ]
        state = _state(ui, draft, in_fight=self.home == "fight", on_board=fight.board is not None)
        effects, is_template = self.effects(ui, fight.rules), self.home == "bestiary"
        skills = [*skills, *effects * is_template]
        rest = [
            Note(t("hq2-sheet.sums", **sums), tone="hint"),
            Fold(t("hq2-sheet.arms"), _arms(ui, draft, fight.rules)),
            Fold(t("borne.skills" if is_template else "hq2-sheet.skills"), skills),
            Fold(t("roller.variants"), variants(ui, "draft")),
            None if is_template else Fold(t("hq2-sheet.state"), [*state, *effects]),
        ]
        return self.framed(ui, first, rest)


def _own(ui: Ui, name: str) -> Block:
    return ui.number(name, _label(ui, name))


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


def _weapon(ui: Ui, weapon: Weapon, at: int, rules: Rules) -> Block:
    """One that has a name is changed in the workshop."""
    t, path = ui.t, f"draft.weapons.{at}"
    if weapon.name:
        return item_card(ui, weapon.name, "weapons", at, Note(wording.sentence(t, weapon)))
    fields = [ui.number(f"{path}.{n}", t(f"hq2-sheet.weapon-{n}")) for n in ("bonus", "attacks")]
    odd = [
        ui.number(f"{path}.piercing", t("own.piercing")),
        choosing.effect(ui, f"{path}.inflicts", t("own.inflicts"), rules),
    ]
    title = t("hq2-sheet.weapon", n=at + 1)
    return item_card(ui, title, "weapons", at, Group("fields", fields + odd))


def _arms(ui: Ui, draft: Character, rules: Rules) -> list[Block | None]:
    t = ui.t
    worn = (
        item_card(
            ui, each.name or _label(ui, "armour"), "worn", at, Note(wording.sentence(t, each))
        )
        for at, each in enumerate(draft.worn)
    )
    return [
        *(_weapon(ui, each, at, rules) for at, each in enumerate(draft.weapons)),
        choosing.weapon(ui, "weapon", t("borne.weapon"), rules) if rules.weapons else None,
        ui.buttons(ui.button("add", t("martial.add"))),
        *worn,
        choosing.armour(ui, "armour", t("borne.armour"), rules) if rules.armour else None,
        _numbers(ui, "armour", "rank", "level", "extra_attacks"),
        ui.choice("draft.style", t("martial.style"), ui.labels("style", STYLES)),
        *_toggles(ui, "warrior"),
    ]


def _state(ui: Ui, draft: Character, *, in_fight: bool, on_board: bool) -> list[Block]:
    t, wounds = ui.t, []
    for at in range(len(draft.wounds)):
        title = wound_name(t, draft.wounds, at)
        bandaged = ui.toggle(f"draft.wounds.{at}.bandaged", t("hq2-sheet.bandaged"))
        wounds.append(item_card(ui, title, "wounds", at, bandaged))
    adding = (ui.button("add", t("timer.add", severity=s), wound=s) for s in SEVERITIES)
    counts = _numbers(ui, "attack_penalty", "defence_penalty", "owed", "lost", "attacks_made")
    passing = [counts, *_toggles(ui, "silent", *["hidden"] * (not on_board))]
    lasting = [_own(ui, "body"), *wounds, ui.buttons(*adding), *_toggles(ui, "unconscious")]
    return lasting + passing * in_fight
