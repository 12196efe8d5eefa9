"""A BM's own effects and gear, in fights that were worked out by hand."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from hqwidgets.resolver import ForbiddenError, InputError, hq2, library
from hqwidgets.resolver.dice import ScriptedDice, SeededDice
from hqwidgets.resolver.hq2 import Armour, Character, Effect, Weapon, moves, wounds
from hqwidgets.resolver.hq2.battle.attacks import size_up
from hqwidgets.resolver.hq2.moves import Afflict, Lift, Strike
from tests.combat_dice import script

POISON = Effect("Poison", drain=4, turns=3)
ELF = Character("Elf", 10, 9, 30)
ORC = Character("Orc", 6, 7, 20, "monsters")


def under(character, *effects, **more):
    return replace(character, effects=effects, **more)


def turns(fight, how_many):
    for _ in range(how_many):
        fight = fight.play(moves.EndTurn(), ScriptedDice([]))
    return fight


def pools(attacker, target, **how):
    fight = hq2.Fight([attacker, target])
    sized = size_up(fight.position, Strike(attacker.name, target.name, **how), fight.rules)
    return sized.attack.dice, sized.defence.dice


def blow(fight, hits, blocks, run=None, slip=None):
    rolls = ((hq2.Tally(hits, run), hq2.Tally(blocks, slip)),)
    return fight.play(moves.Counted(Strike("Elf", "Orc"), rolls))


def test_poison_drains_at_the_end_of_each_of_its_bearers_turns_and_then_wears_off():
    fight, bodies = hq2.Fight([ELF, ORC]).play(Afflict("Elf", POISON)), []
    for _ in range(8):
        fight = turns(fight, 1)
        bodies.append(fight.fighters[0].body)
    assert bodies == [26, 26, 22, 22, 18, 18, 18, 18]
    assert fight.fighters[0].effects == ()


def test_a_drain_comes_with_the_wounds_and_no_bandage_stops_it():
    bleeding = hq2.Fight([under(ELF, POISON, wounds=["light"]), ORC])
    assert turns(bleeding, 1).fighters[0].body == 30 - 5 - 4
    assert turns(bleeding.play(moves.Bandage("Elf")), 1).fighters[0].body == 30 - 4


@pytest.mark.parametrize(("body", "left"), [(5, 6), (29, 30), (30, 30)])
def test_healing_is_set_against_the_wounds_and_never_passes_the_total(body, left):
    troll = under(ELF, Effect("Mending", drain=-6), body=body, total=30, wounds=["light"])
    assert turns(hq2.Fight([troll, ORC]), 1).fighters[0].body == left


def test_a_drain_kills():
    fight = turns(hq2.Fight([under(ELF, POISON, body=4), ORC]), 1)
    assert fight.winner == "monsters"
    assert [each.kind for each in fight.steps[:3]] == ["effect-drains", "toll", "falls"]


def test_different_effects_add_up_and_the_same_one_starts_afresh():
    fight = turns(hq2.Fight([under(ELF, POISON, Effect("Fire", drain=1)), ORC]), 2)
    again = fight.play(Afflict("Elf", POISON))
    assert [each.turns for each in fight.fighters[0].effects] == [2, None]
    assert [each.turns for each in again.fighters[0].effects] == [3, None]
    assert turns(again, 1).fighters[0].body == 30 - 5 - 5


def test_dice_change_the_finished_pool_before_it_is_halved_and_stop_at_none():
    blessed = under(ELF, Effect("Blessed", attack=3), Effect("Drunk", attack=-1), weapons=[4])
    assert pools(blessed, under(ORC, Effect("Shield", defence=4))) == (16, 11)
    assert pools(blessed, under(ORC, Effect("Shield", defence=4)), dark=True) == (8, 6)
    assert pools(under(ELF, Effect("Weak", attack=-99)), ORC) == (0, 7)
    assert pools(ELF, under(ORC, Effect("Shield", defence=4), unconscious=True)) == (10, 0)


def test_the_higher_piercing_of_two_weapons_is_taken_before_halving():
    armed = replace(ELF, weapons=[Weapon(0, piercing=3), Weapon(0, piercing=1)])
    assert pools(armed, ORC) == (10, 4)
    assert pools(armed, ORC, stance="from-behind") == (10, 2)
    assert pools(armed, replace(ORC, defence=2)) == (10, 0)


def test_attacks_are_added_and_taken():
    quick = hq2.Fight([under(ELF, Effect("Haste", attacks=1), attack=1), replace(ORC, defence=0)])
    assert quick.play(Strike("Elf", "Orc"), script("s s")).fighters[1].body == 18
    slow = hq2.Fight([under(ELF, Effect("Slow", attacks=-1)), ORC])
    assert slow.moves() == [moves.EndTurn()]


def test_movement_is_added_and_taken():
    def farthest(change):
        board = hq2.Board(12, 1, figures=[hq2.Figure("Elf", (0, 0), "east")])
        elf = under(ELF, Effect("Boots", movement=change), movement=4)
        walks = (m.to[0] for m in hq2.Fight([elf], board).moves() if isinstance(m, moves.Walk))
        return max(walks, default=0)

    assert [farthest(change) for change in (2, -1, -9)] == [6, 3, 0]


def test_the_stunned_lose_their_turns_and_still_defend():
    fight = hq2.Fight([ELF, ORC], rules=hq2.Rules(early_attack=True))
    fight = blow(fight.play(Afflict("Orc", Effect("Dazed", stuns=True, turns=1))), 5, 3)
    assert fight.fighters[1].body == 18
    with pytest.raises(ForbiddenError, match="turn"):
        fight.play(Strike("Orc", "Elf", manner="answer"), SeededDice(1))
    assert turns(fight, 1).moves() == [moves.EndTurn()]
    assert Strike("Orc", "Elf") in turns(fight, 3).moves()


def test_a_label_lasts_until_it_is_lifted():
    fight = turns(hq2.Fight([ELF, ORC]).play(Afflict(("Elf", "Orc"), Effect("Marked"))), 6)
    assert [(each.body, len(each.effects)) for each in fight.fighters] == [(30, 1), (20, 1)]
    lifted = fight.play(Lift("Orc", "Marked"))
    assert [len(each.effects) for each in lifted.fighters] == [1, 0]
    with pytest.raises(InputError, match="borne"):
        lifted.play(Lift("Orc", "Marked"))


def test_a_weapon_inflicts_its_effect_only_with_a_blow_that_hurts():
    fight = hq2.Fight([replace(ELF, weapons=[Weapon(inflicts=POISON)]), ORC])
    assert blow(fight, 3, 3).fighters[1].effects == ()
    assert turns(blow(fight, 4, 3), 2).fighters[1].body == 20 - 1 - 4


def test_it_does_so_when_only_the_critical_makes_the_blow_hurt():
    elf = replace(ELF, weapons=[Weapon(inflicts=POISON)])
    waiting = blow(hq2.Fight([elf, ORC], rules=hq2.Rules(criticals=True)), 5, 6, run=5, slip=0)
    orc = waiting.play(moves.Accept()).fighters[1]
    assert (orc.body, [each.name for each in orc.effects]) == (20 - 9, ["Poison"])
    assert waiting.play(moves.Dismiss()).fighters[1].effects == ()


def test_a_weapon_inflicts_it_in_a_collision_too():
    elf = replace(ELF, attack=2, weapons=[Weapon(inflicts=POISON)])
    fight = hq2.Fight([elf, replace(ORC, attack=1)])
    after = fight.play(Strike("Elf", "Orc", manner="collision"), script("ss w"))
    assert [[e.name for e in each.effects] for each in after.fighters] == [[], ["Poison"]]


def test_the_next_blow_of_a_turn_meets_the_defence_that_the_first_left():
    acid = Weapon(attacks=2, inflicts=Effect("Acid", defence=-2))
    fight = hq2.Fight([replace(ELF, attack=2, weapons=[acid]), replace(ORC, defence=3)])
    after = fight.play(Strike("Elf", "Orc"), script("ss bww  ww www  ss w"))
    assert [each.numbers["dice"] for each in after.steps if each.kind == "blocks"] == [3, 1]
    assert after.fighters[1].body == 20 - 1 - 2
    rolls = ((hq2.Tally(2), hq2.Tally(1)), (hq2.Tally(2), hq2.Tally(3)))
    typed = fight.play(moves.Counted(Strike("Elf", "Orc"), rolls))
    assert (typed.fighters[1].body, typed.moves()[0]) == (19, Strike("Elf", "Orc"))


def test_a_critical_and_a_fumble_bring_their_rows_effects_once_the_bm_agrees():
    fire = Effect("Fire", drain=2)
    rules = hq2.Rules(
        criticals=True,
        critical_rows=[hq2.Row(4, "light-wound", inflicts=POISON)],
        fumble_rows=[hq2.Row(3, fire)],
    )
    waiting = blow(hq2.Fight([ELF, ORC], rules=rules), 4, 2, run=4, slip=3)
    assert waiting.play(moves.Dismiss(2)).fighters[1].effects == ()
    agreed = waiting.play(moves.Accept()).play(moves.Accept())
    assert turns(agreed, 2).fighters[1].body == 20 - 2 - 5 - 4 - 2


def test_gear_brings_its_variants():
    axe = Weapon(3, name="Axe", doublings=1, skull_value=2, also_hits=["white"], extra_skulls=1)
    mail = Armour(5, name="Mail", also_blocks=["black"])
    scores = replace(ELF, weapons=[axe], worn=[mail], armour=1, doublings=1).scores()
    assert scores.attack_pool == hq2.Attack(13, ("white",), 2, 1, 2)
    assert scores.defence_pool == hq2.Defence(15, "white", ("black",))


def test_a_nights_sleep_outlasts_an_effect_that_counts_turns():
    health = hq2.Health(30, 20, effects=[POISON, Effect("Curse", attack=-1)])
    assert [each.name for each in hq2.sleep(health).health.effects] == ["Curse"]


@pytest.mark.parametrize("seed", range(40))
def test_the_forecast_is_what_playing_it_out_gives(seed):
    chance = Random(seed)
    effects = [
        Effect(name, drain=chance.randint(-9, 9), turns=chance.choice([None, 1, 2, 5]))
        for name in "abc"
    ]
    start = hq2.Health(60, chance.randint(1, 60), ["light"] * chance.randint(0, 2), effects=effects)
    played = [start]
    while len(played) < 200 and not played[-1].dead:
        played.append(hq2.end_turn(played[-1], ScriptedDice([])).health)
    assert [wounds.body_after(start, n) for n in range(len(played))] == [h.body for h in played]
    assert start.turns_left == (len(played) - 1 if played[-1].dead else None)


def test_exact_odds_count_what_is_steady_and_name_the_rest():
    one = Character("A", 0, 0, 1, effects=[Effect("Fury", attack=1)], weapons=[Weapon(piercing=5)])
    two = Character("B", 1, 5, 1, "monsters")
    odds = hq2.fight_odds(one, two)  # each blow kills half of the time
    assert (odds.first_wins, odds.uncounted) == (pytest.approx(Fraction(2, 3)), ())
    odds = hq2.fight_odds(one, under(two, POISON, Effect("Marked", turns=1)))
    assert odds.uncounted == ("Poison",)
    assert "leave out Poison" in repr(odds)


def test_players_know_of_a_heros_effects_and_of_what_they_saw_land():
    curse, hide = Effect("Curse", drain=1, secret=True), Effect("Hide", defence=1)
    elf = under(ELF, curse, Effect("Blessed", attack=1), weapons=[Weapon(inflicts=POISON)])
    rules = hq2.Rules(effects=[curse, hide, POISON])
    fight = blow(hq2.Fight([elf, under(ORC, hide)], rules=rules), 4, 3)
    hero, enemy = fight.for_players().fighters
    assert [each.name for each in hero.effects] == ["Blessed"]
    assert enemy.effects == (Effect("Poison", turns=3, secret=False),)
    for known in (fight.for_players(), turns(fight, 1).for_players()):
        everything = ascii((known.position, known.rules, [dict(s.numbers) for s in known.steps]))
        assert "Curse" not in everything
        assert "Hide" not in everything


def test_a_change_to_an_effect_reaches_its_copies_and_keeps_a_running_count():
    spider = replace(ORC, weapons=[Weapon(inflicts=POISON)])
    position = turns(hq2.Fight([under(ELF, POISON), spider]), 1).position
    venom = Effect("Venom", drain=6, turns=5)
    elf, spider = library.following(position, POISON, venom).characters
    assert (elf.effects, spider.inflicts) == ((replace(venom, turns=2),), [venom])
    assert library.following(replace(POISON, turns=None), POISON, venom).turns is None
    elf, spider = library.following(position, POISON, None).characters
    assert (elf.effects, spider.weapons) == ((), (Weapon(),))


@pytest.mark.parametrize(
    ("make", "field"),
    [
        (lambda: Effect(" "), "name"),
        (lambda: Effect("a", turns=0), "turns"),
        (lambda: Effect("a", drain=1.5), "drain"),
        (lambda: Effect("a", attacks=31), "attacks"),
        (lambda: Weapon(piercing=-1), "piercing"),
        (lambda: Weapon(inflicts="poison"), "inflicts"),
        (lambda: hq2.Rules(effects=[POISON, Effect("poison")]), "effects"),
        (lambda: hq2.Rules(effects=[Effect(str(n)) for n in range(101)]), "effects"),
        (lambda: hq2.Rules(weapons=[Weapon(1)]), "weapons"),
    ],
)
def test_bad_values_name_their_field(make, field):
    with pytest.raises(InputError) as refused:
        make()
    assert refused.value.field == field
