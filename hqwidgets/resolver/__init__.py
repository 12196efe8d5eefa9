"""The rules of the games: standard library only, no I/O, no prose.

A resolver function takes frozen values and, where it rolls, a source of dice. It returns the
outcome with its `Step`s, so that any result can be explained in any language.
"""

from hqwidgets.resolver.errors import ForbiddenError, InputError
from hqwidgets.resolver.steps import Step

__all__ = ["ForbiddenError", "InputError", "Step"]
