"""What the wound timer holds: one character's health, its past, and the reader's choices."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from hqwidgets.resolver import Step, limits
from hqwidgets.resolver.checks import flag, instance, one_of, settle, whole
from hqwidgets.resolver.hq2 import Effect, Health, Rules, Wound
from hqwidgets.resolver.hq2.healing import HEALERS, REMEDIES, Healer, Remedy
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES
from hqwidgets.ui.panel import Panel, passing

Topic = Literal["bleeding", "magic", "rest", "temple"]
DieOption = Literal["roll", "skull", "white", "black"]
TOPICS: tuple[Topic, ...] = get_args(Topic)
DIE_OPTIONS: tuple[DieOption, ...] = get_args(DieOption)


@dataclass(frozen=True)
class Entry:
    """Something that happened, and how things stood before it."""

    health: Health
    turn: int
    fainting_rolls: int
    steps: tuple[Step, ...]


@dataclass(frozen=True, kw_only=True)
class TimerState(Panel):
    """`turn` counts the turns that have ended."""

    total: int = 100
    body: int = 100
    wounds: tuple[Wound, ...] = (Wound("serious"),)
    unconscious: bool = False
    fed_today: bool = False
    effects: tuple[Effect, ...] = ()
    in_combat: bool = True
    rules: Rules = BOOK_RULES
    turn: int = 0
    fainting_rolls: int = 0
    history: tuple[Entry, ...] = ()

    # What the reader has set up for the next action.
    topic: Topic = "bleeding"
    die: DieOption = "roll"
    by_ally: bool = False
    remedy: Remedy = "potion"
    points: int | None = passing(None)
    toward: int = passing(0)
    healer: Healer = "none"
    days: int = passing(1)
    delay: int = passing(0)  # the turns that would pass before the first bandage
    damage: int | None = passing(None)
    raised_total: int | None = passing(None)

    def __post_init__(self) -> None:
        health = Health(self.total, self.body, self.wounds, effects=self.effects)
        settle(
            self,
            total=health.total,
            body=health.body,
            wounds=health.wounds,
            effects=health.effects,
            in_combat=flag("in_combat", self.in_combat),
            rules=instance("rules", self.rules, Rules),
            topic=one_of("topic", self.topic, TOPICS),
            die=one_of("die", self.die, DIE_OPTIONS),
            healer=one_of("healer", self.healer, HEALERS),
            remedy=one_of("remedy", self.remedy, REMEDIES),
            toward=min(
                whole("toward", self.toward, 0, limits.WOUNDS), max(0, len(self.wounds) - 1)
            ),
            days=whole("days", self.days, 1, limits.DAYS),
            delay=whole("delay", self.delay, 0, limits.BODY_POINTS),
        )
        for name in ("points", "damage", "raised_total"):  # the BM's numbers start out blank
            if getattr(self, name) is not None:
                settle(self, **{name: whole(name, getattr(self, name), 1, limits.BODY_POINTS)})

    @cached_property
    def health(self) -> Health:
        """The character as they are now."""
        state = self.total, self.body, self.wounds, self.unconscious, self.fed_today
        return Health(*state, effects=self.effects)

    def has_left(self, opening: Health | None) -> bool:
        """Whether anything has been played or typed since it opened on that health."""
        typed = self.points, self.damage, self.raised_total, self.days > 1
        return self.health != opening or bool(self.history) or any(typed)

    @property
    def lived(self) -> list[tuple[int, int]]:
        """The turns that had ended, and the body points, at each moment up to now."""
        past = [(entry.turn, entry.health.body) for entry in self.history]
        return [*past, (self.turn, self.body)]

    @property
    def dies_on(self) -> int | None:
        """The turn on which they die if nobody helps."""
        left = self.health.turns_left
        return None if left is None else self.turn + left
