"""A turn told blow by blow, each with its story first.

Only steps are read, and any may be missing, so it also serves for those that the players hear.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from hqwidgets.locales import Translator
from hqwidgets.panels.fight import effect_steps, narration
from hqwidgets.resolver import Step
from hqwidgets.ui import signs
from hqwidgets.ui.blocks import Answer, Block, Group, Note
from hqwidgets.ui.builder import in_words

TOLD_IN_BRIEF = 2

STORY = ("story", "own-story")
LIMB = ("limb-chosen", "limb-by-chance")
KEEPS = ("keeps-lowest", "keeps-middle", "keeps-highest")
MOVES = ("closes", "withdraws", "in-reach", "move-stopped")
HARM = ("takes-wounds", "condition", "falls", *effect_steps.LANDINGS)
EFFECTS = ("effect-advantage", "effect-disadvantage", "effect-attack-score", "effect-defence-score")
WORKING = (
    "attack-total", "forced", "fell-short", "force-missed", "reads", "reads-secret", "reads-band",
    "eleven-wounds", "kill",
)  # fmt: skip
# What is worth saying between one blow and the next.
BETWEEN = narration.OUTCOMES | {
    "does", "in-reach", "move-stopped", "no-target", "resists", "agility", "changes-plan",
    "changes-plan-late", "turns-on", "sheds-wounds",
}  # fmt: skip


@dataclass(frozen=True)
class Told:
    """The steps of one blow, or those between two."""

    steps: list[Step]

    @property
    def is_blow(self) -> bool:
        """Whether it is an attack."""
        return self.steps[0].kind == "attacks"

    def of(self, *kinds: str) -> list[Step]:
        """Its steps of those kinds."""
        return [each for each in self.steps if each.kind in kinds]

    def story(self, t: Translator) -> str:
        """What to read aloud."""
        limbs = (t("pq.limb", **each.numbers) for each in self.of(*LIMB))
        return " ".join([*(in_words(t, each) for each in self.of(*STORY)), *limbs])

    def who(self, t: Translator) -> str:
        """The attacker and the target."""
        return t("pq-blow.who", **self.steps[0].numbers)

    def roll(self, t: Translator) -> str:
        """The dice, the total and any forcing, as far as they are known."""
        known = self.of(*KEEPS, "attack-total", "forced", "fell-short")
        names = ("dice" if each.kind in KEEPS else each.kind for each in known)
        return ", ".join(t(f"pq-blow.{n}", **s.numbers) for n, s in zip(names, known, strict=True))

    def harm(self, t: Translator) -> str:
        """Wounds, conditions and deaths."""
        return " ".join(in_words(t, each) for each in self.of(*HARM)) or t("pq-blow.unhurt")

    def aside(self, t: Translator) -> str:
        """What is not a blow, in a sentence or several."""
        steps, summed = narration.summing_effects(t, self.of(*BETWEEN))
        if summed:  # it has the wounds that they deal and heal
            steps = [each for each in steps if each.kind not in ("takes-wounds", "sheds-wounds")]
        return f"{_said(t, steps)} {summed}".strip()

    def takes(self, told: Step) -> bool:
        """Whether a step is part of this blow. It wounds only those in it, and each only once."""
        if told.kind == "takes-wounds":
            who, opening = told.numbers["who"], self.steps[0].numbers
            again = any(each.numbers["who"] == who for each in self.of(told.kind))
            return who in (opening["who"], opening["whom"]) and not again
        return told.kind in (*KEEPS, *WORKING, *EFFECTS, *STORY, *LIMB, *HARM)


def _said(t: Translator, steps: Sequence[Step]) -> str:
    notes = (narration.note(t, each) for each in steps)
    return " ".join(f"{each.lead} {each.text}".strip() for each in notes)


def parts(steps: Sequence[Step]) -> list[Told]:
    """The steps in order, cut before and after each blow."""
    cut: list[Told] = []
    for each in steps:
        if not cut or each.kind == "attacks" or (cut[-1].is_blow and not cut[-1].takes(each)):
            cut.append(Told([]))
        cut[-1].steps.append(each)
    return cut


def count(steps: Sequence[Step]) -> int:
    """How many blows were struck."""
    return sum(each.kind == "attacks" for each in steps)


def cards(t: Translator, steps: Sequence[Step]) -> list[Block]:
    """A card for each blow, and a line for whatever came between."""
    blocks: list[Block] = []
    for each in parts(steps):
        if each.is_blow:
            story = Note(each.story(t), tone="notice", signs=signs.in_steps(t, each.steps))
            roll = Note(each.roll(t), tone="hint") if each.roll(t) else None
            effects = [Note(_said(t, used), tone="hint")] if (used := each.of(*EFFECTS)) else []
            blocks.append(Group("card", [story, Note(each.harm(t), each.who(t)), roll, *effects]))
        elif aside := each.aside(t):
            blocks.append(Note(aside))
    if not blocks:
        return narration.in_brief(t, steps)
    return [*blocks, *signs.footnotes(t, steps)]


def in_brief(t: Translator, steps: Sequence[Step]) -> list[Block]:
    """The same in a few lines, with the harm first. Only a blow or two have their stories told."""
    harm = _harm(t, steps)
    if count(steps) > TOLD_IN_BRIEF:
        toll = t("pq-blow.toll", n=count(steps)), harm or t("pq-blow.unhurt")
        return [Answer("", detail=" ".join([*toll, effect_steps.summed_up(t, steps)]).strip())]
    is_long = any(each.kind in ("attacks", *MOVES) for each in steps)
    return in_lines(t, steps, lead=harm * is_long)


def in_lines(t: Translator, steps: Sequence[Step], lead: str = "") -> list[Block]:
    """Any `lead`, a line for each blow with its story, and then whatever came between."""
    lines = [
        f"{each.story(t)} {each.who(t)} {each.harm(t)}" if each.is_blow else each.aside(t)
        for each in sorted(parts(steps), key=lambda each: not each.is_blow)
    ]
    if not any(lines):
        return narration.in_brief(t, steps)
    told = Answer(
        "", detail="\n".join(filter(None, [lead, *lines])), signs=signs.in_steps(t, steps)
    )
    return [told, *signs.footnotes(t, steps)]


def _harm(t: Translator, steps: Sequence[Step]) -> str:
    whole, taken = Told(list(steps)), Counter[str]()
    for each in whole.of("takes-wounds"):
        taken[str(each.numbers["who"])] += cast("int", each.numbers["n"])
    hurt = ", ".join(f"{who}\u00a0+{t.number(n)}" for who, n in taken.items())
    deaths = (in_words(t, each) for each in whole.of("falls"))
    return " ".join([*deaths, t("pq-blow.wounds", hurt=hurt) if hurt else ""]).strip()
