"""The form in which a reader types what real dice showed."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from hqwidgets.resolver import InputError, limits
from hqwidgets.resolver.checks import whole
from hqwidgets.resolver.hq2 import Attack, Defence, Rules, Tally
from hqwidgets.resolver.hq2.die import Face, tally
from hqwidgets.ui.blocks import Block, Group
from hqwidgets.ui.builder import Ui, sentence
from hqwidgets.ui.panel import Panel, action, leaving_action


@dataclass(frozen=True)
class Count:
    """One roll as typed so far. It is checked against its pool when it is used."""

    scored: int | None = None
    run: int | None = None

    def __post_init__(self) -> None:
        for name, typed in vars(self).items():
            if typed is not None:
                whole(name, typed, 0, limits.DICE)


@dataclass(frozen=True)
class CountedPool:
    """A pool to be counted. `trigger` is the face whose run matters, if any does.

    `owner` is the key of the roller's name, where the pool's kind does not tell whose it is.
    """

    dice: int
    kind: Literal["attack", "defence"]
    scoring: tuple[Face, ...]
    trigger: Face | None = None
    owner: str | None = None

    def fields(self, ui: Ui, path: str) -> Block:
        """The fields for the `Count` at `path`."""
        pool = {"dice": self.dice, "pool": ui.t(f"real-dice.{self.kind}")}
        scored = sentence(ui.t("real-dice.scored", faces=self.scoring, **pool))
        if self.owner:
            scored = f"{ui.t(self.owner)} · {scored}"
        fields = [ui.number(f"{path}.scored", scored)]
        if self.trigger:
            fields.append(
                ui.number(f"{path}.run", ui.t("real-dice.run", face=self.trigger, **pool))
            )
        return Group("fields", fields)

    def checked(self, path: str, count: Count) -> Tally:
        """The count as a roll that this pool could have shown."""
        try:
            return tally(
                count.scored,
                count.run if self.trigger else None,
                self.dice,
                self.scoring,
                self.trigger,
            )
        except InputError as error:
            raise error.at(f"{path}.{error.field}") from None


def blow_pools(attack: Attack, defence: Defence, rules: Rules) -> list[CountedPool]:
    """The two rolls of one blow."""
    critical, fumble = (rules.critical_face, rules.fumble_face) if rules.criticals else (None, None)
    return [
        CountedPool(attack.dice, "attack", attack.faces, critical),
        CountedPool(defence.dice, "defence", defence.faces, fumble),
    ]


@dataclass(frozen=True, kw_only=True)
class RealDice(Panel):
    """A panel whose `roll` action has a twin, `use_counts`, for dice rolled on the table.

    `counts` is the form: a row for each attack, and empty while the form is closed.
    """

    counts: tuple[tuple[Count, ...], ...] = ()

    @abstractmethod
    def pools(self) -> list[list[CountedPool]]:
        """What is rolled for each attack, in order."""

    def edited(self, **changes: Any) -> Self:
        """Keep an open form in step with the attacks, and whatever was typed that still fits."""
        after = super().edited(**changes)
        if not after.counts:
            return after
        rows = list(after.open_counts().counts)
        for at, (blank, typed) in enumerate(zip(rows, after.counts, strict=False)):
            rows[at] = typed if len(typed) == len(blank) else blank
        return replace(after, counts=tuple(rows))

    @action
    def open_counts(self) -> Self:
        """Show the form."""
        return replace(self, counts=tuple((Count(),) * len(row) for row in self.pools()))

    @leaving_action
    def close_counts(self) -> Self:
        """Put the form away."""
        return replace(self, counts=())

    def tallies(self) -> list[list[Tally]]:
        """What was typed, checked. Attacks left blank at the end were never made."""
        rows = list(zip(self.pools(), self.counts, strict=False))
        while len(rows) > 1 and set(rows[-1][1]) == {Count()}:
            rows.pop()
        return [
            [pool.checked(f"counts.{row}.{at}", counts[at]) for at, pool in enumerate(pools)]
            for row, (pools, counts) in enumerate(rows)
        ]

    def roll_controls(self, ui: Ui, label: str = "") -> Block:
        """The button that rolls, or the form in its place."""
        t, rows = ui.t, self.pools()
        if not self.counts:
            dice = sum(pool.dice for row in rows for pool in row)
            return ui.buttons(
                ui.button("roll", label or t("roller.roll", n=dice), primary=True),
                ui.button("open_counts", t("real-dice.open")),
            )
        attacks = [
            Group(
                "stack",
                [pool.fields(ui, f"counts.{row}.{at}") for at, pool in enumerate(pools)],
                title=t("turn.attack", n=row + 1) if len(rows) > 1 else t("real-dice.title"),
            )
            for row, pools in enumerate(rows)
        ]
        buttons = ui.buttons(
            ui.button("use_counts", t("real-dice.use"), primary=True),
            ui.button("close_counts", t("common.cancel")),
        )
        return Group("form", [*attacks, buttons])
