"""One widget in use: its panel, its language, and the input that it has turned down.

The front end sends these messages, each with a fresh `seed`:

    {"type": field, "text": "54"}       a typed number; with "again", one more keystroke of it
    {"set": field, "value": ...}        a choice, a checkbox or some text
    {"nudge": field, "by": 1}           a step up or down
    {"flip": field, "value": ...}       add a value to a list, or take it out
    {"call": action, "args": {...}}     a button
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

from hqwidgets.figures.catalogue import FIGURES
from hqwidgets.locales import Language, Translator, translator
from hqwidgets.resolver import ForbiddenError, InputError
from hqwidgets.resolver.dice import SeededDice
from hqwidgets.runtime.footer import BROKEN_LINK, Footer
from hqwidgets.storage.codec import encode
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui import paths
from hqwidgets.ui.blocks import Block, Control, Note, as_json, walk
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.drawings import Map
from hqwidgets.ui.errands import Errand
from hqwidgets.ui.panel import ACTIONS, Panel
from hqwidgets.ui.refusals import Refusal, Typo, explained

P = TypeVar("P", bound=Panel)

FRAME_STRINGS = (
    *("loading", "opening", "failed", "crashed", "retry", "less", "more", "tool", "close"),
    *("unsaved", "rescue", "conflict", "link", "copied"),
)


@dataclass(frozen=True)
class Session(Generic[P]):
    """`dispatch` sets the fields that concern what is stored, and `footer` explains them.

    `figure` is the topic of the figure on show, unless the whole tool `is_open` over it.

    `untyped` is the panel before the number now being typed. Each keystroke starts from there, so
    the 5, 50 and 500 on the way to a refused 5000 leave no trace.
    """

    panel: P
    lang: Language = "en"
    figure: str = ""
    is_open: bool = False
    typos: tuple[Typo, ...] = ()
    refusal: Refusal | None = None
    untyped: P | None = None

    on_page: bool = False
    ignores_house_rules: bool = False
    # Why nothing is being saved: a "link", a "broken-link", or the key of an unreadable record.
    detached: str = ""
    cause: str = ""
    notice: str = ""

    @property
    def t(self) -> Translator:
        """The translator for the session's language."""
        return translator(self.lang)

    @property
    def caption(self) -> str:
        """The example in one line."""
        if self.detached == BROKEN_LINK:
            return self.t("footer.linked-sign")
        if self._shows_figure:
            return self.t(f"figure.{self.widget}.{self.figure}.title")
        return self.panel.caption(Ui(self.t, self.panel))

    @property
    def _shows_figure(self) -> bool:
        return bool(self.figure) and not self.is_open

    @property
    def folds(self) -> bool:
        """Whether it is part of a chapter's flow, and so one line under "rules only"."""
        return bool(self.figure) or self.panel.is_brief

    @property
    def widget(self) -> str:
        """The name of the widget's class."""
        return self.panel.widget or type(self.panel).__name__

    @cached_property
    def job(self) -> str:
        """The next slice of long work, as `wire.work` takes it, or nothing."""
        work = self.detached != BROKEN_LINK and self.panel.work()
        if work:
            return json.dumps({"panel": type(work).__name__, "state": encode(work)})
        return self.errand.job if self.errand else ""

    @property
    def errand(self) -> Errand[Any] | None:
        """The first answer that the view is waiting for."""
        return next(iter(self._drawn[1]), None)

    @property
    def blocks(self) -> list[Block]:
        """What to draw."""
        return self._drawn[0]

    @cached_property
    def _drawn(self) -> tuple[list[Block], list[Errand[Any]]]:
        """A broken link shows no example, which would pass for the sender's."""
        errands: list[Errand[Any]] | None = [] if self.on_page else None
        ui = Ui(self.t, self.panel, self.typos, errands=errands, foot=self.footer.blocks())
        view = [] if self.detached == BROKEN_LINK else self._view(ui)
        later = (errand for _, errand in sorted(ui.later, key=lambda pair: pair[0]))
        return explained(self.footer.round(view), self.refusal, self.t), [*(errands or ()), *later]

    def _view(self, ui: Ui) -> Sequence[Block | None]:
        if not self._shows_figure:
            return self.panel.view(ui)
        instruction = Note(self.t(f"figure.{self.widget}.{self.figure}.try"), tone="hint")
        return [instruction, *FIGURES[self.widget][self.figure](ui, self.panel)]

    @property
    def footer(self) -> Footer:
        """What goes round the panel's own view."""
        standing = self.on_page, self.ignores_house_rules, self.detached, self.cause, self.notice
        return Footer(self.t, self.panel, self._shows_figure, *standing)

    def outward(self) -> Self:
        """What may leave Python."""
        panel = self.panel.outward()
        return self if panel is self.panel else replace(self, panel=panel, untyped=None, typos=())

    def view(self) -> dict[str, Any]:
        """Everything that the front end needs, as JSON values."""
        return {
            "widget": self.widget,
            "job": self.job,
            "lang": self.lang,
            "caption": self.caption,
            "strings": {name: self.t(f"frame.{name}") for name in FRAME_STRINGS},
            "blocks": as_json(self.blocks),
            "hasTool": bool(self.figure),
            "isOpen": self.is_open,
            "folds": self.folds,
            "picture": next((b.picture for b in walk(self.blocks) if isinstance(b, Map)), ""),
            "players": getattr(self.panel, "player_view", False),
            "sign": self.footer.sign(),
            "footer": as_json(self.footer.below()),
        }

    def receive(self, message: Mapping[str, Any], shelf: Shelf) -> Self:
        """The session after a message. Bad input changes nothing but what is said about it."""
        session = replace(self, refusal=None, untyped=None, notice="")
        match message:
            case {"type": str(field), "text": str(text)}:
                start = self.untyped if message.get("again") and self.untyped else self.panel
                session = replace(session, panel=start, untyped=start)
                return session._edit(field, lambda _: self.t.read_number(text), text)
            case {"set": str(field), "value": value}:
                return session._edit(field, lambda _: value, str(value))
            case {"nudge": str(field), "by": int(by)}:
                return session._nudge(field, by)
            case {"flip": str(field), "value": value}:
                return session._edit(field, lambda values: _flipped(values, value))
            case {"call": str(action), "args": dict(args), "seed": int(seed)}:
                return session._call(action, args, seed, shelf)
        raise paths.unknown("message")

    def with_field(self, field: str, change: Callable[[Any], object]) -> Self:
        """The session with one field changed, or `InputError`."""
        return replace(
            self,
            panel=paths.changed(self.panel, field, change),
            typos=tuple(typo for typo in self.typos if typo.field != field),
        )

    def _edit(self, field: str, change: Callable[[Any], object], typed: str | None = None) -> Self:
        try:
            return self.with_field(field, change)
        except InputError as error:
            others = (typo for typo in self.typos if typo.field != field)
            return replace(self, typos=(*others, Typo(field, self.t.error(error), typed)))

    def _nudge(self, field: str, by: int) -> Self:
        try:
            return self.with_field(field, lambda number: (number or 0) + by)
        except InputError as error:
            lowest = error.limits.get("low")
            if lowest is not None and paths.read(self.panel, field) is None:
                return self._edit(field, lambda _: lowest)
            # The number stays as it was, so this is a passing remark and not a typo to correct.
            typos = tuple(typo for typo in self.typos if typo.field != field)
            is_at_an_end = error.code == "whole" and abs(by) == 1
            refusal = None if is_at_an_end else Refusal(self.t.error(error), field=field)
            return replace(self, typos=typos, refusal=refusal)

    def _call(self, action: str, args: dict[str, Any], seed: int, shelf: Shelf) -> Self:
        path, _, name = action.rpartition(".")
        try:
            target = paths.read(self.panel, path)
            method = getattr(type(target), name, None)
            if method is None or method not in ACTIONS:
                raise paths.unknown(action)
            kind = ACTIONS[method]
            scope = path.rpartition(".")[0] if "owner" in kind.takes else path
            if kind.needs_fields and (wrong := self._wrong_field(scope)):
                message = self.t("common.fix-first", label=wrong.label)
                return replace(self, refusal=Refusal(message, action, args))
            at_hand = {
                "owner": paths.read(self.panel, scope),
                "dice": SeededDice(seed),
                "shelf": shelf,
            }
            result = method(target, *(at_hand[each] for each in kind.takes), **args)
            where = path if isinstance(result, type(target)) else scope
            panel = paths.changed(self.panel, where, lambda _: result)
        except InputError as error:
            field = f"{path}.{error.field}" if path else error.field
            forbidden = isinstance(error, ForbiddenError)
            kept = {name: value for name, value in args.items() if name != "upload"}
            refusal = Refusal(self.t.error(error), action, kept, field, error.rule, forbidden)
            return replace(self, refusal=refusal)
        typos = tuple(typo for typo in self.typos if not typo.field.startswith(scope))
        return replace(self, panel=panel, typos=typos)

    def _wrong_field(self, path: str) -> Control | None:
        """The first control on show, in the panel at `path`, that holds a typo."""
        if not self.typos:
            return None
        controls = (block for block in walk(self.blocks) if isinstance(block, Control))
        wrong = (each for each in controls if each.error and each.field.startswith(path))
        return next(wrong, None)


def _flipped(values: tuple[object, ...], value: object) -> tuple[object, ...]:
    return tuple(each for each in values if each != value) if value in values else (*values, value)
