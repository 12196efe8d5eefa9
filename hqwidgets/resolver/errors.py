"""The one error that bad input raises."""

from collections.abc import Mapping


class InputError(ValueError):
    """A value or a request that cannot be accepted.

    `code`, `field` and `limits` are all that a translation needs. The message is for programmers.
    `rule` is set when it is a rule of the game, not a limit of ours, that forbids the request.
    """

    def __init__(
        self,
        code: str,
        field: str,
        accepts: str,
        limits: Mapping[str, object] | None = None,
        rule: str | None = None,
    ) -> None:
        super().__init__(code, field, accepts, limits, rule)
        self.code = code
        self.field = field
        self.accepts = accepts
        self.limits = dict(limits or {})
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.field}: expected {self.accepts}"

    def at(self, field: str) -> "InputError":
        """The same error, for a caller that knows the field by another name."""
        return InputError(self.code, field, self.accepts, self.limits, self.rule)


class ForbiddenError(InputError):
    """Something that a rule forbids and the game master may still allow, with `overrule=True`."""


def forbid(rule: str | None, code: str, accepts: str, /, **limits: object) -> ForbiddenError:
    """The error for breaking `rule`, or with no rule, for a step that wants confirming."""
    return ForbiddenError(code, "action", accepts, limits, rule)
