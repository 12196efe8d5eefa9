"""How a question is drawn, and how its marking is."""

from hqwidgets.panels.fight import narration
from hqwidgets.panels.hq2.board.picture import area, grid_lines, lines
from hqwidgets.panels.learning.quiz import AnyQuestion, Quiz
from hqwidgets.resolver.hq2.die import Face
from hqwidgets.resolver.hq2.grid.squares import sides
from hqwidgets.resolver.practice import hq2
from hqwidgets.resolver.practice import postquimeria as pq
from hqwidgets.ui.blocks import (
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
from hqwidgets.ui.builder import Ui


def blocks(ui: Ui, quiz: Quiz, check: str, onward: Button) -> list[Block | None]:
    """The question; then the form with its `check` button, or the marking with `onward`."""
    t, question = ui.t, quiz.question
    if question is None:
        return [ui.buttons(onward)]
    asked = [Note(_prompt(ui, question)), *_shown(ui, quiz, question)]
    if quiz.marked:
        return [*asked, *_marking(ui, quiz, question, onward)]
    field = (
        None if isinstance(question, hq2.UnseenSquares) else ui.number("number", t("quiz.reply"))
    )
    form = Group("stack", [field, ui.buttons(ui.button("check", check, primary=True))])
    return [*asked, Answer(""), form]


def _marking(ui: Ui, quiz: Quiz, question: AnyQuestion, onward: Button) -> list[Block | None]:
    t, solution = ui.t, question.solution()
    answer = solution.answer
    said = (
        t("quiz.it-is", n=answer) if isinstance(answer, int) else t("quiz.they-are", n=len(answer))
    )
    mistake = solution.mistake_behind(quiz.squares if quiz.number is None else quiz.number)
    if quiz.is_right:
        verdict = Answer(t("quiz.right"), detail=said, tone="good")
    else:
        yours = "" if quiz.number is None else t("quiz.you-said", n=quiz.number)
        why = t(f"mistake.{mistake}") if mistake else ""
        verdict = Answer(
            t("quiz.wrong"), detail=" ".join(filter(None, (yours, said, why))), tone="bad"
        )
    steps = Steps(t("common.steps"), [narration.note(t, each) for each in solution.steps])
    return [verdict, Group("stack", [ui.buttons(onward), steps])]


def _shown(ui: Ui, quiz: Quiz, question: AnyQuestion) -> list[Block]:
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
            return _room(ui, quiz, question)
    return []


def _room(ui: Ui, quiz: Quiz, question: hq2.UnseenSquares) -> list[Block]:
    t, board = ui.t, question.board
    seen = board.visible(question.hero, question.facing) if quiz.marked else set()
    paths = {
        "seen": area(seen),
        "blind": area(quiz.squares),
        "grid": grid_lines(board),
        "wall": lines(board.walls),
        "cursor": lines(sides(quiz.cursor)) if quiz.cursor else "",
    }
    hero = Token(
        t("board.new-heroes"), *question.hero, question.facing, t("board.new-heroes")[0], "hero"
    )
    hint = t("quiz.cursor", x=quiz.cursor[0], y=quiz.cursor[1]) if quiz.cursor else t("quiz.tap")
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
        *[Key("map-seen", t("board.key-seen"))] * quiz.marked,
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
