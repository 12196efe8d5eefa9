"""What HQ2 leaves open and this book decides, with no switch. The words are in `locales`."""

from hqwidgets.resolver.hq2.rule_ids import Rule

RULINGS: dict[str, tuple[str, ...]] = {
    Rule.DIE: ("notation",),
    Rule.TURN: ("allies",),
    Rule.DAMAGE: ("never-negative",),
    Rule.DAMAGE_VARIANTS: ("order",),
    Rule.CRITICALS: ("in-a-row", "highest-row", "nine", "minor-enemies"),
    Rule.FUMBLES: ("dice-to-come",),
    Rule.WOUNDS: ("one-at-a-time", "end-of-turn", "healing-counts", "rest-counts"),
    Rule.FAINTING: ("one-roll", "unconscious"),
    Rule.NATURAL_HEALING: ("once-a-day", "at-ease"),
    Rule.TEMPLES: ("whole",),
    Rule.FACING: ("four",),
    Rule.SIGHT: ("own-row",),
    Rule.SIGHT_LINES: ("joints", "figures"),
    Rule.LOCATED: ("each-pair", "other-cases"),
    Rule.DARKNESS: ("enemys-square", "diagonals"),
    Rule.STEALTH: ("blind-fighting", "hiding", "silence", "backstab"),
    Rule.MULTIPLE_ATTACKS: ("formula", "two-weapons"),
    Rule.RETREAT: ("locked", "one-attack"),
    Rule.EARLY_ATTACK: ("whole-turn",),
    Rule.MARTIAL_ARTS: ("floor", "defence"),
    Rule.COLLISION: ("variants", "pairs"),
}
