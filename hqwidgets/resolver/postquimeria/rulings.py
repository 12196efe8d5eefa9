"""What PostQuimeria leaves open and this book decides. The words are in `locales`."""

from hqwidgets.resolver.postquimeria.rule_ids import Rule

RULINGS: dict[str, tuple[str, ...]] = {
    Rule.SIMULTANEOUS_TURNS: ("opening-wounds", "withdrawals", "no-dodge"),
    Rule.MOVES_AND_ACTIONS: ("shots", "cover", "one-line"),
    Rule.ADVANTAGE: ("cancel",),
    Rule.OPPOSED_ROLLS: ("lands-first",),
    Rule.FORCING: ("range",),
    Rule.LIMBS: ("even",),
    Rule.CONDITIONS: ("four",),
    Rule.TABLES: ("complete",),
}
