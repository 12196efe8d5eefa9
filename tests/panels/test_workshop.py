"""A GM's own effects and gear: making them, changing them in use, and passing them on."""

import json
import random
from dataclasses import replace

import pytest

from hqwidgets.locales import LANGUAGES
from hqwidgets.panels.house_rules.editor import HouseRulesEditor
from hqwidgets.panels.house_rules.workshop_form import DEEDS
from hqwidgets.panels.hq2.dice_roller import DiceRoller
from hqwidgets.panels.hq2.encounter.encounter import Encounter
from hqwidgets.panels.hq2.wound_timer import WoundTimer
from hqwidgets.panels.postquimeria.encounter import PostQuimeriaEncounter
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.runtime import links
from hqwidgets.storage import envelope, saves
from hqwidgets.storage.archive import Archive, Parked
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import Note, Table
from hqwidgets.ui.drawings import LineChart
from tests.fights import ACCENTS, MARKUP, hq2_sample
from tests.reader import Reader

VENOM = hq2.Effect("Venom", drain=2, turns=4)
FANG = hq2.Weapon(3, name="Fang", inflicts=VENOM)
CURSE = hq2.Effect("Curse", attack=-3, secret=True)
RULES = hq2.Rules(effects=[VENOM], weapons=[FANG], critical_rows=[hq2.Row(5, VENOM)])


def holding(rules):
    return {"rules": envelope.dumped(HouseRules.of(rules))}


def editor(shelf=None, topic="all", lang="en"):
    return Reader(HouseRulesEditor(topic=topic), lang, shelf)


def said(reader):
    return "\n".join(f"{each.lead} {each.text}".strip() for each in reader.all(Note))


def gauges(reader):
    return [list(row.cells[1:]) for row in reader.one(Table).rows]


def readings(reader):
    return json.dumps(reader.view["blocks"]) if reader.all(LineChart) else ""


def link_of(reader):
    return reader.press("Copy link").answer["link"]


def file_of(reader):
    return reader.press("Download these rules").answer["download"]["text"]


def test_an_effect_is_made_read_back_and_tried_on_a_sample():
    reader = editor(topic="workshop").press("New effect").write("Name", "Rot")
    reader.choose("What it does", "Drains body points each turn")
    reader.type("Drains body points each turn", 5).type("Turns", 2)
    reader.choose("What else it does", "Takes defence dice").type("Takes defence dice", 24)
    assert (
        "Rot. For 2 turns, the bearer loses 5 body points at the end of each turn "
        "and defends with 24 dice fewer."
    ) in said(reader)
    # With no defence, half of 30 dice hit.
    [(dealt, still_dealt), (_, taken)] = gauges(reader)
    assert (still_dealt, taken) == (dealt, "15.0")
    for turn, body in enumerate([40, 35, 30, 30]):
        assert f"After turn {turn}: {body} with it, 40 without." in readings(reader)
    kept = editor(reader.press("Save").saved).panel.rules.hq2.effects
    assert kept == (hq2.Effect("Rot", drain=5, defence=-24, turns=2),)


def test_a_postquimeria_starter_heals_the_sample_no_further_than_whole():
    reader = editor(topic="workshop").choose("What to make", "PostQuimeria effects")
    reader.press("Regeneration")
    for turn, wounds in enumerate([2, 1, 0, 0]):
        assert f"After turn {turn}: {wounds} with it" in readings(reader)
    assert gauges(reader.choose("What else it does", "Costs the action"))[0][1] == "0%"


def test_a_weapon_pierces_and_inflicts():
    reader = editor(topic="workshop").choose("What to make", "HQ2 weapons").press("New weapon")
    reader.write("Name", "Awl").choose("What it does", "Pierces defence dice")
    reader.type("Pierces defence dice", 24).choose("What else it does", "Inflicts an effect")
    reader.choose("Inflicts an effect", "Poison (our starter)")
    assert gauges(reader)[0][1] == "15.0"
    poison = hq2.Effect("Poison", drain=2, turns=3)
    weapons = reader.press("Save").panel.rules.hq2.weapons
    assert weapons == (hq2.Weapon(name="Awl", piercing=24, inflicts=poison),)
    reader.choose("What to make", "HQ2 effects").press("Poison").type("Turns", 5).press("Save")
    assert reader.panel.rules.hq2.weapons[0].inflicts == replace(poison, turns=5)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("kind", DEEDS)
