"""Ties a panel to Jupyter: the panel's fields become traits, and its view goes to the front end."""

import inspect
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from inspect import Parameter
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import anywidget
import traitlets
from traitlets import Bunch

from hqwidgets.figures.catalogue import FIGURES
from hqwidgets.locales import ToldError
from hqwidgets.locales.language import language
from hqwidgets.resolver import InputError
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import one_of, plain
from hqwidgets.resolver.dice import Dice, SeededDice
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.runtime import dispatch, wire
from hqwidgets.runtime.session import Session
from hqwidgets.stills import illustrated
from hqwidgets.storage import pictures
from hqwidgets.storage.codec import encode
from hqwidgets.storage.shelf import Download, Shelf
from hqwidgets.ui.blocks import Note
from hqwidgets.ui.citations import PAGE_OF
from hqwidgets.ui.panel import Panel
from hqwidgets.widgets.kernel_shelf import KernelShelf

P = TypeVar("P", bound=Panel)

STATIC = Path(__file__).parent.parent / "static"


class WidgetInputError(ToldError, traitlets.TraitError):
    """Bad input to a widget, told in the widget's language."""


class Input(traitlets.Any):
    """A trait that is a field of the same name in the panel, which checks it.

    It is tagged `derived` if, when it is not given, the widget works it out from the others.
    """

    allow_none = False  # so that `validate` is asked about `None` too

    def validate(self, obj: Any, value: object) -> object:
        """The value as the panel would hold it."""
        return value if obj._copying else obj._checked(self.name, value)


class Result(traitlets.Any):
    """A read-only trait, worked out from the panel after every change."""

    def __init__(self, read: Callable[[Any], object]) -> None:
        super().__init__(read_only=True)
        self.read = read


def _place(parameter: Parameter) -> tuple[int, bool]:
    return parameter.kind, parameter.name in ("lang", "rules")


