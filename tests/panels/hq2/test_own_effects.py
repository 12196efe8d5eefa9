"""The GM's own effects and gear in HQ2's tools."""

from fractions import Fraction
from random import Random

import pytest

import hqwidgets
from hqwidgets.figures.catalogue import FIGURES
from hqwidgets.panels.hq2.board.facing_board import FacingBoard
from hqwidgets.panels.hq2.collision import Collision
from hqwidgets.panels.hq2.dice_roller import DiceRoller
from hqwidgets.panels.hq2.early_attack import EarlyAttack
from hqwidgets.panels.hq2.wound_timer import WoundTimer
from hqwidgets.resolver import hq2
from hqwidgets.resolver.dice import SeededDice
from hqwidgets.resolver.hq2.grid.prospects import damage_by_square
from hqwidgets.runtime import links
from hqwidgets.ui.blocks import Answer, Stats, Steps, Table
from tests.reader import Reader

VENOM = hq2.Effect("Venom", drain=4, turns=3)
RUST = hq2.Effect("Rust", defence=-2)
FURY = hq2.Effect("Fury", attack=3, attacks=1)
DAZE = hq2.Effect("Daze", stuns=True, turns=1)
TROLL = hq2.Effect("Troll", drain=-10)
FANGS = hq2.Weapon(5, name="Fangs", piercing=3, inflicts=VENOM)
MAIL = hq2.Armour(4, name="Mail", also_blocks=("black",))
RULES = hq2.Rules(effects=(VENOM, RUST, FURY, DAZE, TROLL), weapons=(FANGS,), armour=(MAIL,))


def stats(reader):
    return {each.label: each.value for each in reader.one(Stats).stats}


def plans(reader):
    return dict(row.cells for row in reader.one(Table).rows)


def test_gear_and_effects_make_the_pools_and_each_is_a_step_of_the_houses():
    reader = Reader(DiceRoller(body=90, rules=RULES))
    reader.choose("The attacker's weapon", "Fangs").choose("The defender's armour", "Mail")
    reader.choose("Effects on the attacker", "Fury").choose("Effects on the defender", "Rust")
    reader.press("Roll 78 dice")  # twice 20 + 5 + 3, against 12 + 4 - 2 - 3
    assert reader.panel.turn.blows[1].defence == hq2.Defence(11, "white", ("black",))
    for told in (
        "Fangs (house weapon) has a bonus of 5.",
        "Mail (house armour) has a bonus of 4.",
        "Fury (house effect): +3 to the attack dice.",
        "Rust (house effect): −2 to the defence dice.",
        "Piercing (house rule) takes 3 dice from the defence.",
        "House effect: Venom takes hold, for 3 turns.",
    ):
        assert told in str(reader.one(Steps))
    reader.press("Follow it in the wound timer")
    assert reader.panel.timer.effects == (RUST, VENOM)


def test_the_odds_count_an_effect_that_opens_the_defence():
    reader = Reader(DiceRoller(attack=1, defence=1, attacks=2, body=2, rules=RULES))
    reader.choose("A blow that hurts inflicts", "Rust")
    # A blow hurts 1/2 x 2/3 of the time, and the next one then 1/2.
    assert reader.panel.odds.kill(2) == Fraction(1, 6)
    assert stats(reader)["Lives, with Rust"] == "38.9%"  # 1/3 x 1/2 + 2/3 x 1/3


def test_real_dice_are_asked_for_the_pool_that_the_blow_before_left():
    reader = Reader(DiceRoller(attack=6, defence=5, attacks=2, inflicts=RUST))
    reader.send(call="real.open", args={}, seed=1)
    for path, n in {"0.0": 3, "0.1": 1, "1.0": 4, "1.1": 4}.items():
        reader.send(type=f"real.counts.{path}.scored", text=str(n))
    assert reader.send(call="use_counts", args={}, seed=1).session.refusal
    reader.send(type="real.counts.1.1.scored", text="3").send(call="use_counts", args={}, seed=1)
    assert [(b.defence.dice, b.damage) for b in reader.panel.turn.blows] == [(5, 2), (3, 1)]
    assert not reader.choose("A blow that hurts inflicts", "None").panel.rolls


def test_a_row_inflicts_what_the_editor_gives_it_and_the_odds_own_up():
    rules = hq2.Rules(criticals=True, critical_rows=(hq2.Row(1, "custom"),), effects=(RUST,))
    reader = Reader(DiceRoller(attack=2, body=50, rules=rules)).choose("Inflicts", "Rust")
    assert list(reader.one(Table).rows[0].cells[1:]) == ["Rust (house effect)", "75.0%"]
    assert "leave out" not in reader.text
    assert "These odds leave out how Rust" in reader.type("Attacks a turn", 2).text
    blow = hq2.strike(hq2.Attack(40), hq2.Defence(0), SeededDice(1), rules=reader.panel.rules)
    assert "It inflicts Rust (house effect)." in repr(blow)


def test_the_stunned_make_no_attack_and_a_weapon_too_strong_is_refused_at_its_field():
    reader = Reader(DiceRoller(attack=2000, defence=0, rules=RULES))
    assert reader.choose("The attacker's weapon", "Fangs").control("The attacker's weapon").error
    reader.choose("Effects on the attacker", "Daze")
    assert "Daze (house effect): the attacker loses this turn." in reader.text
    assert dict(reader.panel.odds.damage) == {0: 1}


