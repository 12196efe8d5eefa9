"""Putting a question, taking the reply and marking it."""

from dataclasses import dataclass, replace
from typing import Self

from hqwidgets.panels import telling
from hqwidgets.panels.blocks import (
    Answer,
    Block,
    Button,
    D20Tray,
    DiceTray,
    Group,
    Key,
    Layer,
    Legend,
    Map,
    Note,
    Steps,
    Token,
)
from hqwidgets.panels.hq2.board.picture import area, grid_lines, lines
from hqwidgets.panels.panel import Panel, action
from hqwidgets.panels.ui import Ui
from hqwidgets.resolver import InputError, limits
from hqwidgets.resolver.checks import one_of, settle, whole
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.resolver.hq2.die import Face
from hqwidgets.resolver.hq2.grid.squares import AHEAD, FACINGS, Facing, Square, sides, square_on
from hqwidgets.resolver.practice import hq2
from hqwidgets.resolver.practice import postquimeria as pq
from hqwidgets.resolver.practice.question import Reply

AnyQuestion = (
    hq2.CountDamage
    | hq2.FindRun
    | hq2.DeathTurn
    | hq2.DayOfRest
    | hq2.UnseenSquares
    | hq2.HalvedDice
    | hq2.MartialAttack
    | hq2.CountAttacks
    | pq.KeptDie
    | pq.ReadRow
    | pq.ForcedRow
    | pq.BandWounds
    | pq.FirstBlow
)


