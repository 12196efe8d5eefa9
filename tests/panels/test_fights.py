"""The HQ2 encounter, played at random and then as a game master would."""

import json
from random import Random

import pytest
from markdown_it import MarkdownIt

from hqwidgets.resolver import hq2
from hqwidgets.ui.blocks import Button, Choice, NumberField, Toggle
from hqwidgets.ui.drawings import Map
from tests.fights import ACCENTS, MARKUP, hq2_sample
from tests.reader import main

# These would end the run's history, or leave the GM's side of the screen.
LEFT_ALONE = ("$", "clear_log", "show", "new_fight", "undo", "redo", "lay_board", "top.open")
PLAYS = ("roll", "ending.next_turn", "ending.accept", "play_side", "sheet.save")
ELSEWHERE = ("fights", "file")


def roll(reader, seed=1):
    return reader.press(next(b.label for b in reader.all(Button) if b.action == "roll"), seed)


def random_action(reader, random):
    buttons = [
        each
        for each in reader.all(Button)
        if not (each.disabled or each.action.startswith(LEFT_ALONE))
        and each.args.get("drawer") not in ELSEWHERE
    ]
    buttons += [each for each in buttons if each.action in PLAYS] * 6
    controls = reader.all((Choice, NumberField, Toggle))
    block = random.choice(buttons * 2 + controls + reader.all(Map) * 20)
    match block:
        case Button():
            return {"call": block.action, "args": dict(block.args), "seed": random.getrandbits(53)}
        case Map():
            to = {"x": random.randrange(block.width), "y": random.randrange(block.height)}
            return {"call": "tap", "args": to, "seed": 0}
        case Choice():
            verb = "flip" if block.style == "many" else "set"
            return {verb: block.field, "value": random.choice(block.options).value}
        case Toggle():
            return {"set": block.field, "value": not block.value}
    return {"nudge": block.field, "by": 1}


def played(start, seed, actions=90):
    """The reader after each action."""
    random, reader = Random(seed), start()
    for _ in range(actions):
        yield reader.send(**random_action(reader, random))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_undo_and_redo_restore_and_every_save_comes_back_whole(seed):
    start = hq2_sample
    positions = {0: start().panel.position}
    for reader in played(start, seed):
        positions[reader.panel.log.done] = reader.panel.position
        assert main(reader)
        if reader.saved:
            reopened = start(reader.saved).panel
            assert (reopened.position, reopened.roster.fighters) == (
                reader.panel.position,
                reader.panel.roster.fighters,
            )
    assert len(positions) > 8

    reader.send(call="sheet.close", args={"overrule": True}, seed=1)
    file = reader.press("Undo").menu("Backup").press("Download the file").answer["download"]["text"]
    other = start().menu("Backup").upload("Open a saved file", file).press("Load it")
    assert other.menu("Backup").press("Download the file").answer["download"]["text"] == file
    other.press("Redo")
    for done in range(other.panel.log.done, 0, -1):
        assert other.panel.position == positions[done]
        other.press("Undo")
    assert other.panel.position == positions[0]
    while not other.button("Redo").disabled:
        assert other.press("Redo").panel.position == positions[other.panel.log.done]


def test_real_dice_and_an_attack_too_many():
    reader = hq2_sample().press("Aim at Orc")
    assert main(reader).startswith("Roll 2 × 35A against 24D · kills")
    reader.press("Enter real dice")
    for blow, (skulls, shields) in enumerate([(20, 4), (18, 3)]):
        reader.type("Skulls (35 attack dice)", skulls, blow)
        reader.type("Black shields (24 defence dice)", shields, blow)
    assert (
        "Barbarian deals 31 damage to Orc (16 + 15). Orc has 9 left."
        in reader.press("Use these dice").text
    )
    assert main(reader) == "Next turn"
    assert "already used" in roll(reader.press("Attack options")).text
    assert "Orc dies" in reader.press("Allow it anyway").text


def test_a_locked_fighter_who_walks_away_draws_an_attack_and_a_drag_is_one_step():
    reader = roll(hq2_sample())
    for _ in range(5):
        reader.press("Next turn")
    done = reader.panel.log.done
    for x in (2, 1, 0):
        drag = {"name": "Barbarian", "x": x, "y": 1, "gesture": "g"}
        reader.send(call="drag", args=drag, seed=0)
    assert (reader.panel.log.done, reader.panel.position.board.figure("Barbarian").spent) == (
        done + 1,
        3,
    )
    assert "Barbarian retreats, and Orc gets one attack" in reader.text
    assert main(reader).startswith("Roll 34A against 24D")
    assert roll(reader).panel.position.partings == ()


def test_the_roster_keeps_a_fighter_between_fights_wounds_and_all():
    reader = (
        hq2_sample()
        .press("More about Monk")
        .press("Edit Monk")
        .write("Name", ACCENTS)
        .toggle("Keep in the party")
    )
    reader.press("Add a serious wound").press("Save").press("Next turn").press("Next turn")
    reader = hq2_sample(reader.menu("Fights").press("With nobody").saved)
    reader.menu("Add fighters").press(f"Join the fight: {ACCENTS}")
    [monk] = reader.panel.fight.fighters
    assert (monk.body, monk.wounds) == (55, (hq2.Wound("serious"),))


def test_names_stay_text_in_the_markdown():
    name = f"*{MARKUP}*[a](b)"
    reader = (
        hq2_sample().press("More about Orc").press("Edit Orc").write("Name", name).press("Save")
    )
    roll(reader).menu("The log")
    html = MarkdownIt().render(reader.press("Log as Markdown").answer["download"]["text"])
    assert "Barbarian attacks *&lt;img src=x onerror=alert(1)&gt;*[a](b)." in html
    assert "<img" not in html


@pytest.mark.slow
def test_what_is_sent_and_written_for_an_action_does_not_grow_with_the_log():
    reader, sizes = hq2_sample(), []
    for _ in range(30):
        for _ in range(4):
            reader.press("Next turn")
        sizes.append(len(json.dumps([reader.answer["state"], reader.answer["writes"]])))
    assert sizes[-1] < 1.05 * sizes[3]


def test_the_boards_editor_adds_a_fighter():
    reader = (
        hq2_sample().menu("The board").press("Edit the board").choose("Add or remove", "Monster")
    )
    reader.send(
        call="top.editor.paint",
        args={"points": [[8.5, 0.5]], "gesture": "g", "kind": "Imp"},
        seed=0,
    )
    assert hq2_sample(reader.saved).panel.fight.fighters[-1].name == "Imp 1"
    assert (
        reader.press("Finish editing").press("Undo").panel.position == hq2_sample().panel.position
    )


def test_the_roster_follows_a_rename_both_ways_and_is_never_overwritten():
    reader = (
        hq2_sample()
        .press("Add fighters")
        .press("Add a hero")
        .write("Name", "Elf")
        .press("Next turn")
        .press("Save")
    )
    reader.press("More about Elf").press("Edit Elf").write("Name", "Elfa").press("Save")
    assert [each.name for each in reader.panel.roster.fighters] == ["Elfa"]
    assert [each.name for each in reader.press("Undo").panel.roster.fighters] == ["Elf"]
    reader.menu("Fights").press("With nobody").menu("Add fighters")
    reader.press("Add a hero").write("Name", "Elf").press("Save")
    assert "already keep somebody named Elf" in reader.control("Name").error


def test_undoing_and_redoing_a_turn_selects_whoever_is_up():
    reader = hq2_sample().press("Next turn")
    assert reader.press("Undo").panel.order.attacker == "Barbarian"
    assert reader.press("Redo").panel.order.attacker == "Monk"
