"""A table's house rules for both games, as one value."""

from dataclasses import dataclass, replace
from typing import Any

from hqwidgets.resolver.checks import instance
from hqwidgets.resolver.hq2.house_rules import Rules as Hq2Rules
from hqwidgets.resolver.postquimeria.house_rules import Rules as PqRules


@dataclass(frozen=True)
class HouseRules:
    """Any widget takes this as `rules=`, and uses the part for its own game."""

    hq2: Hq2Rules = Hq2Rules()
    postquimeria: PqRules = PqRules()

    def __post_init__(self) -> None:
        instance("hq2", self.hq2, Hq2Rules)
        instance("postquimeria", self.postquimeria, PqRules)

    @classmethod
    def of(cls, rules: object) -> "HouseRules":
        """The whole, from the whole or from one game's rules."""
        if isinstance(rules, Hq2Rules):
            return cls(hq2=rules)
        return (
            cls(postquimeria=rules) if isinstance(rules, PqRules) else instance("rules", rules, cls)
        )

    def part(self, kind: type) -> Any:
        """The rules of that class: one game's, or the whole."""
        return {Hq2Rules: self.hq2, PqRules: self.postquimeria}.get(kind, self)


def without_secrets(rules: Any) -> Any:
    """One game's rules or both, less the enemies' secret tables."""
    if isinstance(rules, HouseRules):
        return replace(rules, postquimeria=without_secrets(rules.postquimeria))
    return rules.without_secrets() if isinstance(rules, PqRules) else rules
