"""The resolver's results as short sentences, which is how a notebook shows them."""

from collections.abc import Iterator
from fractions import Fraction

from hqwidgets.locales import Translator, translator
from hqwidgets.locales.language import language
from hqwidgets.resolver import Step, hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.estimates import Estimate
from hqwidgets.resolver.fight_odds import FightOdds


def describe(value: object, lang: str | None = None) -> str:
    """In `lang`, or the language that is set. It is empty for what is no result of ours."""
    t = translator(language(lang))
    return t.percent(value) if isinstance(value, Fraction) else " ".join(_sentences(t, value))


def _sentences(t: Translator, value: object) -> Iterator[str]:
    match value:
        case Step():
            yield _step(t, value)
        case hq2.Blow():
            yield t("shown.blow", hits=value.hits, blocks=value.blocks, damage=value.damage)
            rows = {"critical": value.critical, "fumble": value.fumble}
            yield from (t(f"shown.{key}", effect=row.effect) for key, row in rows.items() if row)
            yield from (_inflicts(t, row) for row in rows.values() if row and row.inflicts)
        case pq.Blow():
            yield t("shown.kill" if value.kills else "shown.total", **vars(value))
            yield from (_step(t, each) for each in value.steps if each.kind.endswith("story"))
            if value.row.inflicts and not value.kills:
                yield _inflicts(t, value.row)
        case hq2.Health():
            yield from _health(t, value)
        case FightOdds():
            for key in ("first_wins", "second_wins", "both_fall", "stalemate"):
                if getattr(value, key) or key.endswith("wins"):
                    yield t(f"shown.{key}", chance=getattr(value, key))
            if value.uncounted:
                yield t("shown.uncounted", names=t.listed(value.uncounted))
        case Estimate():
            yield from _estimate(t, value)
        case hq2.Fight() | pq.Fight():
            yield from _fight(t, value)


def _inflicts(t: Translator, row: hq2.Row | pq.Row) -> str:
    return t("own.inflicts-told", name=row.inflicts and row.inflicts.name)


def _step(t: Translator, step: Step) -> str:
    """A step that a reader made up has no sentence, and shows its parts."""
    try:
        text = t(t.step_key(step), **step.numbers)
    except KeyError:
        return f"Step({step.rule!r}, {step.kind!r}, {dict(step.numbers)})"
    if step.kind == "story":  # it stands alone, so it brings its own key
        text += t.format(" ({source:@row-source})", **step.numbers)
    return f"{step.numbers['who']}: {text}" if t.omits_who(step) else text


def _health(t: Translator, health: hq2.Health) -> Iterator[str]:
    yield t("shown.dead" if health.dead else "shown.health", body=health.body, total=health.total)
    if health.wounds and not health.dead:
        yield t("shown.wounds", n=len(health.wounds), drain=health.drain)
    if health.effects and not health.dead:
        yield t("shown.effects", names=t.listed([each.name for each in health.effects]))
    if health.unconscious and not health.dead:
        yield t("shown.unconscious")


def _estimate(t: Translator, odds: Estimate) -> Iterator[str]:
    """It tells counts, since no number of fights makes a certainty."""
    first, second, neither, unfinished = odds.endings
    yield t("estimate.wins", fights=odds.fights, first=first, second=second)
    if neither:
        yield t("estimate.neither", n=neither)
    if unfinished:
        yield t("estimate.unfinished", n=unfinished)
    low, high = map(Fraction, odds.interval)
    yield t("estimate.interval", low=low, high=high)


def _fight(t: Translator, fight: hq2.Fight | pq.Fight) -> Iterator[str]:
    if isinstance(fight, hq2.Fight):
        yield t("shown.round", n=fight.round)
    else:
        yield t("shown.turn", n=fight.turn)
    if fight.is_over:
        yield t("shown.over")
    elif isinstance(fight, hq2.Fight) and fight.up:
        yield t("shown.up", who=fight.up)
    names = [each.name for each in fight.living]
    yield t("shown.alive", names=t.listed(names)) if names else t("shown.nobody")