def test_every_deed_at_its_largest_is_drawn_kept_and_opened_again(kind, lang):
    for what, takes in DEEDS[kind].items():
        reader = editor(topic="workshop", lang=lang).send(set="workshop.kind", value=kind)
        reader.send(call="workshop.begin", args={}, seed=1).send(
            set="workshop.form.name", value="X"
        )
        reader.send(set="workshop.form.more", value=what)
        if isinstance(takes, range):
            reader.send(type="workshop.form.deeds.0.amount", text=str(takes[-1]))
        made = reader.panel.workshop.form.made()
        reader.send(call="workshop.keep", args={}, seed=1)
        reader.send(call="workshop.edit", args={"called": "X"}, seed=1)
        assert reader.panel.workshop.form.made() == made


def test_bad_input_is_told_at_its_field_and_a_half_filled_form_outlasts_a_reload():
    reader = editor(holding(RULES)).press("Burning").type("Turns", 1001)
    assert reader.control("Turns").error == "Enter a whole number from 1 to 1,000."
    reader.type("Turns", 7)
    for name, error in (" ", "Give it a name."), ("VENOM", "There is already one named VENOM."):
        assert reader.write("Name", name).press("Save").control("Name").error == error
    again = editor(reader.saved).write("Name", "Fire").press("Save")
    assert again.panel.rules.hq2.effects == (
        VENOM,
        hq2.Effect("Fire", drain=4, defence=-2, turns=7),
    )
    assert editor(again.saved).panel.workshop.form is None


def test_a_101st_effect_waits_and_the_100_can_still_be_changed():
    shelf = holding(hq2.Rules(effects=[hq2.Effect(f"E{n}") for n in range(100)]))
    reader = editor(shelf).press("Poison").press("Save")
    assert "room for 100" in reader.control("Name").error
    reader.press("Cancel").press("Edit: E7").write("Name", "Seven").press("Save")
    assert reader.panel.rules.hq2.effects[7].name == "Seven"
    receiver = editor(shelf).send(link=link_of(editor(holding(RULES)))).press("Make it mine")
    assert "more than 100" in receiver.session.notice
    assert len(editor(shelf).panel.rules.hq2.effects) == 100


@pytest.fixture
def in_use():
    """A hero has 2 turns of Venom left, in the open fight and a parked one with its own rules."""
    elf = hq2.Character("Elf", 9, 9, 30, in_roster=True, effects=[replace(VENOM, turns=2)])
    spider = hq2.Character("Spider", 5, 5, 9, "monsters", weapons=[FANG])
    position, shelf = hq2.Fight([elf, spider]).position, Shelf(holding(RULES))
    shelf.store("roster/hq2", (elf,))
    shelf.store("bestiary/hq2", (spider,))
    shelf.store("fight/hq2", saves.Head(position, "a", name="Cave"))
    own = hq2.Rules(fumble_rows=[hq2.Row(3, VENOM)])
    quiet = hq2.Fight([hq2.Character("Orc", 1, 1, 1)]).position
    crypt, inn = saves.Head(position, "b", name="Crypt"), saves.Head(quiet, "c", name="Inn")
    Archive(shelf, saves.HQ2).add(Parked(crypt, own), Parked(inn))
    return {**shelf.known, **shelf.out.writes}


def table(shelf):
    return Reader(Encounter(), shelf=shelf)


def test_a_change_reaches_every_copy_and_is_one_entry_that_can_be_undone(in_use):
    table(in_use).press("Next turn")
    reader = editor(in_use).press("Edit: Venom").write("Name", "Bane")
    rules = reader.type("Drains body points each turn", 3).press("Save").panel.rules.hq2
    bane = hq2.Effect("Bane", drain=3, turns=4)
    assert rules.effects[0] == rules.weapons[0].inflicts == rules.critical_rows[0].inflicts == bane
    fight = table(in_use)
    [elf, spider], roster = fight.panel.fight.fighters, fight.panel.roster
    assert elf.effects == roster.fighters[0].effects == (replace(bane, turns=1),)
    assert spider.inflicts == roster.templates[0].inflicts == [bane]
    log = fight.panel.markdown(Shelf(in_use), fight.session.t)
    assert "Venom (house effect) drains 2" in log
    assert log.count("Venom is now called Bane and is changed") == 1
    assert "Venom is now" not in table(dict(in_use)).send(players=True).text
    crypt, inn = Archive(Shelf(in_use), saves.HQ2).all_parked().values()
    assert (crypt.head.done, inn.head.done, crypt.rules.fumble_rows[0].inflicts) == (1, 0, bane)
    assert fight.press("Undo").panel.fight.fighters[0].effects[0].name == "Venom"
    assert fight.panel.roster == roster
    assert fight.press("Undo").panel.fight.fighters[0].body == 30
    assert fight.press("Redo").press("Redo").panel.fight.fighters == (elf, spider)


