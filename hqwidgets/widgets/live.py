"""The `live` decorator."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial, update_wrapper
from typing import Any

import IPython
from IPython import display

from hqwidgets.locales.language import language
from hqwidgets.panels.live.example import Live, Recipe
from hqwidgets.resolver import InputError
from hqwidgets.runtime import wire
from hqwidgets.widgets.base import PanelWidget, WidgetInputError


def _in_notebook(example: "LiveExample") -> None:
    if shell := IPython.get_ipython():
        example._ipython_display_()
        example._is_fresh = True

        def cell_ended() -> None:
            example._is_fresh = False
            shell.events.unregister("post_execute", cell_ended)

        shell.events.register("post_execute", cell_ended)


# What shows an example as soon as it is made.
stage: ContextVar[Callable[[Any], None]] = ContextVar("stage", default=_in_notebook)


class LiveExample(PanelWidget[Live]):
    """A widget that can still be called as the function that it was made from."""

    _panel_class = Live
    _is_fresh = False  # the cell that made it is still running, and has shown it

    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._panel_class = recipe.panel  # type: ignore[misc]
        with _known_by_name(recipe.function):
            super().__init__()
        update_wrapper(self, recipe.function, updated=())
        self.__signature__ = inspect.signature(recipe.function)  # type: ignore[misc]

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        """Call the plain function."""
        return self._recipe.function(*args, **kwargs)

    def __repr__(self) -> str:
        return f"Live: {self._session.caption}"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs)
        return data | {wire.MIME_TYPE: wire.dumps_live(self._session)}, metadata

    def _ipython_display_(self) -> None:
        if not self._is_fresh:
            data, metadata = self._repr_mimebundle_()
            display.display(data, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]


@contextmanager
def _known_by_name(function: Any) -> Iterator[None]:
    """It is first called before its `def` has bound its name, and it may call itself."""
    names, name = inspect.unwrap(function).__globals__, function.__qualname__
    before = {name: names[name]} if name in names else {}
    names[name] = function
    try:
        yield
    finally:
        del names[name]
        names.update(before)


def live(function: Callable[..., object] | None = None, /, **hints: object) -> Any:
    """Turn a function into an example with a control for each argument.

        @hqwidgets.live(attack=(1, 100), shield=["white", "black"])
        def blow(dice, attack=20, shield="white"): ...

    A hint is `(low, high)`, `(low, high, step)`, a list of choices or a dict of them by label.
    With none, the default decides. An argument named `dice` gets dice, and a button rolls them.
    One written `rules=hq2.Rules()`, or `rules=pq.Rules()`, gets the house rules.
    """
    if function is None:
        return partial(live, **hints)
    try:
        example = LiveExample(Recipe.of(function, hints))
    except InputError as error:
        raise WidgetInputError.of(error, language()) from None
    if function.__module__ == "__main__":  # importing a module shows nothing
        stage.get()(example)
    return example
