"""Whatever a character does in a fight besides attacking."""

from dataclasses import dataclass

from hqwidgets.resolver.checks import evolved, flag, plain
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.hq2 import healing, wounds
from hqwidgets.resolver.hq2.battle.state import Battle, BattleMove, Bm, Told
from hqwidgets.resolver.hq2.battle.turns import check_turn, spend_action
from hqwidgets.resolver.hq2.grid import movement
from hqwidgets.resolver.hq2.grid.locating import Event, awareness
from hqwidgets.resolver.hq2.grid.squares import Facing, Square
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.resolver.steps import step


@dataclass(frozen=True)
class Walk(BattleMove):
    """The shortest way to a square, keeping the same facing."""

    who: str
    to: Square

    def apply(self, battle: Battle, bm: Bm, /) -> Told:
        """A retreat draws an attack from each conscious enemy."""
        board = battle.staged(bm.rules)
        walked = movement.move(board, self.who, self.to, rules=bm.rules, overrule=bm.overrule)
        drawn = (each for each in walked.draws if not battle.character(each.attacker).unconscious)
        battle = evolved(battle, partings=(*battle.partings, *drawn))
        battle, steps = _moved(battle, self.who, walked, bm)
        if battle.character(self.who).side == PLAYERS:
            battle = battle.exploring(walked.path)
        return battle, steps


@dataclass(frozen=True)
class Pivot(BattleMove):
    """A figure faces another way."""

    who: str
    facing: Facing

    def apply(self, battle: Battle, bm: Bm, /) -> Told:
        """Each quarter turn costs a point."""
        turned = movement.turn(battle.staged(bm.rules), self.who, self.facing, overrule=bm.overrule)
        return _moved(battle, self.who, turned, bm)


def _moved(battle: Battle, name: str, event: Event, bm: Bm) -> Told:
    if not event.steps:
        return battle, [step("", "stays", who=name)]
    check_turn(battle, battle.character(name), bm)
    return evolved(battle, dormant=battle.dormant - {name}).after_event(event)


@dataclass(frozen=True)
class SwingDoor(BattleMove):
    """`door` is its place in the board's `doors`."""

    who: str
    door: int

    def apply(self, battle: Battle, bm: Bm, /) -> Told:
        """Opening a door is an action, and so is shutting it."""
        battle = spend_action(battle, self.who, bm)
        by_enemy = battle.character(self.who).side != PLAYERS
        board = battle.staged(bm.rules, ()).with_door_swung(self.door, unnoticed=by_enemy)
        if self.door not in board.doors_beside(board.figure(self.who).square):
            bm.forbid(Rule.TURN, "door-too-far", "a door beside the figure", who=self.who)
        battle, seen = battle.with_board(board)
        door = battle.staged(bm.rules, ()).doors[plain(self.door)]
        kind = ("opens" if door.open else "shuts") + ("-secret-door" if door.secret else "-door")
        return battle, [step(Rule.TURN, kind, who=self.who), *seen]


@dataclass(frozen=True)
class FindDoor(BattleMove):
    """The BM says that the party has found a secret door. `door` is as for `SwingDoor`."""

    door: int

    def apply(self, battle: Battle, bm: Bm, /) -> Told:
        """It stays open or shut, as it was."""
        board = battle.staged(bm.rules, ()).with_door_found(self.door)
        if board == battle.board:
            raise InputError("not-secret", "door", "a door that is still secret")
        return battle.after_event(Event(board, (step(Rule.SIGHT, "door-found"),)))


@dataclass(frozen=True)
class Bandage(BattleMove):
    """`who` spends the turn on a wound: their own, or that of an adjacent `patient`."""

    who: str
    wound: int = 0
    patient: str = ""
    passed: bool | None = None

    def apply(self, battle: Battle, bm: Bm, /) -> Told:
        """`passed` is the check, where the house rules ask for one."""
        who, patient, board = self.who, self.patient or self.who, battle.board
        change = wounds.bandage(
            battle.character(patient).health,
            self.wound,
            passed=self.passed,
            by_ally=who != patient,
            rules=bm.rules,
            overrule=bm.overrule,
        )
        battle = spend_action(battle, who, bm)
        apart = board and not awareness(board, board.figure(who), board.figure(patient)).adjacent
        if who != patient and apart:
            bm.forbid(Rule.WOUNDS, "not-adjacent", "an adjacent patient", who=who, whom=patient)
        battle, steps = battle.after(patient, change)
        kind = "tends-self" if who == patient else "tends"
        return battle, [step(Rule.WOUNDS, kind, who=who, whom=patient), *steps]


@dataclass(frozen=True)
class Heal(BattleMove):
    """Magic healing. What it costs whoever gives it is for the BM to say."""

    who: str
    points: int
    remedy: healing.Remedy = "potion"
    wound: int | None = None

    def apply(self, battle: Battle, bm: Bm, /) -> Told:
        """A vial needs a conscious healer on the patient's side."""
        patient = battle.character(self.who)
        party = (each for each in battle.living if each.side == patient.side)
        change = healing.heal(
            patient.health,
            self.points,
            self.remedy,
            wound=self.wound,
            healer="party" if any(c.healer and not c.unconscious for c in party) else "none",
            in_combat=True,
            overrule=bm.overrule,
        )
        return battle.after(self.who, change)


@dataclass(frozen=True)
class Hurt(BattleMove):
    """Damage from a spell, a trap or a fall."""

    who: str
    points: int

    def apply(self, battle: Battle, _: Bm, /) -> Told:
        """There is no defence."""
        return battle.after(self.who, wounds.hurt(battle.character(self.who).health, self.points))


@dataclass(frozen=True)
class Wake(BattleMove):
    """The BM says that a character comes round."""

    who: str

    def apply(self, battle: Battle, _: Bm, /) -> Told:
        """Their wounds stay."""
        return battle.after(self.who, wounds.wake(battle.character(self.who).health))


@dataclass(frozen=True)
class Recover(BattleMove):
    """The penalties from criticals and fumbles end."""

    who: str
    takes_turn: bool = False

    def apply(self, battle: Battle, bm: Bm, /) -> Told:
        """Picking a weapon up may take the turn."""
        if flag("takes_turn", self.takes_turn):
            battle = spend_action(battle, self.who, bm)
        steady = evolved(battle.character(self.who), attack_penalty=0, defence_penalty=0)
        return battle.updated(steady), [step(Rule.FUMBLES, "recovers", who=self.who)]
