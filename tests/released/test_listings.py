"""No stored or public name changes unnoticed, and none of release 1's is lost."""

import json
from dataclasses import dataclass, field, make_dataclass
from typing import Literal

import pytest
from bs4 import BeautifulSoup

import hqwidgets
from hqwidgets.resolver import hq2
from tests.released import internals, listings, schema, surface
from tests.released.release_1 import NEVER_STORED, PASSING, SCHEMA, SURFACE


@pytest.mark.parametrize("path", listings.GENERATED, ids=lambda path: path.name)
def test_the_listing_is_todays(path):
    advice = "If the change is meant, read docs/saves.md and run `make promises`."
    assert json.loads(path.read_text(encoding="utf-8")) == listings.GENERATED[path](), advice


def test_all_that_release_1_stored_still_has_its_place():
    assert schema.losses(SCHEMA, schema.generate(), NEVER_STORED | PASSING) == []


def test_all_that_release_1_offered_is_still_offered():
    assert surface.losses(SURFACE, surface.generate(documented=False)) == []


@pytest.mark.parametrize(("name", "traits"), SURFACE["traits"].items(), ids=SURFACE["traits"])
def test_a_widget_takes_all_its_inputs_by_name(name, traits):
    kind = getattr(hqwidgets, name.removeprefix("hqwidgets."))
    plain, names = kind(), [each.partition("=")[0] for each in traits if "read-only" not in each]
    inputs = {each: getattr(plain, each) for each in names}
    widget = kind(**inputs)
    assert {each: getattr(widget, each) for each in names} == inputs


@pytest.mark.slow
def test_the_built_site_has_every_page_and_anchor_of_release_1(site):
    for page, anchors in SURFACE["pages"].items():
        built = BeautifulSoup((site / page).read_text(encoding="utf-8"), "html.parser")
        assert set(anchors) <= {each["id"] for each in built(id=True)}, page


@dataclass(frozen=True)
class Hero:
    sits_out: bool = False
    style: Literal["A", "B"] | None = "B"


def schema_of(*fields):
    return schema.generate({"file": make_dataclass("Renamed", fields)})


HERO = schema.generate({"file": Hero})
SITS_OUT, STYLE = ("sits_out", bool, False), ("style", Literal["A", "B"] | None, "B")


@pytest.mark.parametrize(
    ("fields", "lost"),
    [
        ([("resting", bool, False), STYLE], ["file.sits_out is gone"]),
        ([("sits_out", bool, True), STYLE], ["file.sits_out has another default"]),
        ([("sits_out", str, False), STYLE], ["file.sits_out has another type"]),
        ([SITS_OUT, ("style", Literal["B", "C"] | None, "B")], ["file.style refuses 'A'"]),
        ([("rank", int), SITS_OUT, STYLE], ["file.rank is new, with no default"]),
        ([SITS_OUT, STYLE, ("rank", int, 1)], []),
    ],
)
def test_a_change_to_a_stored_field_is_caught(fields, lost):
    today = schema_of(*fields)
    assert today != HERO
    assert schema.losses(HERO, today) == lost


def test_a_class_or_a_field_may_be_renamed_in_python_alone():
    resting = field(default=False, metadata=internals.stored_as("sits_out"))
    assert schema_of(STYLE, ("resting", bool, resting)) == HERO


def test_a_step_that_is_dropped_or_needs_another_number_is_caught():
    was = HERO | {"steps": {"falls": ["who"], "deals": ["who"]}, "words": {"limb": ["arm", "leg"]}}
    now = HERO | {"steps": {"deals": ["whom"]}, "words": {"limb": ["arm"]}}
    lost = ["step deals needs whom", "step falls is gone", "word limb.leg is gone"]
    assert schema.losses(was, now) == lost


def test_a_change_to_a_real_function_is_caught(monkeypatch):
    monkeypatch.setattr(hq2.run_odds, "__defaults__", ("black",))
    lost = surface.losses(SURFACE, surface.generate(documented=False))
    assert lost == ["hqwidgets.resolver.hq2.run_odds: face has another default"]


@pytest.mark.parametrize(
    ("today", "lost"),
    [
        ("first, *, seed=None, attack=20", []),
        ("first, second=None, *, seed=None, **more", []),
        ("first, *, seed=None", ["attack is gone"]),
        ("first, *, attack=20", ["seed is gone"]),
        ("*, first, seed=None, attack=20", ["its positional arguments have changed"]),
        ("first, *, seed=None, attack=20, body", ["body is new, with no default"]),
    ],
)
def test_a_real_signature_covers_options_if_it_names_every_input(today, lost):
    def listing(call):
        return {"calls": {"W": call.split(", ")}, "traits": {"W": ["attack=20", "sum (read-only)"]}}

    found = surface.losses(listing("first, *, seed=None, **options"), listing(today))
    assert found == [f"W: {each}" for each in lost]