class PanelWidget(anywidget.AnyWidget, Generic[P]):
    """Subclasses name a panel, and declare its `Input` and `Result` traits."""

    _esm = STATIC / "widgets.js"
    _css = STATIC / "widgets.css"
    _panel_class: ClassVar[type[Any]]
    # For a tool that has topics of its own: the one that it opens on from each figure.
    _tool_topics: ClassVar[Mapping[str, str]] = {}
    __signature__: ClassVar[inspect.Signature]
    _copying = False  # from the panel to the traits

    _frame = traitlets.Dict().tag(sync=True)
    _picture = traitlets.Unicode().tag(sync=True)
    _heard = traitlets.Unicode().tag(sync=True)  # the page sets it, to make marimo run its cells
    lang = Input(help='"en" or "es".')
    rules = Input(help="House rules to pin. `None` follows the reader's choice.")

    def __init_subclass__(cls) -> None:
        """Spell out `**options` for Shift+Tab: each input, with its default and its help."""
        super().__init_subclass__()
        if not hasattr(cls, "_panel_class"):
            return
        ours = (each for each in cls.__mro__ if issubclass(each, PanelWidget))
        found: dict[str, Parameter] = {}
        for owner in ours:
            inputs = (name for name, trait in vars(owner).items() if isinstance(trait, Input))
            _, *written = inspect.signature(owner.__init__).parameters.values()
            for each in (*map(cls._parameter, inputs), *written):
                found[each.name] = (
                    each if each.kind < each.KEYWORD_ONLY else found.get(each.name, each)
                )
        named = (each for each in found.values() if each.kind is not each.VAR_POSITIONAL)
        bare = (each.replace(annotation=each.empty) for each in named)
        cls.__signature__ = inspect.Signature(sorted(bare, key=_place))
        if cls.__doc__:
            helps = (
                f"{n}: {getattr(cls, n).help}"
                for n in found
                if isinstance(getattr(cls, n, None), Input)
            )
            cls.__doc__ = "\n".join([inspect.cleandoc(cls.__doc__), "", *helps])

    @classmethod
    def _parameter(cls, name: str) -> Parameter:
        """With the panel's default, or `None` for a sample or one that is worked out."""
        default = getattr(cls._panel_class, name, None)
        is_fixed = isinstance(default, int | str | tuple) and not getattr(cls, name).metadata.get(
            "derived"
        )
        return Parameter(name, Parameter.KEYWORD_ONLY, default=default if is_fixed else None)

    def __init__(self, *, lang: str | None = None, rules: object = None, **options: Any) -> None:
        """`options` are the widget's inputs, and anything that an ipywidget takes."""
        given = {name: plain(options.pop(name)) for name in self._names(Input) if name in options}
        inputs = {
            name: value
            for name, value in given.items()
            if value is not None or self._parameter(name).default is not None
        }
        for name in options:
            if name not in self.class_trait_names() or name in self._names(Result):
                raise TypeError(f"{type(self).__name__} has no input named {name!r}")
        self._speaks = language(lang)
        with self._translating():
            self._figure = self._figure_for(inputs.pop("topic", None) if self._figures else None)
            if self._figure in self._tool_topics:
                inputs["topic"] = self._tool_topics[self._figure]
            panel = self._opening(inputs | ({} if rules is None else {"rules": self._own(rules)}))
        panel = replace(panel, pinned=rules is not None)
        self._first: Session[P] = Session(panel, self._speaks, self._figure)
        self._session, self._shelf = self._first, KernelShelf(self._recall)
        self._chapters = sorted({p for p in PAGE_OF.values() if Path(f"{p}.ipynb").exists()})
        super().__init__(**options)
        self._change(self._started)
        self.observe(self._on_input, names=self._names(Input))
        self.on_msg(self._on_message)

    @property
    def _figures(self) -> list[str]:
        return list(FIGURES.get(self._panel_class.__name__, ()))

    def _figure_for(self, topic: object) -> str:
        return "" if topic is None else one_of("topic", topic, self._figures)

    def _with_topic(self, session: Session[P], topic: object) -> Session[P]:
        """A tool that has topics of its own stays whole when it is turned to another."""
        figure = self._figure_for(topic)
        if figure in self._tool_topics:
            session = session.with_field("topic", lambda _: self._tool_topics[figure])
        stays_whole = not session.figure and self._tool_topics.get(figure) == figure
        return replace(session, figure="" if stays_whole else figure, is_open=False)

    def _opening(self, inputs: dict[str, Any]) -> P:
        """The panel that the widget opens on."""
        panel: P = self._panel_class(**inputs)
        return panel

    def _started(self, session: Session[P], shelf: Shelf) -> Session[P]:
        """The opening session, in step with the reader's house rules."""
        return dispatch.recalled(session, shelf)

    def _own(self, rules: object) -> object:
        """This widget's part of the house rules for both games."""
        kind = type(self._panel_class.rules)
        if kind is HouseRules:
            return HouseRules.of(rules)
        own = rules.part(kind) if isinstance(rules, HouseRules) else rules
        has_tables = isinstance(own, pq.Rules) and own.own_tables
        return replace(own, fixed_tables=True) if has_tables else own  # type: ignore[type-var]

    def __repr__(self) -> str:
        return f"{type(self).__name__}: {self._session.caption}"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The live widget, plus the example as a still, and as data for the site and nbval."""
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        data["text/plain"] = repr(self)
        heading = Note(self._session.t("frame.unrun"), self._session.caption + ".")
        data["text/html"] = illustrated([heading, *self._session.blocks])
        data[wire.MIME_TYPE] = wire.dumps(self._session)
        return data, metadata

    def _act(self, act: Callable[[P], P]) -> None:
        """Do from Python what a button does."""
        self._act_with_shelf(lambda panel, _: act(panel))

    def _act_with_shelf(self, act: Callable[[P, Shelf], P]) -> None:
        def change(session: Session[P], shelf: Shelf) -> Session[P]:
            panel = act(session.panel, shelf)
            after = replace(session, panel=panel, typos=(), refusal=None, untyped=None)
            return dispatch.kept(after, session, shelf)

        self._change(change)

    def _change(
        self, change: Callable[[Session[P], Shelf], Session[P]], answered: str | None = None
    ) -> None:
        """Every change goes through here, so that the shelf and the other widgets keep up."""
        shelf = self._shelf.open()
        with self._translating():
            session = change(self._session, shelf)
        self._shelf.close(shelf)
        self._show(session, answered, shelf.out.download)
        self._shelf.announce(shelf)

    def _recall(self) -> None:
        if self.comm:
            self._change(dispatch.recalled)

    def _roll(self, roll: Callable[[P, Dice], P], seed: int | None) -> None:
        """The same for an action that rolls."""
        seed = secrets.randbits(53) if seed is None else seed
        self._act(lambda panel: roll(panel, SeededDice(seed)))

    @classmethod
    def _names(cls, kind: type[traitlets.Any]) -> list[str]:
        return [name for name, trait in cls.class_traits().items() if isinstance(trait, kind)]

    @contextmanager
    def _translating(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise WidgetInputError.of(error, self._speaks) from None

    def _with_input(self, name: str, value: object) -> Session[P]:
        session = replace(self._session, refusal=None, untyped=None)
        with self._translating():
            if name == "lang":
                return replace(session, lang=language(value), typos=())
            if name == "topic" and self._figures:
                return self._with_topic(session, value)
            if name == "rules" and value is None:
                return replace(session, panel=replace(session.panel, pinned=False))
            return session.with_field(
                name, lambda _: self._own(value) if name == "rules" else value
            )

    def _checked(self, name: str, value: object) -> object:
        return self._input_value(self._with_input(name, plain(value)), name)

    def _on_input(self, change: Any) -> None:
        if change.new != self._input_value(self._session, change.name):
            after = self._with_input(change.name, change.new)
            self._change(lambda before, shelf: dispatch.kept(after, before, shelf))

    def _on_message(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        def change(session: Session[P], shelf: Shelf) -> Session[P]:
            if message.get("call") == "$reset":
                first = replace(self._first, lang=session.lang, is_open=session.is_open)
                return dispatch.recalled(replace(first, figure=session.figure), shelf)
            return dispatch.handle(session, message, shelf)

        try:
            self._change(change, answered=message.get("id"))
        except Exception:
            self._frame = {**self._frame, "answered": message.get("id"), "crashed": True}
            raise

    def _show(self, session: Session[P], answered: str | None, download: Download | None) -> None:
        """Make `session` the current one. Observers run only once every trait agrees with it."""
        view = session.view()
        self._session, self._speaks = session, session.lang
        values = {name: self._input_value(session, name) for name in self._names(Input)}
        for name in self._names(Result):
            values[name] = getattr(type(self), name).read(session.panel)
        before = self._copy(values)
        shelf, key = self._shelf.open(), pictures.key(view["picture"])
        self._picture = shelf.get(key) or shelf.scratch().get(key) or ""
        answered = answered or self._frame.get("answered")
        answer = {"answered": answered, "download": encode(download)}
        self._frame = {"view": view, **answer, "chapters": self._chapters}
        for name, old in before.items():
            # An observer may have changed the widget again, and then it has been told already.
            if old != values[name] and getattr(self, name) == values[name]:
                change = Bunch(name=name, old=old, new=values[name], owner=self, type="change")
                self.notify_change(change)

    def _copy(self, values: dict[str, object]) -> dict[str, object]:
        """Set traits without a word to their observers, and return what they were."""
        self._copying = True
        try:
            before = {name: getattr(self, name) for name in values}
            for name, value in values.items():
                self.set_trait(name, value)
        finally:
            self._copying = False
        return before

    def notify_change(self, change: Any) -> None:
        """Tell the observers, unless the traits do not agree yet."""
        if not self._copying:
            super().notify_change(change)

    def _input_value(self, session: Session[Any], name: str) -> object:
        if name == "lang":
            return session.lang
        if name == "topic" and self._figures:
            return session.figure or getattr(session.panel, "topic", None)
        return (
            None if name == "rules" and not session.panel.pinned else getattr(session.panel, name)
        )


class RollingWidget(PanelWidget[P]):
    """A widget whose panel has a `roll` action. `seed` decides the opening roll, and no other."""

    def __init__(self, *, seed: int | None = None, **options: Any) -> None:
        super().__init__(**options)
        if seed is not None:
            self.roll(seed)
            self._first = self._session

    def roll(self, seed: int | None = None) -> None:
        """Roll, as the button does."""
        self._roll(self._panel_class.roll, seed)
