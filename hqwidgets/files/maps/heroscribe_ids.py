"""What a HeroScribe object is, going by its id.

Every catalogue adds ids of its own, such as `LockedDoor` or `BarbarianFemale`, so they are told by
their words. Whatever these miss is "unknown", which the reader is warned of.
"""

import re
from typing import Literal

Kind = Literal["secret-door", "door", "blocked", "room", "scenery", "hero", "monster", "unknown"]

# These need no marker to say what is special about them.
PLAIN_DOORS = (
    *("door", "opendoor", "doublearrowdoor", "stonedoorway"),
    *("secretdoor", "secretdooralternate"),
)
# Those whose size is certain.
KNOWN_DOORS = (*PLAIN_DOORS, "doorin", "doorout", "doortrap", "portcullis")

_VARIANT = r"(female|male|alternate|red|green|blue|yellow|black|white|gr[ae]y|[\dx_ -])*"
_HEROES = "barbarian|dwarf|elf|wizard|bard|druid|rogue|monk|berserker|explorer|paladin|cleric|hero"
_MONSTERS = (
    "goblin|orc|fimir|skeleton|zombie|mummy|gargoyle|warrior|sorcerer|sorceress|warlock|abomination"
    "|ogre|wolf|yeti|warbear|gremlin|horror|archer|necromancer|witch|lord|shaman|skaven|troll"
    "|monster|spectre|specter|wraith|cultist|stormmaster|mage|guard|deathmist|scout|halberdier"
    "|swordsman|crossbowman|champion|chieftain|ghoul|ghost|wight|lich|vampire|beastman|minotaur"
    "|gnoll|kobold|bugbear|demon|daemon|dragon|golem|elemental|spider|rat|assassin|lizardman"
)
_SCENERY = (
    "trap|trapdoor|chest|table|throne|tomb|coffin|bookcase|cupboard|fireplace|rack|bench|forge"
    "|stairway|stairs|arrow|boulder|fallingrock|starburst|fog|key|mirror|barrel|altar|statue"
)
# In the order tried: a `TrapDoor` is no door, and a `ChaosDwarf` no hero.
_KINDS: dict[Kind, str] = {
    "room": rf".*(room|corridor|chasm|vault|surface|wall){_VARIANT}",
    "scenery": rf"(letter|number|wandering).*|(?!.*door(trap|.*arrow)).*({_SCENERY}){_VARIANT}",
    "secret-door": r".*(secret|hidden).*door.*",
    "door": rf".*(door|portcullis).*|.*gate{_VARIANT}",
    "blocked": r"(single|double|triple)blockedsquare.*",
    "monster": rf"(.*({_MONSTERS})|(chaos|dark|dread|evil|undead).*({_HEROES})){_VARIANT}",
    "hero": rf"(?!.*shelf).*({_HEROES}){_VARIANT}",
}


def kind_of(name: str) -> Kind:
    """The kind of the object with that id."""
    known = (kind for kind, ids in _KINDS.items() if re.fullmatch(ids, name.casefold()))
    return next(known, "unknown")
