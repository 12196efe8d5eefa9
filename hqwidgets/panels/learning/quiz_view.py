"""How a question is drawn, and how its marking is."""

from hqwidgets.panels.hq2.board.picture import area, grid_lines, lines
from hqwidgets.panels.learning.quiz import AnyQuestion, Quiz
from hqwidgets.resolver.hq2.die import Face
from hqwidgets.resolver.hq2.grid.squares import sides
from hqwidgets.resolver.practice import hq2
from hqwidgets.resolver.practice import postquimeria as pq
from hqwidgets.ui.blocks import Answer, Block, Button, Group, Key, Legend, Note
from hqwidgets.ui.builder import Ui, in_columns, in_words
from hqwidgets.ui.drawings import D20Tray, DiceTray, Layer, Map, Token

# These come once the row has been found.
UNTOLD = frozenset({"story", "kill", "reads"})


def blocks(ui: Ui, quiz: Quiz, onward: Button) -> list[Block | None]:
    """The question; and beside or under it, the form, or else the marking with `onward`."""
    question = quiz.question
    if question is None:
        return [ui.buttons(onward)]
    shown = room(ui, quiz, question) if isinstance(question, hq2.UnseenSquares) else dice(ui, quiz)
    reply = [Answer(""), form(ui, quiz, "quiz.check")]
    if quiz.marked:
        reply = [verdict(ui, quiz), *working(ui, question), ui.buttons(onward)]
    is_spent = quiz.marked and isinstance(question, hq2.UnseenSquares)  # it says to tap
    return in_columns([None if is_spent else Note(_prompt(ui, question)), *shown], reply)


def working(ui: Ui, question: AnyQuestion) -> list[Note]:
    """The steps to the answer. A rule is linked once, from the last of them that uses it."""
    steps = [each for each in question.solution().steps if each.kind not in UNTOLD]
    last = {each.rule: each for each in steps}
    return [
        ui.note(in_words(ui.t, each), rule=each.rule if last[each.rule] is each else None)
        for each in steps
    ]


def form(ui: Ui, quiz: Quiz, label: str) -> Block:
    """The field for a number, if that is the reply, and the button that marks it."""
    check = ui.button("check", ui.t(label), primary=True)
    if isinstance(quiz.question, hq2.UnseenSquares):
        return ui.buttons(check)
    return Group("fields", [ui.number("number", ui.t("quiz.reply")), check])


def verdict(ui: Ui, quiz: Quiz, more: str = "") -> Answer:
    """The answer, and the usual mistake behind a wrong reply. A link holds no reply to mark."""
    t, reply = ui.t, quiz.reply
    if quiz.question is None:
        return Answer("")
    solution = quiz.question.solution()
    answer = solution.answer
    said = t.number(answer) if isinstance(answer, int) else t("quiz.squares", n=len(answer))
    if reply is None:
        return Answer(said, detail=more)
    if quiz.is_right:
        return Answer(said, t("quiz.right"), more, "good")
    mistake = solution.mistake_behind(reply)
    why = t(f"mistake.{mistake}") if mistake else ""
    lead = t("quiz.not-that", n=reply) if isinstance(reply, int) else t("quiz.wrong")
    return Answer(said, lead, f"{why} {more}".strip(), "bad")


def dice(ui: Ui, quiz: Quiz, *, hero_first: bool = False) -> list[Block]:
    """The dice that the question is about, if there are any."""
    match question := quiz.question:
        case hq2.CountDamage():
            pools = _tray(ui, "attack", question.attack), _tray(ui, "defence", question.defence)
            return [
                Group("fields", pools[::-1] if hero_first and question.shield == "white" else pools)
            ]
        case hq2.FindRun():
            return [_tray(ui, "attack", question.faces)]
        case pq.KeptDie() | pq.ReadRow():
            return [D20Tray(ui.t("quiz.d20s", dice=question.dice), question.dice, -1, "")]
    return []


def room(ui: Ui, quiz: Quiz, question: hq2.UnseenSquares) -> list[Block]:
    """The room, with the squares that the reader has picked."""
    t, board = ui.t, question.board
    seen = board.visible(question.hero, question.facing) if quiz.marked else set()
    paths = {
        "seen": area(seen),
        "blind": area(quiz.squares),
        "grid": grid_lines(board),
        "wall": lines(board.walls),
        "cursor": lines(sides(quiz.cursor)) if quiz.cursor else "",
    }
    hero = Token(t("board.new-heroes"), *question.hero, question.facing, "", "hero")
    spot = t("quiz.cursor", x=quiz.cursor[0] + 1, y=quiz.cursor[1] + 1) if quiz.cursor else ""
    (x, y), (end, _) = min(question.wall), max(question.wall)
    picture = Map(
        *hq2.ROOM,
        name=t(
            "quiz.room",
            x=question.hero[0] + 1,
            y=question.hero[1] + 1,
            facing=question.facing,
            wall=t("quiz.wall-west" if x == end else "quiz.wall-north", x=int(x) + 1, y=int(y) + 1),
        ),
        hint="",
        spoken=spot,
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
        Key("map-seen", t("board.key-seen")),
    ]
    return [picture, Legend(keys if quiz.marked else [])]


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