def test_the_timer_forecasts_an_effect_and_undoes_it():
    reader = Reader(WoundTimer(total=40, body=40, wounds=("light",), rules=RULES))
    reader.choose("House effects", "Venom")  # 31, 22, 13, and then 8, 3, 0
    assert list(plans(reader).values()) == ["dies on turn 6", "lives, with 28"]
    reader.send(call="next_turn", args={}, seed=1)
    assert reader.panel.body == 31
    assert "Venom (2 turns left)" in reader.one(Answer).detail
    assert "Venom is lifted" in reader.choose("House effects", "Venom").text
    assert reader.panel.dies_on == 8
    assert reader.press("Undo").panel.effects[0].turns == 2
    assert not reader.press("Undo").press("Undo").panel.effects


def test_the_timer_follows_an_effect_with_no_wound_and_one_that_outheals_a_wound():
    poisoned = Reader(WoundTimer(total=12, body=12, wounds=(), effects=(VENOM,)))
    assert plans(poisoned) == {
        "Nobody helps": "dies on turn 3",
        "Venom is lifted now": "lives, with 12",
    }
    troll = Reader(WoundTimer(body=50, wounds=("light",), effects=(TROLL,)))
    assert set(plans(troll).values()) == {"lives, with 100"}
    assert "None" not in troll.send(call="bandage", args={"wound": 0}, seed=1).text


def test_the_timers_trait_and_a_turns_steps_read_well():
    timer = hqwidgets.WoundTimer(total=9, wounds=[], effects=[VENOM])
    assert timer.dies_on == 3
    timer.effects = []
    assert timer.dies_on is None
    ended = hq2.end_turn(hq2.Health(9, 9, effects=[DAZE]), SeededDice(1))
    assert repr(ended.steps[0]) == "House effect: Daze wears off."
    assert repr(VENOM) == "Effect(name='Venom', turns=3, drain=4)"


def some(pick):
    return tuple(each for each in RULES.effects if pick(0, 3) == 0)


@pytest.mark.parametrize("seed", range(12))
def test_every_figure_draws_whatever_effects_leave(seed):
    pick, dice = Random(seed).randint, SeededDice(seed)
    rows = hq2.Row(2, RUST), hq2.Row(3, "light-wound", inflicts=hq2.Effect("Guard", defence=4))
    roller = DiceRoller(
        attacks=pick(1, 3),
        body=pick(5, 60),
        weapon=FANGS,
        attacker_effects=some(pick),
        defender_effects=some(pick),
        rules=hq2.Rules(criticals=True, critical_rows=rows),
    )
    wounds = ("light", "serious")[: pick(0, 2)]
    timer = WoundTimer(body=pick(20, 99), wounds=wounds, effects=some(pick), delay=pick(0, 9))
    for panel in (roller.arrange_run(dice, attack=2), timer, timer.next_turn(dice)):
        for figure in FIGURES[type(panel).__name__]:
            assert Reader(panel, "es", figure=figure).open_tool().text


def test_a_board_pierces_before_halving_in_its_pools_and_its_shading():
    spider = hq2.Character("Spider", 15, 0, 9, weapons=[FANGS])
    figures = [
        hq2.Figure("Spider", (0, 0), "east", fighter=spider),
        hq2.Figure("Orc", (1, 0), "west", "monsters", fighter=hq2.Fighter(1, 12, 9)),
    ]
    board = hq2.Board(2, 1, figures=figures, dark=[(0, 0), (1, 0)])
    reader = Reader(FacingBoard(board=board, selected="Spider", target="Orc"))
    assert reader.one(Answer).result == "10A against 5D"  # 20 / 2, and (12 - 3) / 2
    assert "whatever else comes of Venom" in reader.text
    assert damage_by_square(board, "Spider", "Orc", "melee")[0, 0] == hq2.damage_odds(10, 5).mean


def test_the_early_attack_pierces_and_both_examples_name_what_they_leave_out():
    slow = hq2.Effect("Slow", attacks=-1)
    spider = hq2.Character("Spider", 15, 0, 9, weapons=[FANGS], effects=[slow])
    early = Reader(EarlyAttack(first=spider)).send(call="next_turn", args={}, seed=1)
    assert len(early.panel.now.rolls[0].defence) == 9
    assert "takes 3 dice from the defence" in early.text
    for panel, figure in ((early.panel, "turns"), (Collision(first=spider), "clashes")):
        for shown in ("", figure):
            assert "whatever else comes of Slow and Venom" in Reader(panel, figure=shown).text


def test_a_link_keeps_the_effects_and_the_way_back():
    timer = WoundTimer().edited(effects=(VENOM,)).next_turn(SeededDice(1))
    linked = links.unpacked(links.packed(timer)[0])
    assert (linked.effects[0].turns, linked.undo().effects) == (2, (VENOM,))
    roller = DiceRoller(attacks=3, body=90, weapon=FANGS, inflicts=RUST).roll(SeededDice(1))
    assert links.unpacked(links.packed(roller)[0]).turn == roller.turn


@pytest.mark.parametrize("seed", range(4))
def test_a_link_that_leaves_a_secret_effect_out_still_opens(seed):
    curse = hq2.Effect("Curse", attack=-2, defence=-2, secret=True)
    for given in ({"inflicts": curse}, {"attacker_effects": (curse,)}):
        roller = DiceRoller(attacks=2, body=90, **given).roll(SeededDice(seed))
        assert "Curse" not in Reader(links.unpacked(links.packed(roller)[0])).text
    timer = WoundTimer(effects=(curse,))
    for each in (timer, timer.next_turn(SeededDice(seed))):
        data, left_out = links.packed(each)
        assert "Curse" not in repr(links.unpacked(data))
        assert left_out == ["secret-effects"]
