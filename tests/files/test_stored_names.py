"""A field that is renamed in Python keeps its stored name."""

from dataclasses import dataclass, field

import pytest

from hqwidgets.resolver import InputError
from hqwidgets.resolver.checks import whole
from hqwidgets.resolver.stored_names import stored_as
from hqwidgets.resolver.switches import switch, switches
from hqwidgets.storage.codec import decode, encode
from hqwidgets.storage.diffs import Change, applied, between


@dataclass(frozen=True)
class Hero:
    life: int = field(metadata=stored_as("body"))
    resting: bool = field(default=False, metadata=stored_as("sits_out"))

    def __post_init__(self):
        whole("life", self.life, 0, 9)


@dataclass(frozen=True)
class Party:
    members: tuple[Hero, ...] = field(default=(), metadata=stored_as("characters"))
    halves: str = switch("a-rule", "up", "down")


def test_it_is_written_and_read_by_its_stored_name():
    party = Party((Hero(3), Hero(4, resting=True)))
    data = {"characters": [{"body": 3}, {"body": 4, "sits_out": True}]}
    assert (encode(party), decode(Party, data)) == (data, party)


def test_undo_paths_use_the_stored_name():
    before, after = Party((Hero(3),)), Party((Hero(3, resting=True),))
    changes = [Change(("characters", 0, "sits_out"), None, True)]
    assert list(between(encode(before), encode(after))) == changes
    assert decode(Party, applied(encode(after), changes, forward=False)) == before


@pytest.mark.parametrize(
    ("hero", "where"), [({"body": 10}, "body"), ({"body": "x"}, "body"), ({"life": 1}, "life")]
)
def test_damage_is_reported_where_the_file_has_it(hero, where):
    with pytest.raises(InputError) as refused:
        decode(Party, {"characters": [hero]})
    assert refused.value.limits["where"] == f"characters.0.{where}"


def test_two_fields_cannot_share_a_stored_name():
    @dataclass(frozen=True)
    class Muddled(Hero):
        body: int = 0

    with pytest.raises(TypeError, match="same stored name"):
        encode(Muddled(1))


def test_a_renamed_field_is_not_taken_for_a_switch():
    assert list(switches(Party)) == ["halves"]
