"""What release 1 wrote and showed. These files are never written again."""

import json
from pathlib import Path

from tests.released.documents import Reading

FOLDER = Path(__file__).parent.parent / "fixtures" / "release-1"
GAMES = ("hq2", "postquimeria")


def text(name):
    return (FOLDER / name).read_text(encoding="utf-8")


SCHEMA, SURFACE = (json.loads(text(f"{name}.json")) for name in ("schema", "surface"))
SAVES = ("campaign", "handover", "other-steps", "version-1")
# Two browsers' records. Each held what the save of the same name holds.
RECORDS = {name: json.loads(text(f"{name}-records.json")) for name in ("campaign", "handover")}
LINKS = json.loads(text("version-1-links.json")) | json.loads(text("links.json"))


def _fields(by_object):
    return frozenset(f"{name}.{key}" for name, keys in by_object.items() for key in keys.split())


_OF_ANY_FIGHT = "done draft editing latest length log offer page page_end pictures place roster"

# The schema has these, but release 1 emptied them before storing. They may change or go.
NEVER_STORED = _fields({
    "link Encounter": f"{_OF_ANY_FIGHT} counts die editor map_report patient placing points remedy",
    "link Encounter.offer": "fights house_rules roster",
    "link Encounter.order": "attack attacks defence penalty",
    "link FacingBoard": "history map_report",
    "link FacingBoard.history": "adding draws fields gesture",
    "link FightOdds": "fight roster",
    "link HouseRulesEditor": "draft offer original row waiting",
    "link HouseRulesEditor.draft": "name remarks rows weapon",
    "link HouseRulesEditor.draft.rows": "conditions limbs line result self_wounds text wounds",
    "link PostQuimeriaEncounter": f"{_OF_ANY_FIGHT} changing draft_table new_plan real_dice rival"
    " rolling runner typed",
    "link PostQuimeriaFightOdds": "fight roster",
    "link Practice": "cursor marked number progress squares",
    "link TableAttack": "enemy table",
    "record fight/postquimeria": "pictures",
})  # fmt: skip

# Cursors and half-typed values. A link that has them must open, and need not keep them.
PASSING = _fields({
    "link Collision": "counts",
    "link DiceRoller": "counts",
    "link DuelReplay": "typed",
    "link Encounter": "ruling toward",
    "link FacingBoard": "cursor new_height new_width tool",
    "link FightOdds": "stopped",
    "link FirstFight": "cursor number squares",
    "link PostQuimeriaFightOdds": "stopped",
    "link SimultaneousTurn": "changing new_plan rival rolling runner typed",
    "link SkillCheck": "typed",
    "link TableAttack": "typed",
    "link WoundTimer": "damage days points raised_total toward",
})  # fmt: skip


def reading():
    """Reads stored values as release 1 meant them."""
    return Reading(SCHEMA, NEVER_STORED | PASSING)
