"""The form in which a reader types what real dice showed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, Self

from hqwidgets.resolver import InputError, limits
from hqwidgets.resolver.checks import whole
from hqwidgets.resolver.hq2 import Attack, Defence, Fighter, Rules, Tally
from hqwidgets.resolver.hq2.die import Face, Roll, tally
from hqwidgets.ui.blocks import Block, Group
from hqwidgets.ui.builder import Ui, sentence
from hqwidgets.ui.panel import leaving_action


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


Pools = Sequence[Sequence[CountedPool]]  # a row for each attack


def blow_pools(attack: Attack, defence: Defence, rules: Rules) -> list[CountedPool]:
    """The two rolls of one blow."""
    critical, fumble = (rules.critical_face, rules.fumble_face) if rules.criticals else (None, None)
    return [
        CountedPool(attack.dice, "attack", attack.faces, critical),
        CountedPool(defence.dice, "defence", defence.faces, fumble),
    ]


def clash_pools(fighters: Sequence[Fighter], owners: Sequence[str]) -> Pools:
    """The rolls of a collision: one for each fighter who still has an attack."""
    return [
        [
            CountedPool(each.attack, "attack", each.attack_pool.faces, owner=owner)
            for each, owner in zip(fighters, owners, strict=True)
            if clash < each.attacks_per_turn
        ]
        for clash in range(max(each.attacks_per_turn for each in fighters))
    ]


def tallied(rows: Iterable[Iterable[Roll | None]]) -> list[list[Tally]]:
    """The rolls that were counted at the table, a row for each attack."""
    return [[roll for roll in row if isinstance(roll, Tally)] for row in rows]


@dataclass(frozen=True)
class RealDice:
    """The form, which its owner holds as `real`. It has a row for each attack while it is open.

    The owner has the actions `roll` and `use_counts`, and keeps the form `fitted` to its pools.
    """

    counts: tuple[tuple[Count, ...], ...] = ()

    @leaving_action
    def open(self, owner: object) -> Self:
        """Show the form, with whatever real dice the owner has `counted`."""
        rows = getattr(owner, "counted", ())
        counts = tuple(tuple(Count(each.scored, each.run) for each in row) for row in rows)
        return type(self)(counts or ((),))

    @leaving_action
    def close(self) -> Self:
        """Put it away."""
        return type(self)()

    def fitted(self, pools: Pools) -> Self:
        """In step with the attacks, with whatever was typed that still fits."""
        rows = [(Count(),) * len(row) for row in pools] if self.counts else []
        for at, (blank, typed) in enumerate(zip(rows, self.counts, strict=False)):
            rows[at] = typed if len(typed) == len(blank) else blank
        return type(self)(tuple(rows))

    @property
    def is_typed(self) -> bool:
        """Whether anything is in it."""
        return any(each != Count() for row in self.counts for each in row)

    def without_first(self, made: int) -> Self:
        """What was typed for the attacks after the first so many, if anything was."""
        rest = type(self)(self.counts[made:])
        return rest if rest.is_typed else type(self)()

    def tallies(self, pools: Pools) -> tuple[tuple[Tally, ...], ...]:
        """What was typed, checked. Attacks left blank at the end were never made."""
        rows = list(zip(pools, self.counts, strict=False))
        while len(rows) > 1 and set(rows[-1][1]) == {Count()}:
            rows.pop()
        return tuple(
            tuple(pool.checked(f"real.counts.{n}.{at}", typed[at]) for at, pool in enumerate(row))
            for n, (row, typed) in enumerate(rows)
        )

    def view(self, ui: Ui, pools: Pools, label: str = "") -> Block:
        """The button that rolls, or the form in its place. `ui` is the owner's."""
        t = ui.t
        if not self.counts:
            dice = sum(pool.dice for row in pools for pool in row)
            return ui.buttons(
                ui.button("roll", label or t("roller.roll", n=dice), primary=True),
                ui.button("real.open", t("real-dice.open")),
            )
        return self.form(ui, pools, t("common.cancel"))

    def form(self, ui: Ui, pools: Pools, close: str) -> Block:
        """The fields. `close` is the label of the button that discards them."""
        t = ui.t
        attacks = [
            Group(
                "stack",
                [pool.fields(ui, f"real.counts.{n}.{at}") for at, pool in enumerate(row)],
                title=t("turn.attack", n=n + 1) if len(pools) > 1 else t("real-dice.title"),
            )
            for n, row in enumerate(pools)
        ]
        buttons = ui.buttons(
            ui.button("use_counts", t("real-dice.use"), primary=True),
            ui.button("real.close", close),
        )
        return Group("form", [*attacks, buttons])
