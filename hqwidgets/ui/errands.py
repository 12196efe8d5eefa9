"""Answers that a view needs, and that can take too long for the page's worker.

The view asks with `ui.answer`. If the answer is neither quick nor known, the view says that it is
on its way, and the errand becomes the session's job for the stoppable worker. Answers are only
remembered, never part of a state, so no link or save has one and a lost one is asked for again.
"""

import json
from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from hqwidgets.storage.codec import decode, encode

T = TypeVar("T")

REMEMBERED = 16
_answers: dict[str, Any] = {}


class Errand(ABC, Generic[T]):
    """Subclasses are frozen dataclasses that hold the whole question."""

    kinds: ClassVar[dict[str, type["Errand[Any]"]]] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.kinds[cls.__name__] = cls

    @property
    @abstractmethod
    def is_quick(self) -> bool:
        """Whether it takes no time to speak of, going by its size and never by a clock."""

    @abstractmethod
    def run(self) -> T:
        """Work out the answer."""

    @abstractmethod
    def packed(self, answer: T) -> Any:
        """The answer as JSON values."""

    @abstractmethod
    def unpacked(self, data: Any) -> T:
        """The reverse."""

    @cached_property
    def job(self) -> str:
        """The question, as `result_of` takes it."""
        return json.dumps({"errand": type(self).__name__, "state": encode(self)})

    def answer(self) -> T | None:
        """The answer, if it can be had without a wait."""
        return self.run() if self.is_quick else _answers.get(self.job)

    def take(self, result: str | None) -> None:
        """Remember another worker's `result`, or with none work the answer out here."""
        self.remember(self.unpacked(json.loads(result)) if result else self.run())

    def remember(self, answer: T) -> None:
        """Keep it for the next view."""
        remember_in(_answers, self.job, answer, REMEMBERED)


def remember_in(answers: dict[Any, T], question: object, answer: T, most: int) -> None:
    """Keep the answer, and forget the oldest once there are more than `most`."""
    answers[question] = answer
    if len(answers) > most:
        del answers[next(iter(answers))]


def result_of(job: dict[str, Any]) -> str:
    """What the other worker does with an errand's `job`."""
    errand = decode(Errand.kinds[job["errand"]], job["state"])
    return json.dumps(errand.packed(errand.run()))