def test_deleting_says_where_it_is_used_and_then_takes_it_from_there(in_use):
    reader = editor(in_use).press("Edit: Venom")
    before = reader.saved
    assert (
        "Venom is in use: the criticals, the weapon Fang, the party (Elf), the bestiary (Spider) "
        "and the list of fights (Cave, Crypt)."
    ) in said(reader.press("Delete"))
    assert reader.saved == before
    reader.press("Yes, go ahead")
    assert [k for k, text in reader.saved.items() if "Venom" in text and "log/" not in k] == []


def test_a_half_filled_sheet_follows_a_rename(in_use):
    opening = {"who": "Spider", "home": "bestiary"}
    table(in_use).send(call="sheet.open", args=opening, seed=1)
    assert "Fang" in in_use["draft/hq2"]
    reader = editor(in_use).choose("What to make", "HQ2 weapons").press("Edit: Fang")
    reader.write("Name", "Tusk").press("Save")
    assert ("Fang" in in_use["draft/hq2"], "Tusk" in in_use["draft/hq2"]) == (False, True)


def test_a_change_that_some_sheet_cannot_take_changes_nothing(in_use):
    reader = editor(in_use).choose("What to make", "HQ2 weapons").press("Edit: Fang")
    before = reader.type("Adds attack dice", 2000).saved
    assert "past the limits of a sheet" in said(reader.press("Save"))
    assert reader.saved == before


def test_a_postquimeria_effect_is_followed_into_tables_and_their_copies():
    daze = pq.Effect("Daze", stuns=True, turns=1)
    bite = pq.Table([pq.Row(1, 20, inflicts=daze)], "Bite")
    shelf = holding(pq.Rules(effects=[daze], own_tables=[bite]))
    scene = pq.Fight([pq.Fighter(5, 5, name="Dog", table=bite, effects=[daze])]).position
    shelf["fight/postquimeria"] = envelope.dumped(saves.Head(scene, "a"))
    reader = editor(shelf).choose("What to make", "PostQuimeria effects").press("Edit: Daze")
    reader.write("Name", "Fog").press("Save")
    [dog] = Reader(PostQuimeriaEncounter(), shelf=shelf).panel.fight.fighters
    rows = dog.table.rows + reader.panel.tables[0].rows
    assert [each.name for each in (*dog.effects, *(r.inflicts for r in rows))] == ["Fog"] * 3


def test_the_page_has_only_what_differs_and_no_secret_unless_asked():
    rows = [r for r in hq2.Rules().critical_rows if r.run != 10] + [hq2.Row(9, VENOM)]
    rules = hq2.Rules(criticals=True, critical_rows=rows, effects=[CURSE], weapons=[FANG])
    reader = editor(holding(rules), "summary")
    assert said(reader).splitlines() == [
        "Play with criticals and fumbles: On. (Without house rules: Off.)",
        "9 in a row: Inflicts Venom. (Without house rules: No row of its own.)",
        "10 in a row: No row of its own. (Without house rules: Death.)",
        "Venom. For 4 turns, the bearer loses 2 body points at the end of each turn.",
        "Fang. Adds 3 attack dice. A blow that deals damage inflicts Venom.",
        "Secret effects and tables are left out.",
    ]
    assert "Curse" not in file_of(reader)
    assert "Curse" in file_of(reader.toggle("Put the secrets on the page and in the file"))
    assert "Curse" not in repr(links.unpacked(link_of(reader)))
    assert reader.session.notice == "The link leaves out the secret effects."


@pytest.mark.parametrize("way", ["link", "file"])
def test_rules_are_looked_over_first_and_a_shared_name_loses_nothing(way):
    sender, ours = editor(holding(RULES), "summary"), hq2.Effect("venom", stuns=True)
    shelf = holding(hq2.Rules(halves="down", effects=[ours]))
    for _ in range(2):
        reader = editor(shelf, "summary")
        before = reader.saved
        if way == "link":
            reader.send(link=link_of(sender))
        else:
            reader.upload("Open a file of rules", file_of(sender))
        assert "theirs will be called Venom 2" in said(reader)
        assert "Fang. Adds 3 attack dice." in said(reader)
        assert reader.saved == before
        rules, theirs = reader.press("Make it mine").panel.rules.hq2, replace(VENOM, name="Venom 2")
        assert (rules.effects, rules.halves) == ((ours, theirs), "up")
        assert [each.inflicts for each in rules.weapons + rules.critical_rows] == [theirs] * 2


def test_a_backups_sheets_and_fights_follow_an_effect_that_has_to_be_renamed(in_use):
    file = editor(in_use).press("Download the file").answer["download"]["text"]
    ours = hq2.Effect("Venom", stuns=True)
    shelf = holding(hq2.Rules(effects=[ours]))
    for _ in range(2):
        editor(shelf).upload("Open a saved file", file).press("Load it")
    fight = table(shelf)
    assert fight.panel.rules.effects == (ours, replace(VENOM, name="Venom 2"))
    elves = fight.panel.fight.fighters[0], fight.panel.roster.fighters[0]
    assert [each.effects[0].name for each in elves] == ["Venom 2"] * 2
    assert len(Archive(Shelf(shelf), saves.HQ2).index.rows) == 3
    assert fight.press("Undo").panel.fight.fighters[0].effects[0].name == "Venom"


