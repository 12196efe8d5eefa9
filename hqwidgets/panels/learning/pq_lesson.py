"""The PostQuimeria lesson. Everyone in it is a sample of ours."""

from dataclasses import replace

from hqwidgets.panels.learning.script import Beat, Stage
from hqwidgets.resolver.postquimeria import Fight, Fighter
from hqwidgets.resolver.postquimeria.fighters import Plan
from hqwidgets.resolver.postquimeria.moves import Declare, Resolve, Reveal
from hqwidgets.resolver.postquimeria.throws import Throw
from hqwidgets.resolver.practice import postquimeria as ask

SCOUT = Fighter(7, 5, name="Scout")
RAIDER = Fighter(5, 5, "blunt", name="Raider", side="monsters")
HOUND = Fighter(5, 5, "unarmed", name="Hound", side="monsters")
SMUGGLER = Fighter(7, 4, "ranged", name="Smuggler", side="monsters", shots=2)
HURT = replace(SCOUT, wounds=2)
# The row of the edged table that knocks down.
TRIP = 18

_MISS = 2, 9, 5


def _declare(plan: Plan) -> Declare:
    return Declare(SCOUT.name, plan)


def _resolve(dice: tuple[int, ...], enemy: Fighter, turn: int = 1) -> Resolve:
    """With the learner's dice staged. If the enemy attacks, it misses."""
    rolls = (SCOUT.name, dice), (enemy.name, _MISS)
    return Resolve(tuple(Throw(turn, who, "action", faces) for who, faces in rolls))


def _exchange(name: str, scout: Fighter, enemy: Fighter, question: ask.ReadRow) -> Stage:
    attack = _declare(Plan("attack", target=enemy.name))
    beats = (
        Beat(f"{name}-plan", (attack, Reveal())),
        Beat(name, (_resolve(question.dice, enemy),), asks=True),
    )
    return Stage(name, Fight([scout, replace(enemy, wounds=question.wounds)]), question, beats)


_MIDDLE, _HIGHEST = ask.KeptDie((17, 4, 12), "middle"), ask.KeptDie((6, 15, 9), "highest")
_FORCED = ask.ForcedRow(13, 15)
_WAITS = Plan("cover", target=SCOUT.name)

STAGES = (
    Stage(
        "middle",
        Fight([SCOUT, RAIDER]),
        _MIDDLE,
        (
            Beat("declare", (_declare(Plan("attack", target=RAIDER.name)),)),
            Beat("reveal", (Reveal(),)),
            Beat("roll"),
            Beat("middle", (_resolve(_MIDDLE.dice, RAIDER),), asks=True),
        ),
    ),
    Stage(
        "advantage",
        Fight([SCOUT, replace(RAIDER, wounds=1, plan=Plan("withdraw", target=SCOUT.name))]),
        _HIGHEST,
        (
            Beat("back", (_declare(Plan("attack", target=RAIDER.name, advantage=True)), Reveal())),
            Beat("advantage", (_resolve(_HIGHEST.dice, RAIDER),), asks=True),
        ),
    ),
    _exchange("total", SCOUT, HOUND, ask.ReadRow((3, 18, 11), 7, 5, 0, 0)),
    _exchange("wounds", SCOUT, RAIDER, ask.ReadRow((11, 2, 16), 7, 5, 3, 0)),
    _exchange("kill", HURT, HOUND, ask.ReadRow((14, 19, 5), 7, 5, 4, 2)),
    Stage(
        "forcing",
        Fight([HURT, SMUGGLER]),
        _FORCED,
        (
            Beat(
                "alive",
                (_declare(Plan("unarmed", target=SMUGGLER.name, force=_FORCED.force)), Reveal()),
            ),
            Beat("forcing", (_resolve((10, 3, 16), SMUGGLER),), asks=True),
        ),
    ),
    Stage(
        "turn",
        Fight([HURT, replace(SMUGGLER, place=3, plan=_WAITS)]),
        ask.FirstBlow(3, down=False, stowed=False),
        (
            Beat("turn", asks=True),
            Beat("run", (Reveal(), Resolve(()))),
            Beat("arrive", (Reveal(), _resolve((13, 6, 19), SMUGGLER, turn=2))),
            Beat("arrived"),
        ),
    ),
    Stage("fight-postquimeria", Fight([HURT, replace(SMUGGLER, wounds=2)])),
)
