"""The HQ2 lesson, and how the book plays its monsters. Everyone in it is a sample of ours."""

from dataclasses import replace

from hqwidgets.panels.learning.script import Beat, Stage, run
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.hq2 import Board, Character, Fight, Figure, Wound, tactics
from hqwidgets.resolver.hq2.die import faces_of
from hqwidgets.resolver.hq2.grid.locating import awareness
from hqwidgets.resolver.hq2.grid.squares import (
    Facing,
    Square,
)
from hqwidgets.resolver.hq2.moves import Bandage, EndTurn, Strike, Walk
from hqwidgets.resolver.practice import hq2 as ask
from hqwidgets.resolver.secrecy import PLAYERS

NOVICE = Character("Barbarian", 3, 2, 8, movement=6)
VETERAN = Character("Barbarian", 15, 9, 40, movement=6)
GOBLIN = Character("Goblin", 3, 2, 3, "monsters", movement=6)
ORC = Character("Orc", 10, 8, 12, "monsters", movement=6)
HERO = NOVICE.name

HALL = Board(7, 3)
DOORWAY = Board(7, 3, solid=frozenset({(4, 0), (4, 2)}))
UNSEEN = ask.UnseenSquares((1, 2), "east", ((4, 2), (4, 3)))
# The most points that a beat's own move can cost.
LONGEST_WAY = 4


def _scene(board: Board, *cast: tuple[Character, Square, Facing]) -> Fight:
    figures = tuple(Figure(who.name, at, facing, who.side) for who, at, facing in cast)
    return Fight([who for who, _, _ in cast], replace(board, figures=figures))


def _at_the_door(hero: Character, monster: Character, x: int = 3) -> Fight:
    return _scene(DOORWAY, (hero, (x, 1), "east"), (monster, (4, 1), "west"))


def _can_strike(fight: Fight) -> bool:
    return fight.allows(_CUT)


def _sees(fight: Fight) -> bool:
    board = fight.position.staged(fight.rules)
    return awareness(board, *board.figures).in_sight


def _blow(name: str, strike: Strike, question: ask.CountDamage) -> Beat:
    faces = "".join(face[0] for face in question.attack + question.defence)
    return Beat(name, (strike,), faces, asks=True)


_CUT, _END = Strike(HERO, GOBLIN.name), EndTurn()
_FIRST = ask.CountDamage(faces_of("sws"), faces_of("bs"), "black")
_REPLY = ask.CountDamage(faces_of("sss"), faces_of("wb"), "white")
_PARRIED = ask.CountDamage(faces_of("wsb"), faces_of("bb"), "black")
_HANDFUL = ask.CountDamage(faces_of("sswsbsswssbw"), faces_of("wsbwswbs"), "black")
_GRAZED = replace(GOBLIN, body=2)

STAGES = (
    Stage(
        "strike",
        _at_the_door(NOVICE, GOBLIN, x=0),
        _FIRST,
        (
            Beat("move", (Walk(HERO, (3, 1)),), until=_can_strike),
            Beat("strike"),
            _blow("skulls", _CUT, _FIRST),
        ),
    ),
    Stage(
        "colours",
        _at_the_door(NOVICE, _GRAZED),
        _REPLY,
        (Beat("wait", (_END,)), _blow("colours", Strike(GOBLIN.name, HERO), _REPLY)),
    ),
    Stage(
        "blocked",
        _at_the_door(replace(NOVICE, body=6), _GRAZED),
        _PARRIED,
        (
            Beat("body"),
            _blow("blocked", _CUT, _PARRIED),
            Beat("finish", (_END, _END, _CUT), "ssswb"),
            Beat("slain"),
        ),
    ),
    Stage(
        "pools",
        _at_the_door(replace(VETERAN, attack=12), ORC),
        _HANDFUL,
        (Beat("grown"), _blow("pools", Strike(HERO, ORC.name), _HANDFUL)),
    ),
    Stage(
        "facing",
        _scene(UNSEEN.board, (VETERAN, UNSEEN.hero, UNSEEN.facing), (GOBLIN, (0, 4), "north")),
        UNSEEN,
        (
            Beat("facing", asks=True),
            Beat("look", until=_sees),
            Beat("spotted"),
        ),
    ),
    Stage(
        "behind",
        _scene(HALL, (VETERAN, (3, 1), "east"), (GOBLIN, (2, 1), "east")),
        ask.HalvedDice(VETERAN.attack, behind=True, dark=False),
        (
            Beat("behind", asks=True),
            Beat("face", until=_sees),
            Beat("full", (_CUT,), "swssbswsswbsswsbw"),
            Beat("felled"),
        ),
    ),
    Stage(
        "bleeding",
        _scene(HALL, (replace(VETERAN, body=18, wounds=(Wound("light"),)), (3, 1), "west")),
        ask.DeathTurn(18, (Wound("light"),)),
        (
            Beat("bleeding", (_END,), asks=True),
            Beat("bandage", (Bandage(HERO), _END)),
            Beat("bandaged"),
        ),
    ),
    Stage(
        "fight-hq2",
        _scene(
            HALL,
            (replace(VETERAN, wounds=(Wound("light"),)), (2, 1), "east"),
            (ORC, (5, 1), "west"),
            (replace(GOBLIN, attack=6, body=4), (1, 1), "east"),
        ),
    ),
)


def hero_of(fight: Fight) -> Character:
    """The learner's character."""
    return next(each for each in fight.fighters if each.side == PLAYERS)


def figure_of(fight: Fight) -> Figure:
    """The learner's figure, with its movement points."""
    return fight.position.staged(fight.rules).figure(hero_of(fight).name)


def with_points(fight: Fight) -> Fight:
    """The monster waits a round for a learner who has wandered, and is short of points."""
    if (figure_of(fight).points_left or 0) >= LONGEST_WAY:
        return fight
    return fight.then(run(fight, (_END, _END)).position, fight.steps)


def with_partings(fight: Fight, dice: Dice) -> Fight:
    """The monsters take every attack that a retreat draws."""
    while fight.position.partings and not fight.is_over:
        fight = run(fight, fight.moves()[:1], dice)
    return fight


def next_monster(fight: Fight, dice: Dice) -> Fight:
    """End the turn. If a monster is next, it closes in, faces the hero and strikes."""
    hero, up = hero_of(fight).name, fight.position.character(fight.position.up)
    has_played = fight.board or up.name == hero or up.attacks_made  # not so in some old links
    fight = run(fight, [_END] if has_played else [], dice)
    while not fight.is_over and fight.position.up != hero and not fight.position.proposals:
        if (move := tactics.next_move(fight)) == _END or fight.position.partings:
            break
        fight = run(fight, [move], dice)
    return fight
