"""What someone meets who types into a notebook."""

import inspect
import io
import pickle
import subprocess
import sys
from array import array
from fractions import Fraction

import pytest

import hqwidgets
from hqwidgets import Collision, DiceRoller, EarlyAttack, Encounter, MartialArts, TableAttack, files
from hqwidgets.resolver import InputError, Step, hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.dice import ScriptedDice, SeededDice
from hqwidgets.runtime.catalogue import PANELS
from scripts import block_types

WIDGETS = [getattr(hqwidgets, name) for name in hqwidgets.__all__ if name[0].isupper()]
ELF = hq2.Character("Elf", 20, 12, 30, weapons=[5])
ORC = hq2.Fighter(18, 10, 25, "black")
HURT = hq2.Health(60, 40, ["light"])
EDGED = pq.Rules().table_for("edged")


def test_a_chance_is_exact_and_shows_as_a_percentage():
    odds = hq2.damage_odds(3, 0)
    for chance in (odds[3], odds.at_least(3), odds.between(3, 3)):
        assert isinstance(chance, Fraction)
        assert chance == Fraction(1, 8) == pickle.loads(pickle.dumps(chance))
        assert f"{chance!r} {chance} {chance:.2%} {chance:.3f}" == "12.5% 12.5% 12.50% 0.125"
    assert (
        f"{odds.mean} {1 - odds[3]:.1%} {odds[3] * 100} {sum(odds.values())}" == "1.5 87.5% 12.5 1"
    )
    assert repr(hq2.fainting_chance(1)) == "16.7%"
    assert all("%" in repr(each) for each in pq.outcome_odds(pq.total_odds(5, 5), EDGED).values())


def test_results_show_as_sentences_in_the_set_language():
    blow = hq2.strike(hq2.Attack(2), hq2.Defence(1), ScriptedDice(["skull", "skull", "white"]))
    assert repr(blow) == "2 hits against 1 block: 1 damage."
    assert repr(HURT) == "40 of 60 body points. 1 wound, draining 5 a turn."
    assert repr(pq.attack((20, 20, 20), 5, 5)).startswith("A total of 20, which kills. ")
    assert repr(hq2.Fight([ELF, ORC])) == "Round 1. Elf is up. Alive: Elf and #1."
    assert repr(Step("mine", "own", {"n": 1})) == "Step('mine', 'own', {'n': 1})"
    hqwidgets.set_language("es")
    assert str(blow.steps[0]) == "Ataque: 2 dados, contando calaveras: 2."
    odds = hq2.fight_odds(ORC, hq2.Fighter(0, 0, 1))
    assert repr(odds).split() == [
        "Gana",
        "el",
        "primero:",
        "100",
        "%.",
        "Gana",
        "el",
        "segundo:",
        "0",
        "%.",
    ]


def test_the_resolver_alone_shows_sentences():
    code = "from hqwidgets.resolver import hq2; print(hq2.Health(9, 4))"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"4 of 9 body points."


@pytest.mark.parametrize("kind", WIDGETS)
def test_a_signature_has_the_real_defaults_and_the_docstring_every_input(kind):
    *parameters, _ = inspect.signature(kind).parameters.values()
    widget, spelt_out = kind(), kind(**{each.name: each.default for each in parameters})
    for name in (e.name for e in parameters if widget.has_trait(e.name)):
        assert getattr(widget, name) == getattr(spelt_out, name)
        assert widget.traits()[name].read_only or f"\n{name}: " in kind.__doc__


def test_the_site_knows_every_widget_and_no_other_panel():
    assert {each.widget or name for name, each in PANELS.items()} == {w.__name__ for w in WIDGETS}


def test_the_front_end_has_todays_block_types():
    written = block_types.TARGET.read_text(encoding="utf-8")
    assert written == block_types.typescript(), "Run `python -m scripts.block_types`."


def test_a_character_stands_for_its_scores():
    scores = hq2.Fighter(25, 12, 30)
    assert hq2.fight_odds(ELF, ORC) == hq2.fight_odds(scores, ORC)
    assert hq2.collide(ELF, ORC, SeededDice(1)) == hq2.collide(scores, ORC, SeededDice(1))
    assert hq2.Figure("Elf", (0, 0), fighter=ELF).fighter == scores
    assert Collision(first=ELF).first == EarlyAttack(second=ELF).second == scores
    with pytest.raises(InputError, match="first: expected a living character"):
        hq2.fight_odds(hq2.Character("Dead", 1, 1, 0), ORC)


@pytest.mark.parametrize(
    ("game", "bare"), [(hq2, ORC), (hq2, hq2.Fighter(20, 5, 20)), (pq, pq.Fighter(6, 4))]
)
def test_the_nameless_get_a_name_and_an_enemy(game, bare):
    fight, dice = game.Fight([bare, bare]), SeededDice(1)
    assert [each.name for each in fight.fighters] == ["#1", "#2"]
    while not fight.is_over:
        fight = fight.play(fight.moves()[0], dice)
    assert any(each.dead for each in fight.fighters)


def test_an_encounter_takes_bare_scores():
    table = Encounter(fighters=[ELF, ORC])
    table.play(hq2.moves.Join(ORC))
    assert [(c.name, c.side) for c in table.fighters[1:]] == [
        ("#1", "monsters"),
        ("#2", "monsters"),
    ]


def test_whole_floats_and_arrays_just_work():
    assert MartialArts(rank=3.0).attack == MartialArts(rank=3).attack
    attack = TableAttack(dice=array("i", [3, 9, 12]), attack=array("d", [1, 2, 3]))
    assert (attack.dice, attack.attack) == ((3, 9, 12), (1, 2, 3))
    attack.dice = array("d", [4, 5, 6])
    assert attack.blow.kept == 5
    assert repr(pq.attack((3, 9, 12), 5.0, 4.0).steps) == repr(pq.attack((3, 9, 12), 5, 4).steps)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: hq2.bandage(HURT, 0, passed="no"), "passed: expected True or False"),
        (lambda: hq2.heal(HURT, 5, "vial", overrule="no"), "overrule: expected True or False"),
        (lambda: hq2.Rolls((), (), "no"), "forfeit: expected True or False"),
        (lambda: hq2.fight_odds(pq.Fighter(5, 5), ORC), "of HQ2, but this belongs to PostQ"),
        (lambda: hq2.bandage(HURT, 0, rules=pq.Rules()), "of HQ2, but this belongs to PostQ"),
        (lambda: pq.Fight([ELF]), "of PostQuimeria, but this belongs to HQ2"),
        (lambda: DiceRoller(rules=pq.Rules(), lang="es"), "rules: Esto es de PostQuimeria"),
    ],
)
def test_a_mistake_names_its_cause(mistake, message):
    with pytest.raises(InputError, match=message):
        mistake()


def test_a_refused_none_changes_nothing():
    roller = DiceRoller(attack=3)
    with pytest.raises(InputError, match="attack"):
        roller.attack = None
    assert roller.attack == 3


def test_load_takes_bytes_and_open_files(tmp_path):
    Encounter(fighters=[ELF, ORC]).save(tmp_path / "fight.json")
    data = (tmp_path / "fight.json").read_bytes()
    for source in (data, io.BytesIO(data), io.StringIO(data.decode())):
        other = Encounter()
        other.load(source)
        assert other.fighters[0] == ELF


def test_csv_is_not_written_under_another_formats_name(tmp_path):
    with pytest.raises(InputError, match="written as CSV"):
        files.write_table(EDGED, tmp_path / "edged.XLSX")
    assert not list(tmp_path.iterdir())
