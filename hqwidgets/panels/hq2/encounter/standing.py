"""How the fight and each of its characters stand, in words and bars."""

from hqwidgets.locales import Translator
from hqwidgets.panels.fight.view import ending
from hqwidgets.resolver.hq2 import Character, Fight, Rules
from hqwidgets.ui.blocks import Answer, Block, Note

_STATES = ("unconscious", "hidden", "silent", "attack_penalty", "defence_penalty", "owed", "lost")


def headline(t: Translator, fight: Fight) -> Block:
    """Whose turn it is, or how it ended."""
    if not fight.fighters:
        return Note(t("fight.empty"))
    if fight.is_over:
        return ending(t, fight.fighters)
    when = t("fight.round", round=fight.round)
    if not fight.up:
        return Answer(t("fight.bm-plays"), when)
    sits_out = fight.position.character(fight.up).misses_turn
    return Answer(t("fight.sits-out" if sits_out else "fight.plays", who=fight.up), when)


def when(t: Translator, fight: Fight) -> str:
    """The same, for the table's bar."""
    if fight.is_over:
        return t("fight.over")
    if not fight.up:
        return t("dock.nobody-yet")
    sits_out = fight.position.character(fight.up).misses_turn
    turn = t("fight.sits-out" if sits_out else "dock.plays", who=fight.up)
    return f"{t('fight.round', round=fight.round)} {turn}"


def states(t: Translator, character: Character) -> list[str]:
    """Each wound, and then whatever else sets them apart."""
    if character.dead:
        return [t("pq.dead")]
    told = [
        t(
            "state.bandaged" if each.bandaged else "state.bleeding",
            severity=each.severity,
            drain=each.drain,
        )
        for each in character.wounds
    ]
    for name in _STATES:
        if value := getattr(character, name):
            told.append(t(f"state.{name}", n=int(value)))
    return told


def described(t: Translator, character: Character, rules: Rules) -> str:
    """A fighter in one line."""
    body = t("fight.body", part=character.body, whole=character.total)
    return " · ".join([scores_of(t, character, rules), body, *states(t, character)])


def scores_of(t: Translator, character: Character, rules: Rules) -> str:
    """As in "2 × 35A, 24D"."""
    scores = character.scores(rules)
    pools = t("fight.pools", attack=scores.attack, defence=scores.defence)
    return pools if scores.attacks_per_turn == 1 else f"{scores.attacks_per_turn} × {pools}"
