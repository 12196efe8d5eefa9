"""The figures of a roll of combat dice: the die, the damage, special weapons and a whole turn."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from hqwidgets.figures import runs
from hqwidgets.figures.rolling import pairing, roll_button, unrolled
from hqwidgets.locales import Translator
from hqwidgets.panels.hq2 import blow_view
from hqwidgets.panels.hq2.dice_roller import DiceRoller
from hqwidgets.resolver.hq2 import Attack, Blow, Defence, Tally
from hqwidgets.resolver.hq2.blows import read_blow
from hqwidgets.resolver.hq2.die import COMBAT_DIE, FACES, SHIELDS, Face, Roll
from hqwidgets.ui.blocks import Answer, Block, Group, Note
from hqwidgets.ui.builder import Ui, View, in_columns, in_words
from hqwidgets.ui.charts import meter
from hqwidgets.ui.drawings import Bunch, Bunches, DiceTray
from hqwidgets.ui.trays import dice_tray

Figure = Callable[[Ui, DiceRoller], View]

MOST_DICE = 30
MOST_ATTACKS = 4


def die(ui: Ui, roller: DiceRoller) -> View:
    """The six sides, whom each serves, and a handful of them rolled."""
    t, blows = ui.t, roller.turn.blows
    counts = {face: COMBAT_DIE.count(face) for face in FACES}
    sides = Bunches(
        [
            Bunch(t(f"die.{face}"), t("die.odds", n=n, sides=len(COMBAT_DIE)), face[0], n)
            for face, n in counts.items()
        ]
    )
    shield = ui.choice("shield", t("roller.shield"), ui.labels("roller", SHIELDS), faces=True)
    shown = [unrolled(t)]
    if blows:
        shown = [Group("fields", _trays(t, blows[0], struck=True)), _answer(t, roller)]
    return in_columns([sides, shield, roll_button(ui)], shown)


def damage(ui: Ui, roller: DiceRoller) -> View:
    """Each shield strikes out a skull, and the skulls that are left are the damage."""
    t, blows = ui.t, roller.turn.blows
    sliders = [
        ui.slider("attack", t("roller.attack"), 1, MOST_DICE, action="resize"),
        ui.slider("defence", t("roller.defence"), 0, MOST_DICE, action="resize"),
    ]
    controls = [Group("fields", sliders), roll_button(ui)]
    if not blows:
        return in_columns(controls, [unrolled(t)])
    return in_columns([*controls, *_trays(t, blows[0])], [_paired(t, blows[0]), _answer(t, roller)])


def weapons(ui: Ui, roller: DiceRoller) -> View:
    """One roll, read with no exception and then with each of the four."""
    t = ui.t
    if not roller.rolls or isinstance(roller.rolls[0].attack, Tally):  # a count cannot be re-read
        return in_columns([roll_button(ui)], [unrolled(t)])
    attack, defence = Attack(roller.attacker.dice), Defence(roller.defender.dice, roller.shield)
    other_shield = tuple(face for face in SHIELDS if face != roller.shield)
    readings = {
        "plain": (attack, defence),
        "also-hits": (replace(attack, also_hits=("black",)), defence),
        "also-blocks": (attack, replace(defence, also_blocks=other_shield)),
        "skull-value": (replace(attack, skull_value=2), defence),
        "doubling": (replace(attack, doublings=1), defence),
    }
    blows = {name: read_blow(*pools, roller.rolls[0]) for name, pools in readings.items()}
    return in_columns(
        [Group("row", [Group("stack", _trays(t, blows["plain"])), roll_button(ui)])],
        [
            _paired(t, blow, title=t(f"exception.{name}"), result=t("blow.damage", n=blow.damage))
            for name, blow in blows.items()
        ],
    )


def turn(ui: Ui, roller: DiceRoller) -> View:
    """Attack after attack, each against a fresh defence, until the defender falls."""
    t, played = ui.t, roller.turn
    slider = ui.slider("attacks", t("turn.attacks"), 1, MOST_ATTACKS, action="resize")
    controls = Group("row", [slider, roll_button(ui)])
    if not played.blows:
        return in_columns([controls], [unrolled(t)])
    damages = " + ".join(t.number(blow.damage) for blow in played.blows)
    spare = roller.sparring.attacks - len(played.blows)
    fate = "" if played.body else t("blow.dead")
    answer = Answer(
        t("blow.damage", n=played.damage),
        f"{damages} =" if played.blows[1:] else "",
        f"{fate} {t('turn.spare', n=spare)}" if spare and fate else fate,
    )
    return in_columns(
        [controls, answer, meter(t, t("roller.body"), played.body, roller.body, "bad")],
        [_paired(t, blow, title=t("turn.attack", n=n)) for n, blow in enumerate(played.blows, 1)],
    )


def _answer(t: Translator, roller: DiceRoller) -> Answer:
    """The sum of the first blow, and whatever the whole tool has added to it."""
    blow, attacks = roller.turn.blows[0], roller.sparring.attacks
    remarks = [t("turn.first-of", n=attacks)] if attacks > 1 else []
    remarks += blow_view.effects(t, blow)
    return Answer(blow_view.result(t, blow), blow_view.working(t, blow), " ".join(remarks))


def _trays(t: Translator, blow: Blow, *, struck: bool = False) -> list[DiceTray]:
    """The dice as they fell, with no counts: the answer has those."""

    def tray(side: str, roll: Roll, faces: tuple[Face, ...], **marks: Any) -> DiceTray:
        return dice_tray(t, t(f"blow.{side}"), "", roll, faces, **marks)

    forfeited = blow.forfeitable if blow.rolls.forfeit else 0
    return [
        tray("attack", blow.rolls.attack, blow.attack.faces, cancelled=blow.cancelled * struck),
        tray("defence", blow.rolls.defence, blow.defence.faces, forfeited=forfeited),
    ]


def _paired(t: Translator, blow: Blow, **heading: str) -> Block:
    """A hit is drawn once for each point that it is worth."""
    hits = _scoring(blow.rolls.attack, blow.attack.faces, blow.hits) + "s" * blow.sum.extra_skulls
    result, times = blow_view.result(t, blow), blow.sum.multiplier
    return pairing(
        f"{blow_view.working(t, blow)} {result}",
        "".join(face * blow.sum.skull_value for face in hits),
        _scoring(blow.rolls.defence, blow.defence.faces, blow.blocks),
        t.number(blow.margin) + (f" × {t.number(times)}" if times > 1 else ""),
        **heading,
    )


def _scoring(roll: Roll, faces: tuple[Face, ...], count: int) -> str:
    """The letters of the first `count` dice that show one of `faces`."""
    if isinstance(roll, Tally):
        return faces[0][0] * count
    return "".join(face[0] for face in roll if face in faces)[:count]


def _with_own(figure: Figure) -> Figure:
    """Under any figure, whatever gear and effects the whole tool has added."""

    def drawn(ui: Ui, roller: DiceRoller) -> View:
        pair = roller.sparring
        told = [Note(" ".join(in_words(ui.t, each) for each in pair.steps))] if pair.steps else []
        if not pair.attacks:
            return [Answer("", detail=ui.t("own.no-attack")), *told]
        return [*figure(ui, roller), *told, *roller.landed(ui)]

    return drawn


_SHOWN = {"die": die, "damage": damage, "weapons": weapons, **runs.FIGURES, "turn": turn}
FIGURES = {topic: _with_own(figure) for topic, figure in _SHOWN.items()}
