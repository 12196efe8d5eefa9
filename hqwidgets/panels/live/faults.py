"""What went wrong in somebody's own code, told by their line and none of ours."""

import linecache
from traceback import walk_tb

from hqwidgets.locales import ToldError, Translator
from hqwidgets.resolver import InputError

MOST_TEXT = 20_000


def fault(t: Translator, error: BaseException, module: str = "__main__") -> str:
    """The last line of `module` that was running, and then the error."""
    lines = [
        (number, linecache.getline(frame.f_code.co_filename, number))
        for frame, number in walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__") == module
    ]
    told = f"{type(error).__name__}: {error}".removesuffix(": ")
    if isinstance(error, SyntaxError):
        lines, told = (
            [(error.lineno or 1, error.text or "")],
            f"{type(error).__name__}: {error.msg}",
        )
    if isinstance(error, InputError):
        told = "InputError: " * bool(lines) + str(ToldError.of(error, t.lang))
    where = [f"{t('site.at-line', line=number)} {line.strip()}" for number, line in lines[-1:]]
    return "\n".join([*where, told])[:MOST_TEXT]