@dataclass(frozen=True, kw_only=True)
class Quiz(Panel):
    """The reply is a `number`, or some `squares` with a `cursor` for the keyboard."""

    question: AnyQuestion | None = None
    number: int | None = None
    squares: frozenset[Square] = frozenset()
    cursor: Square | None = None
    marked: bool = False
    # Questions are marked by the book's rules, so there is nothing here for house rules to change.
    rules: HouseRules = HouseRules()

    def __post_init__(self) -> None:
        if self.number is not None:
            settle(self, number=whole("number", self.number, -limits.SCORE, limits.SCORE))

    def asking(self, question: AnyQuestion | None) -> Self:
        """With a new question, and no reply yet."""
        return replace(
            self, question=question, number=None, squares=frozenset(), cursor=None, marked=False
        )

    @property
    def reply(self) -> Reply | None:
        """What the reader says."""
        return self.squares if isinstance(self.question, hq2.UnseenSquares) else self.number

    @property
    def is_right(self) -> bool:
        """Whether that is the answer."""
        return self.question is not None and self.reply == self.question.solution().answer

    @action
    def check(self) -> Self:
        """Mark the reply."""
        if self.reply is None:
            raise InputError("no-reply", "number", "an answer")
        return replace(self, marked=True)

    @action
    def tap(self, *, x: float, y: float) -> Self:
        """Pick a square, or drop it."""
        square = square_on("square", (int(x), int(y)), *hq2.ROOM)
        return self if self.marked else replace(self, squares=self.squares ^ {square})

    @action
    def key(self, *, arrow: Facing | None, **_: object) -> Self:
        """An arrow moves the cursor, and Enter picks its square."""
        x, y = self.cursor or (0, 0)
        if arrow is None:
            return replace(self.tap(x=x, y=y), cursor=(x, y))
        (dx, dy), (width, height) = AHEAD[one_of("arrow", arrow, FACINGS)], hq2.ROOM
        return replace(self, cursor=((x + dx) % width, (y + dy) % height))

    def quiz_blocks(self, ui: Ui, check: str, onward: Button) -> list[Block | None]:
        """The question; then the form with its `check` button, or the marking with `onward`."""
        t, question = ui.t, self.question
        if question is None:
            return [ui.buttons(onward)]
        asked = [Note(_prompt(ui, question)), *self._shown(ui, question)]
        if self.marked:
            return [*asked, *self._marking(ui, question, onward)]
        field = (
            None
            if isinstance(question, hq2.UnseenSquares)
            else ui.number("number", t("quiz.reply"))
        )
        form = Group("stack", [field, ui.buttons(ui.button("check", check, primary=True))])
        return [*asked, Answer(""), form]

    def _marking(self, ui: Ui, question: AnyQuestion, onward: Button) -> list[Block | None]:
        t, solution = ui.t, question.solution()
        answer = solution.answer
        said = (
            t("quiz.it-is", n=answer)
            if isinstance(answer, int)
            else t("quiz.they-are", n=len(answer))
        )
        mistake = solution.mistake_behind(self.squares if self.number is None else self.number)
        if self.is_right:
            verdict = Answer(t("quiz.right"), detail=said, tone="good")
        else:
            yours = "" if self.number is None else t("quiz.you-said", n=self.number)
            why = t(f"mistake.{mistake}") if mistake else ""
            verdict = Answer(
                t("quiz.wrong"), detail=" ".join(filter(None, (yours, said, why))), tone="bad"
            )
        steps = Steps(t("common.steps"), [telling.note(t, each) for each in solution.steps])
        return [verdict, Group("stack", [ui.buttons(onward), steps])]

    def _shown(self, ui: Ui, question: AnyQuestion) -> list[Block]:
        t = ui.t
        match question:
            case hq2.CountDamage():
                return [
                    _tray(ui, "attack", question.attack),
                    _tray(ui, "defence", question.defence),
                ]
            case hq2.FindRun():
                return [_tray(ui, "attack", question.faces)]
            case pq.KeptDie() | pq.ReadRow():
                return [D20Tray(t("quiz.d20s", dice=question.dice), question.dice, -1, "")]
            case hq2.UnseenSquares():
                return self._room(ui, question)
        return []

    def _room(self, ui: Ui, question: hq2.UnseenSquares) -> list[Block]:
        t, board = ui.t, question.board
        seen = board.visible(question.hero, question.facing) if self.marked else set()
        paths = {
            "seen": area(seen),
            "blind": area(self.squares),
            "grid": grid_lines(board),
            "wall": lines(board.walls),
            "cursor": lines(sides(self.cursor)) if self.cursor else "",
        }
        hero = Token(
            t("board.new-heroes"), *question.hero, question.facing, t("board.new-heroes")[0], "hero"
        )
        hint = (
            t("quiz.cursor", x=self.cursor[0], y=self.cursor[1]) if self.cursor else t("quiz.tap")
        )
        room = Map(
            *hq2.ROOM,
            name=t(
                "quiz.room",
                x=question.hero[0],
                y=question.hero[1],
                facing=question.facing,
                wall=str(question.wall),
            ),
            hint=hint,
            zoom_labels=("", ""),
            layers=[Layer(mark, path) for mark, path in paths.items() if path],
            tokens=[hero],
            labels=[],
            cursor=None,
            painting=False,
            prefix=ui.prefix,
            new_figure="",
            picking=True,
        )
        keys = [
            Key("map-blind", t("quiz.picked")),
            *[Key("map-seen", t("board.key-seen"))] * self.marked,
        ]
        return [room, Legend(keys)]


def _prompt(ui: Ui, question: AnyQuestion) -> str:
    t, numbers = ui.t, dict(vars(question))
    key = question.name
    match question:
        case hq2.DeathTurn():
            numbers["wounds"] = t.listed(
                [t(f"quiz.wound-{w.bandaged}", severity=w.severity) for w in question.wounds]
            )
        case hq2.HalvedDice():
            key = f"halves-{question.behind}-{question.dark}"
        case hq2.MartialAttack():
            numbers["weapons"] = t.listed([f"+{bonus}A" for bonus in question.weapons])
            numbers["n"] = len(question.weapons)
        case pq.KeptDie():
            key = f"kept-{question.keep}"
        case pq.FirstBlow():
            key = f"reach-{question.down}-{question.stowed}"
    return t(f"question.{key}", **numbers)


def _tray(ui: Ui, pool: str, faces: tuple[Face, ...]) -> Block:
    """The dice with no marks, which would give the answer away."""
    t, letters = ui.t, "".join(face[0] for face in faces)
    in_order = t("blow.in-order", faces=[t(f"a-face.{face}") for face in faces])
    return DiceTray(t(f"blow.{pool}"), "", in_order, letters, "+" * len(faces))
