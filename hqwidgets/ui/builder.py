"""What a panel builds its view with: a translator, and controls bound to the panel's fields."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar

from hqwidgets.locales import Translator
from hqwidgets.resolver import Step
from hqwidgets.resolver.switches import switches
from hqwidgets.ui import paths, signs
from hqwidgets.ui.blocks import (
    Block,
    Button,
    Choice,
    FilePicker,
    Group,
    Note,
    NumberField,
    Option,
    Slider,
    Steps,
    TextField,
    Toggle,
    Tone,
)
from hqwidgets.ui.citations import cite
from hqwidgets.ui.errands import Errand
from hqwidgets.ui.refusals import Typo

T = TypeVar("T")
View = list[Block | None]

IN_A_ROW = 3
# The actions that a reader presses several times in a row on purpose.
REPEATED = ("undo", "redo", "turn", "turn_to", "replay")


def sentence(text: str) -> str:
    """The text with a capital first letter and the rest left alone."""
    return text[:1].upper() + text[1:]


def in_words(t: Translator, step: Step) -> str:
    """A step as a sentence."""
    return t(t.step_key(step), **step.numbers)


def in_columns(first: Sequence[Block | None], second: Sequence[Block | None]) -> View:
    """One under the other on a phone, and side by side where there is room."""
    return [Group("columns", [Group("stack", first), Group("stack", second)])]


@dataclass(frozen=True)
class Ui:
    """Field and action names are relative to the panel or part at `prefix` in the widget."""

    t: Translator
    panel: Any
    typos: tuple[Typo, ...] = ()
    prefix: str = ""
    # The errands that the view waits for. With no list, there is no other worker to run them.
    errands: list[Errand[Any]] | None = None
    # The foot of the widget, for a panel that fills the screen to find a place for.
    foot: Sequence[Block | None] = ()
    # Errands that follow the drawing, in a kernel too. The one with the lowest number goes first.
    later: list[tuple[int, Errand[Any]]] = field(default_factory=list)

    def inside(self, name: str) -> "Ui":
        """The same for what is held in the field `name`."""
        return replace(self, panel=self._value(name), prefix=f"{self.prefix}{name}.")

    def answer(self, errand: Errand[T]) -> T | None:
        """The errand's answer, or `None` while it is on its way."""
        if self.errands is None:
            return errand.run()
        if (answer := errand.answer()) is None:
            self.errands.append(errand)
        return answer

    def number(self, name: str, label: str, *, signed: bool = False) -> NumberField:
        """A whole number. Blank is `None`, if the field accepts that."""
        return NumberField(*self._control(name, label), self._typed(name), signed)

    def slider(self, name: str, label: str, low: int, high: int, *, action: str = "") -> Slider:
        """From `low` to `high`. The track stretches to a value that the whole tool has set."""
        value, called = self._value(name), action and self.prefix + action
        return Slider(*self._control(name, label), value, min(low, value), max(high, value), called)

    def text(self, name: str, label: str) -> TextField:
        """A line of text."""
        return TextField(*self._control(name, label), self._typed(name))

    def toggle(self, name: str, label: str) -> Toggle:
        """A checkbox."""
        return Toggle(*self._control(name, label), self._value(name))

    def choice(
        self,
        name: str,
        label: str,
        options: Mapping[Any, str],
        *,
        style: Literal["one", "menu", "many"] = "one",
        faces: bool = False,
    ) -> Choice:
        """A choice among `options`, value to label. With `faces`, each shows its combat die."""
        chosen = self._value(name) if style == "many" else [self._value(name)]
        listed = [
            Option(value, text, value in chosen, value if faces else None)
            for value, text in options.items()
        ]
        return Choice(*self._control(name, label), listed, style)

    def pick(self, name: str, label: str, options: Mapping[Any, str]) -> Choice:
        """A choice that is a row while it is short, and a menu once it is not."""
        return self.choice(name, label, options, style="menu" if len(options) > IN_A_ROW else "one")

    def file(self, action: str, label: str, accept: str, most: int, *, paste: str) -> FilePicker:
        """Takes a file of at most `most` bytes and calls `action` with it. See `uploads`."""
        return FilePicker(
            label,
            self.t("common.drop"),
            paste,
            self.prefix + action,
            {"lang": self.t.lang},
            accept,
            most,
        )

    def labels(self, table: str, values: Iterable[Any]) -> dict[Any, str]:
        """Each value with its string from `table`, ready for `choice`."""
        return {value: self.t(f"{table}.{value}") for value in values}

    def switch(self, name: str, *, faces: bool = False, of: str = "rules") -> Choice | Toggle:
        """The control for one of the house rules, which are in the field `of`."""
        options = switches(self._value(of))[name].options
        label = self.t(f"switches.{name}.label")
        if isinstance(options[0], bool):
            return self.toggle(f"{of}.{name}", label)
        labels = self.labels(f"switches.{name}", options)
        return self.choice(f"{of}.{name}", label, labels, faces=faces)

    def button(
        self,
        action: str,
        label: str,
        *,
        primary: bool = False,
        disabled: bool = False,
        name: str | None = None,
        **args: object,
    ) -> Button:
        """A button that calls one of the panel's actions with `args`. Put it in `buttons`."""
        return Button(
            label, self.prefix + action, args, primary, disabled, name, action in REPEATED
        )

    def undo(self, history: Sequence[object] | int) -> Button:
        """The button for `undo`, disabled until the history, or its count, has something in it."""
        return self.button("undo", self.t("common.undo"), disabled=not history)

    def main(self, button: Button) -> Button:
        """The button as the one that moves a fight on. The space bar presses it."""
        return replace(button, primary=True, main=True)

    def buttons(self, *buttons: Button | None) -> Group:
        """A row of buttons."""
        return Group("buttons", buttons)

    def opened(self, name: str, close: str, remark: str = "") -> Group | None:
        """The panel held in the field `name`, if there is one, and a button for `close`."""
        if self._value(name) is None:
            return None
        inner = self.inside(name)
        blocks = [
            self.note(remark) if remark else None,
            *inner.panel.view(inner),
            self.buttons(self.button(close, self.t("common.close"))),
        ]
        return Group("opened", blocks, title=inner.panel.caption(inner))

    def note(
        self, text: str, *, lead: str = "", tone: Tone = "plain", rule: str | None = None
    ) -> Note:
        """A remark, linked to `rule` if one is given."""
        return Note(text, lead, tone, cite(rule, self.t) if rule else None)

    def steps(self, steps: Iterable[Step], title: str | None = None) -> Steps:
        """The resolver's steps in words, each linked to its rule."""
        t = self.t
        notes = [
            replace(self.note(in_words(t, step), rule=step.rule), signs=signs.in_steps(t, [step]))
            for step in steps
        ]
        return Steps(title or self.t("common.steps"), notes)

    def _value(self, name: str) -> Any:
        return paths.read(self.panel, name)

    def _typo(self, name: str) -> Typo | None:
        return next((typo for typo in self.typos if typo.field == self.prefix + name), None)

    def _typed(self, name: str) -> str:
        typo, value = self._typo(name), self._value(name)
        if typo and typo.typed is not None:
            return typo.typed
        return "" if value is None else str(value)

    def _control(self, name: str, label: str) -> tuple[str, str, str | None]:
        typo = self._typo(name)
        return self.prefix + name, label, typo.message if typo else None
