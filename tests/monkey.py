"""Works a widget's controls as the front end does: it sees the view's JSON, and nothing else."""

from base64 import b64encode
from pathlib import Path

from hqwidgets.storage import saves
from tests import maps

NUMBERS = ["0", "1", "2", "3", "5", "8", "13", "20", "40", "", "-1", "x", "9" * 30]
TEXTS = ["Ana", "Orc 2", "", "  ", "Ñu <b>", "=1+1", "x" * 500]
FILES = [
    maps.QUEST,
    b"Result,Wounds,Text\n1-10,0,A graze\n11+,2,A deep cut\n",
    b"Name,Attack,Defence,Body\nAna,7,5,30\nOrc,6,4,20\nImp,x,1,1\n",
    saves.written(saves.Save(hq2=saves.SavedGame())).encode(),
    (Path(__file__).parent / "fixtures/format-2/night.json").read_bytes(),
    b"Not a file of any kind",
]
ARROWS = ["north", "east", "south", "west"]


def blocks_in(blocks, *, in_sight=False):
    """Every block, or only those that are not inside a closed fold."""
    for block in blocks:
        yield block
        if not in_sight or block.get("open", True):
            yield from blocks_in(block.get("blocks", []), in_sight=in_sight)


def controls(view, random):
    """A message for each thing that a reader could do just now, under a name for that thing."""
    turn = "$figure" if view["isOpen"] else "$tool"
    found = {turn: {"call": turn, "args": {}}} if view["hasTool"] else {}
    for block in blocks_in(view["blocks"] + view["footer"]):
        for name, message in _uses(block, random):
            found[name] = {**message, "seed": random.getrandbits(53)}
    return found


def on_top(view, random):
    """The same, less whatever lies under an open drawer."""
    over = [each for each in view["blocks"] if each["kind"] == "Over"]
    return controls({**view, "blocks": over or view["blocks"]}, random)


def _uses(block, random):
    field, action = block.get("field"), block.get("action")
    match block["kind"]:
        case "Button" if not block["disabled"] and action != "$reset":  # that is the host's own
            yield f"{action} {block['args']}", {"call": action, "args": block["args"]}
        case "Choice" if block["options"]:
            verb = "flip" if block["style"] == "many" else "set"
            yield field, {verb: field, "value": random.choice(block["options"]).get("value")}
        case "Toggle":
            yield field, {"set": field, "value": not block["value"]}
        case "NumberField":
            typed = random.choice("123" if "error" in block else NUMBERS)
            yield field, {"type": field, "text": typed}
            yield f"{field} step", {"nudge": field, "by": random.choice([-1, 1])}
        case "Slider":
            value = random.randint(block["low"], block["high"])
            args = {field.rpartition(".")[2]: value}
            yield (
                field,
                {"call": action, "args": args} if action else {"set": field, "value": value},
            )
        case "TextField":
            yield field, {"set": field, "value": random.choice(TEXTS)}
        case "HeatMap":
            yield action, {"call": action, "args": random.choice(block["cells"])["args"]}
        case "FilePicker":
            data = random.choice(FILES)
            upload = {"name": "", "size": len(data), "data": b64encode(data).decode()}
            yield action, {"call": action, "args": {**block["args"], "upload": upload}}
        case "Map" if not block["fixed"]:
            for gesture, args in _gestures(block, random):
                yield block["prefix"] + gesture, {"call": block["prefix"] + gesture, "args": args}
            for x, y in block["noted"][:1]:
                yield block["on_note"], {"call": block["on_note"], "args": {"x": x, "y": y}}


def _gestures(board, random):
    x, y = random.random() * board["width"], random.random() * board["height"]
    gesture, kind = str(random.random()), board["new_figure"]
    aims = board["painting"] or board["picking"]
    arrow = random.choice(ARROWS + [None] * aims)
    yield "key", {"arrow": arrow, "shift": random.random() < 0.3, "kind": kind}
    if board["painting"]:
        yield "paint", {"points": [[x, y]], "gesture": gesture, "kind": kind}
    else:
        yield "tap", {"x": x, "y": y}
    if board["tokens"] and not aims:
        name = random.choice(board["tokens"])["name"]
        yield "drag", {"name": name, "x": int(x), "y": int(y), "gesture": gesture}
