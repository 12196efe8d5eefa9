"""Steps about several fighters, told as a story: the outcome, the dice, and then the reasons."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any

from hqwidgets.locales import Translator, translator
from hqwidgets.panels.fight import effect_steps
from hqwidgets.resolver import Step
from hqwidgets.resolver.hq2.die import faces_of
from hqwidgets.ui import signs
from hqwidgets.ui.blocks import Answer, Block, Fold, Group, Note, Steps
from hqwidgets.ui.builder import Ui, in_words
from hqwidgets.ui.citations import cite
from hqwidgets.ui.trays import d20_tray, dice_tray

# The steps that say how something turned out, as against how that was worked out.
OUTCOMES = frozenset({
    "deals", "falls", "drained", "fainted", "wounded", "effect-stands", "effect-changed",
    "own-effect", "bandaged", "ally-bandaged", "bandage-failed", "takes-turn", "loses-turn",
    "repays-turn", "healed", "leaves", "moves", "retreats", "attacks", "story", "own-story",
    "takes-wounds", "condition", "goes-first", "dead-heat", "action-lost", "out-of-reach",
    "held-turn", "closes", "withdraws", "check-passed", "check-failed", "plans", "drops",
    "blow-sum", "blow-blocked", "multiply", "door-found", "sheds-wounds", "blows-wait",
    *effect_steps.OUTCOMES,
})  # fmt: skip
_OPENERS = (
    "blow-sum",
    "blow-blocked",
    "plans",
    "attacks",
    "deals",
    "closes",
    "withdraws",
    "takes-turn",
    "loses-turn",
    "repays-turn",
    "effect-stuns",
)
_UNNAMED = ("story", "own-story", "blow-sum", "blow-blocked", "multiply", "blows-wait")
# What is said once of several fighters.
_TOGETHER = ("joins", "roused")
MOST_TRAYS = 4


def note(t: Translator, told: Step) -> Note:
    """A step, linked to its rule. It opens with its fighter's name if the sentence has none."""
    lead = f"{told.numbers['who']}:" if t.omits_who(told) and told.kind not in _UNNAMED else ""
    citation = cite(told.rule, t) if told.rule else None
    return Note(in_words(t, told), lead, citation=citation, signs=signs.in_steps(t, [told]))


def outcome(t: Translator, steps: Sequence[Step]) -> str:
    """What came of it all, with a line for each fighter's part."""
    steps, summed = summing_effects(t, outcomes(steps))
    told = ""
    for kind, run in groupby(steps, attrgetter("kind")):
        alike = list(run)
        if kind in _TOGETHER and alike[1:]:
            names = [str(each.numbers["who"]) for each in alike]
            told += " " + t(f"together.{kind}", names=t.listed(names))
            continue
        for said in (note(t, each) for each in alike):
            told += ("\n" if kind in _OPENERS else " ") + f"{said.lead} {said.text}".strip()
    return f"{told}\n{summed}".strip()


def summing_effects(t: Translator, steps: Sequence[Step]) -> tuple[Sequence[Step], str]:
    """If own effects take many of the steps: the other steps, and those in a few words."""
    if sum(each.kind in effect_steps.OUTCOMES for each in steps) <= effect_steps.FEW:
        return steps, ""
    others = [each for each in steps if each.kind not in effect_steps.OUTCOMES]
    return others, effect_steps.summed_up(t, steps)


def dice(t: Translator, told: Step) -> Block | None:
    """The faces that a step records, if it records any."""
    numbers: Any = told.numbers
    if "rolled" in numbers:
        roll = faces_of(numbers["rolled"])
        summary = t(f"log.{told.kind}", n=numbers[told.kind])
        scoring, trigger = tuple(numbers["faces"]), numbers.get("trigger")
        return dice_tray(t, numbers["who"], summary, roll, scoring, trigger=trigger)
    if told.kind.startswith("keeps-"):
        return Group("stack", [d20_tray(t, numbers["dice"], numbers["kept"])], title=numbers["who"])
    return None


def reasons(ui: Ui, steps: Sequence[Step]) -> Block:
    """Every step, and any dice that were too many to show at once."""
    t = ui.t
    trays = list(filter(None, (dice(t, each) for each in steps)))
    listed = Steps(t("history.latest"), [note(t, each) for each in steps])
    return Fold(t("common.steps"), [listed, *(trays if len(trays) > MOST_TRAYS else [])])


def few_dice(t: Translator, steps: Sequence[Step]) -> list[Block]:
    """The dice, if they are few enough to show at once."""
    rolls = [each for each in steps if "rolled" in each.numbers or each.kind.startswith("keeps-")]
    return [] if len(rolls) > MOST_TRAYS else list(filter(None, (dice(t, s) for s in rolls)))


def outcomes(steps: Sequence[Step]) -> tuple[Step, ...]:
    """The steps that say what came of it all, or else the first and those like it about others."""
    each_one = [each for each in steps if each.kind != "all-join"] or steps
    alike = (each for each in each_one if each.kind == each_one[0].kind)
    return tuple([each for each in steps if each.kind in OUTCOMES] or alike)


def in_brief(t: Translator, steps: Sequence[Step]) -> list[Block]:
    """What has just happened, without the dice or the reasons."""
    if not steps:
        return [Answer("", detail=t("fight.nothing-new"))]
    told = Answer("", detail=outcome(t, steps), signs=signs.in_steps(t, steps))
    return [told, *signs.footnotes(t, steps)]


def in_full(ui: Ui, steps: Sequence[Step]) -> list[Block]:
    """What has just happened."""
    if not steps:
        return []
    return [*in_brief(ui.t, steps), *few_dice(ui.t, steps), reasons(ui, steps)]


def can_be_told(steps: Sequence[Step]) -> bool:
    """Whether each step is one that we know, with the numbers that its sentence needs."""
    t = translator("en")
    try:
        for each in steps:
            note(t, each)
            dice(t, each)
    except (LookupError, TypeError, ValueError):
        return False
    return True