def test_the_library_alone_is_no_house_rule_and_stays_out_of_other_links():
    shelf = holding(hq2.Rules(effects=[VENOM, CURSE], weapons=[FANG]))
    roller = Reader(DiceRoller(), shelf=shelf)
    assert (roller.view["sign"], links.unpacked(link_of(roller)).rules) == ("", hq2.Rules())
    assert roller.session.notice == ""
    link = hq2_sample(dict(shelf)).menu("Copy link").answer["link"]
    adopted = hq2_sample(shelf).send(link=link).press("Make it mine")
    assert (adopted.panel.pinned, adopted.view["sign"]) == (False, "")
    reader = editor(shelf).toggle("Play with criticals and fumbles")
    restored = reader.press("Remove the house rules").press("Yes, go ahead").panel.rules.hq2
    assert restored == hq2.Rules(effects=[VENOM, CURSE], weapons=[FANG])


def test_a_fights_link_has_its_copies_but_no_secret_one():
    position = hq2.Fight([hq2.Character("Elf", 9, 9, 9, effects=[VENOM, CURSE])]).position
    reader = Reader(Encounter(position=position)).menu("Copy link")
    assert links.unpacked(reader.answer["link"]).position.characters[0].effects == (VENOM,)
    assert "the secret effects" in reader.session.notice


@pytest.mark.parametrize("turns", [0, 2])
def test_an_examples_link_tells_nothing_of_a_secret_effect_in_its_history(turns):
    timer = Reader(WoundTimer(effects=(VENOM, replace(CURSE, drain=1))))
    for _ in range(turns):
        timer.send(call="next_turn", args={}, seed=1)
    assert "Curse" in timer.text
    opened = Reader(WoundTimer()).send(link=link_of(timer))
    assert ("Venom" in opened.text, "Curse" in repr(opened.panel)) == (True, False)


def any_rules(draw):
    def named(make):
        names = draw.sample([MARKUP, ACCENTS, "{name}", "A", "A 2", "x" * 40], draw.randrange(5))
        return [make(name) for name in names]

    def numbers(*names):
        return {name: draw.randint(-2, 2) for name in names} | {
            "turns": draw.choice([None, 1, 9]),
            "secret": draw.choice([None, False]),
            "stuns": draw.random() < 0.5,
        }

    effects = named(lambda name: hq2.Effect(name, **numbers("drain", "attack", "attacks")))
    first = hq2.Rules(
        effects=effects,
        weapons=named(lambda name: hq2.Weapon(name=name, inflicts=draw.choice([None, *effects]))),
        armour=named(lambda name: hq2.Armour(draw.randrange(3), name=name)),
    )
    second = pq.Rules(effects=named(lambda name: pq.Effect(name, **numbers("wounds", "defence"))))
    return HouseRules(first, second)


def libraries(rules):
    return rules.hq2.effects, rules.hq2.weapons, rules.hq2.armour, rules.postquimeria.effects


def nameless(kept):
    inflicts = getattr(kept, "inflicts", None)
    return replace(kept, name="?", **{"inflicts": nameless(inflicts)} if inflicts else {})


@pytest.mark.parametrize("seed", range(25))
def test_any_library_survives_saving_links_and_adoption(seed):
    draw = random.Random(seed)
    theirs, ours = any_rules(draw), any_rules(draw)
    sender = editor(holding(theirs), "summary")
    assert "<img" not in sender.text
    link, file = link_of(sender), file_of(sender)
    backup = editor(holding(theirs)).press("Download the file").answer["download"]["text"]
    ways = [
        lambda shelf: editor(shelf).send(link=link).press("Make it mine"),
        lambda shelf: (
            editor(shelf, "summary").upload("Open a file of rules", file).press("Make it mine")
        ),
        lambda shelf: editor(shelf).upload("Open a saved file", backup).press("Load it"),
    ]
    for adopt in ways:
        assert editor(adopt({}).saved).panel.rules == theirs
        shelf = holding(ours)
        both = adopt(shelf).panel.rules
        for own, brought, joined in zip(*map(libraries, (ours, theirs, both)), strict=True):
            assert joined[: len(own)] == own
            assert {*map(nameless, brought)} <= {*map(nameless, joined)}
        assert all(each.inflicts in (None, *both.hq2.effects) for each in both.hq2.weapons)
        assert adopt(shelf).panel.rules == both
