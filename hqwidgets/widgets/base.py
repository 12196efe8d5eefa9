"""Ties a panel to Jupyter: the panel's fields become traits, and its view goes to the front end."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import anywidget
import traitlets

from hqwidgets.locales import translator
from hqwidgets.panels import wire
from hqwidgets.panels.blocks import Note
from hqwidgets.panels.panel import Panel
from hqwidgets.panels.reading import as_html
from hqwidgets.panels.session import Session
from hqwidgets.resolver import InputError
from hqwidgets.resolver.dice import Dice, SeededDice
from hqwidgets.widgets.language import language

P = TypeVar("P", bound=Panel)

STATIC = Path(__file__).parent.parent / "static"


class WidgetInputError(InputError, traitlets.TraitError):
    """Bad input to a widget, told in the widget's language."""

    lang = "en"

    def __str__(self) -> str:
        return f"{self.field}: {translator(self.lang).error(self)}"


class Input(traitlets.Any):
    """A trait that is a field of the same name in the panel, which checks it."""

    def validate(self, obj: Any, value: object) -> object:
        """The value as the panel would hold it."""
        return obj._checked(self.name, value)


class Result(traitlets.Any):
    """A read-only trait, worked out from the panel after every change."""

    def __init__(self, read: Callable[[Any], object]) -> None:
        super().__init__(read_only=True)
        self.read = read


class PanelWidget(anywidget.AnyWidget, Generic[P]):
    """Subclasses name a panel, and declare its `Input` and `Result` traits."""

    _esm = STATIC / "widgets.js"
    _css = STATIC / "widgets.css"
    _panel_class: ClassVar[type[Any]]

    _frame = traitlets.Dict().tag(sync=True)
    lang = Input(help='"en" or "es".')
    rules = Input(help="House rules to pin. `None` follows the reader's choice.")

    def __init__(self, *, lang: str | None = None, rules: object = None, **options: Any) -> None:
        """`options` are the widget's inputs, and anything that an ipywidget takes."""
        inputs = {name: options.pop(name) for name in self._names(Input) if name in options}
        for name in options:
            if name not in self.class_trait_names() or name in self._names(Result):
                raise TypeError(f"{type(self).__name__} has no input named {name!r}")
        self._speaks = language(lang)
        with self._translating():
            panel = self._opening(inputs | ({} if rules is None else {"rules": rules}))
        self._session: Session[P] = Session(panel, self._speaks, pinned=rules is not None)
        super().__init__(**options)
        self._show(self._session)
        self.observe(self._on_input, names=self._names(Input))
        self.on_msg(self._on_message)

    def _opening(self, inputs: dict[str, Any]) -> P:
        """The panel that the widget opens on."""
        panel: P = self._panel_class(**inputs)
        return panel

    def __repr__(self) -> str:
        return f"{type(self).__name__}: {self._session.caption}"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The live widget, plus the example as text and as data for the static site and nbval."""
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        data["text/plain"] = repr(self)
        heading = Note(self._session.t("frame.unrun"), self._session.caption + ".")
        data["text/html"] = as_html([heading, *self._session.blocks])
        data[wire.MIME_TYPE] = wire.dumps(self._session)
        return data, metadata

    def _act(self, act: Callable[[P], P]) -> None:
        """Do from Python what a button does."""
        with self._translating():
            panel = act(self._session.panel)
        self._show(replace(self._session, panel=panel, typos=(), refusal=None, untyped=None))

    def _roll(self, roll: Callable[[P, Dice], P], seed: int | None) -> None:
        """The same for an action that rolls."""
        self._act(
            lambda panel: roll(panel, SeededDice(secrets.randbits(53) if seed is None else seed))
        )

    @classmethod
    def _names(cls, kind: type[traitlets.Any]) -> list[str]:
        return [name for name, trait in cls.class_traits().items() if isinstance(trait, kind)]

    @contextmanager
    def _translating(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            told = WidgetInputError(*error.args)
            told.lang = self._speaks
            raise told from None

    def _with_input(self, name: str, value: object) -> Session[P]:
        session = replace(self._session, refusal=None, untyped=None)
        with self._translating():
            if name == "lang":
                return replace(session, lang=language(value), typos=())
            if name == "rules" and value is None:
                book = self._panel_class.rules
                return replace(session.with_field(name, lambda _: book), pinned=False)
            return session.with_field(name, lambda _: value)

    def _checked(self, name: str, value: object) -> object:
        return _input_value(self._with_input(name, value), name)

    def _on_input(self, change: Any) -> None:
        if change.new != _input_value(self._session, change.name):
            self._show(self._with_input(change.name, change.new))

    def _on_message(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        try:
            self._show(self._session.receive(message), answered=message.get("id"))
        except Exception:
            self._frame = {**self._frame, "answered": message.get("id"), "crashed": True}
            raise

    def _show(self, session: Session[P], answered: str | None = None) -> None:
        """Make `session` the current one. Observers run only once every trait agrees with it."""
        view = session.view()
        self._session, self._speaks = session, session.lang
        values = {name: _input_value(session, name) for name in self._names(Input)}
        for name in self._names(Result):
            values[name] = getattr(type(self), name).read(session.panel)
        before = {name: self._trait_values.get(name) for name in values}
        self._trait_values.update(values)
        self._frame = {"view": view, "answered": answered or self._frame.get("answered")}
        for name, old in before.items():
            # An observer may have changed the widget again, and then it has been told already.
            if old != values[name] and getattr(self, name) == values[name]:
                self._notify_trait(name, old, values[name])


class RollingWidget(PanelWidget[P]):
    """A widget whose panel has a `roll` action. `seed` decides the opening roll, and no other."""

    def __init__(self, *, seed: int | None = None, **options: Any) -> None:
        super().__init__(**options)
        if seed is not None:
            self.roll(seed)

    def roll(self, seed: int | None = None) -> None:
        """Roll, as the button does."""
        self._roll(self._panel_class.roll, seed)


def _input_value(session: Session[Any], name: str) -> object:
    if name == "lang":
        return session.lang
    return None if name == "rules" and not session.pinned else getattr(session.panel, name)
