"""Between them, the fixtures use all that release 1 could store."""

from fnmatch import fnmatch

from tests.released import documents, release_1
from tests.released.release_1 import GAMES, LINKS, NEVER_STORED, RECORDS, SAVES, SCHEMA


def fights():
    for name in SAVES:
        save = documents.body(release_1.text(f"{name}.json"))
        yield from ((game, save[game]["fight"]) for game in GAMES if game in save)


def test_every_field_is_stored_at_a_value_that_is_not_its_default():
    reading = documents.Reading(SCHEMA)
    for name in SAVES:
        reading.document("file", documents.body(release_1.text(f"{name}.json")))
    for game, fight in fights():
        for position in documents.positions(fight):
            reading.position(game, position)
    for records in RECORDS.values():
        for key, text in records.items():
            if text.endswith("}"):  # neither a picture nor a record that was cut short
                reading.document(f"record {key}", documents.body(text)["value"])
    for widget, example in map(documents.linked, LINKS.values()):
        reading.document(f"link {widget}", example)
    fields = {f"{name}.{key}" for name, keys in SCHEMA["objects"].items() for key in keys}
    assert fields - reading.used == NEVER_STORED
    assert reading.used >= release_1.PASSING


def test_every_kind_of_step_is_in_a_log():
    entries = (entry for _, fight in fights() for entry in fight.get("log", []))
    assert {step["kind"] for entry in entries for step in entry["steps"]} == set(SCHEMA["steps"])


def test_there_is_a_record_of_every_kind_and_a_link_to_every_widget():
    found = [f"record {key}" for key in RECORDS["campaign"]]
    found += [f"link {documents.linked(link)[0]}" for link in LINKS.values()]
    for kind in {*SCHEMA["documents"], "record picture/*", "record set-aside/*"} - {"file"}:
        assert any(fnmatch(each, kind) for each in found), kind
