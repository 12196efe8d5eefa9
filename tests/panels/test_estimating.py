import pytest

from hqwidgets.locales import translator
from hqwidgets.panels import estimating
from hqwidgets.resolver import hq2
from hqwidgets.resolver.estimates import Estimate
from hqwidgets.resolver.odds import outlook
from hqwidgets.storage.codec import decode, encode

EN = translator("en")


# With none in n, Wilson's upper bound is 3.84 / (n + 3.84): 14.3% for 23, and 1% at 381.
@pytest.mark.parametrize(
    ("count", "fights", "said"),
    [
        (0, 23, "<15%"),
        (23, 23, ">85%"),
        (0, 370, "<2%"),
        (0, 390, "<1%"),
        (10_000, 10_000, ">99%"),
        (1, 23, "4%"),
    ],
)
def test_a_chance_claims_no_more_than_its_fights_support(count, fights, said):
    assert estimating.rough(EN, count, fights) == said


def test_a_row_tells_of_death_and_of_what_a_survivor_has_left():
    found = Estimate((75, 25, 0, 0), (0, 100), ("Elf", "Orc"), (25, 100), (300, 0))
    rows = estimating.deaths(EN, found, "hq2").rows
    assert [row.cells for row in rows] == [["Elf", "4.0", "25%"], ["Orc", "–", ">96%"]]


def test_the_endings_never_add_up_to_more_than_the_whole():
    answer = estimating.answer(EN, Estimate((89, 111, 0, 0), (200,), (), (), ()), "A", "B")
    assert (answer.result, "55%" in answer.detail) == ("45%", True)


def test_slices_add_up_to_the_fights_that_were_asked_for_and_can_be_stored():
    pair = hq2.Character("a", 8, 6, 14), hq2.Character("b", 9, 4, 22, "monsters")
    arena, job = outlook.arena(hq2.Fight(pair)), estimating.Sampling(most=3000)
    while not job.is_done:
        job = decode(estimating.Sampling, encode(job.grown(arena, 5000)))
    low, high = job.found.interval
    assert (job.found.fights, job.slices > 3) == (3000, True)
    assert low - 0.01 < hq2.fight_odds(*pair).first_wins < high + 0.01
