"""The reference lists of a game's switches and rulings, made from the resolver's own data."""

from collections.abc import Mapping, Sequence

from hqwidgets.locales import Translator
from hqwidgets.resolver.switches import switches
from hqwidgets.ui.blocks import Block, Group, Note
from hqwidgets.ui.citations import cite


def switch_list(t: Translator, rules: type) -> Group:
    """Each switch of a `Rules` class: its options with the book's first, and why."""
    entries: list[Block] = []
    for name, switch in switches(rules).items():
        default, *others = (t(f"switches.{name}.{option}") for option in switch.options)
        options = t("reference.options", default=default, others=others)
        notes = [Note(options), Note(t(f"switches.{name}.why"), citation=cite(switch.rule, t))]
        entries.append(Group("stack", notes, title=t(f"switches.{name}.label")))
    return Group("stack", entries)


def ruling_list(t: Translator, rulings: Mapping[str, Sequence[str]]) -> Group:
    """Each ruling with its reason, under the title of its rule."""
    entries = [
        Group(
            "stack",
            [
                Note(
                    t(f"rulings.{rule}.{name}.why"),
                    lead=t(f"rulings.{rule}.{name}.says"),
                    citation=cite(rule, t) if name == names[-1] else None,
                )
                for name in names
            ],
            title=t(f"rules.{rule}"),
        )
        for rule, names in rulings.items()
    ]
    return Group("stack", entries)
