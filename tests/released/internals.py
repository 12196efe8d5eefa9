"""All that these tests know of the package's insides. When modules move, change this file alone."""

import json

from hqwidgets.locales import LANGUAGES, translator
from hqwidgets.panels.learning.practice import Progress
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.postquimeria.scene import Scene
from hqwidgets.resolver.stored_names import stored_as
from hqwidgets.runtime import links
from hqwidgets.runtime.catalogue import PANELS
from hqwidgets.site.sources import BOOK
from hqwidgets.storage import codec
from hqwidgets.storage.archive import Index, Parked
from hqwidgets.storage.codec import encode, stored_types
from hqwidgets.storage.saves import Entry, Head, Save, Unfinished
from hqwidgets.widgets.book_table import TABLES
from tests.fights import hq2_sample, pq_sample
from tests.reader import Reader

__all__ = ["BOOK", "LANGUAGES", "TABLES", "encode", "stored_as", "stored_types"]

# Whatever is stored, and the type that reads it. A record is named by the pattern of its keys.
DOCUMENTS = {
    "file": Save,
    "record rules": HouseRules,
    "record rules/hq2": hq2.Rules,
    "record rules/postquimeria": pq.Rules,
    "record roster/hq2": tuple[hq2.Character, ...],
    "record roster/postquimeria": tuple[pq.Fighter, ...],
    "record fight/hq2": Head[Battle],
    "record fight/postquimeria": Head[Scene],
    "record bestiary/hq2": tuple[hq2.Character, ...],
    "record bestiary/postquimeria": tuple[pq.Fighter, ...],
    "record fights/*": Index,
    "record parked/hq2/*": Parked[Battle, hq2.Rules],
    "record parked/postquimeria/*": Parked[Scene, pq.Rules],
    "record draft/*": Unfinished,
    "record trial/*": Unfinished,
    "record log/*": Entry,
    "record backup": str,
    "record lesson/*": PANELS["FirstFight"],
    "record progress/first-*": int,
    "record progress/*": Progress,
    **{f"link {name}": panel for name, panel in sorted(PANELS.items())},
}


def stored_fields(kind):
    """A link holds no field that is passing."""
    fields = codec.stored_fields(kind).items()
    return {key: field for key, field in fields if "passing" not in field.metadata}


def strings(lang):
    return translator(lang).strings


def fight_page(game, records, lang="en"):
    """A reader at that game's table, in a browser that holds these records."""
    return {"hq2": hq2_sample, "postquimeria": pq_sample}[game](records, lang)


def example_page(widget, records, **inputs):
    return Reader(PANELS[widget](**inputs), shelf=records)


def following(link, lang="en"):
    """A reader who has followed a link."""
    reader = Reader(PANELS["DiceRoller"](), lang).send(link=link)
    assert reader.session.detached == "link", reader.session.notice
    return reader


def trait(reader, name):
    """The value that a notebook would find in that input of the widget on show."""
    return getattr(reader.panel, name)


def state(reader):
    """The widget on show, as a link would name it, and all its fields as they would be stored."""
    return type(reader.panel).__name__, json.loads(json.dumps(encode(links.lasting(reader.panel))))


def download(reader):
    """The text of the file with all that the reader has stored."""
    return reader.send(call="file.download", args={}, seed=0).answer["download"]["text"]


def log(reader):
    """The text of the fight's log, in the reader's language."""
    args = {"lang": reader.session.lang}
    return reader.send(call="download_log", args=args, seed=0).answer["download"]["text"]
