"""The drawers "add", "party" and "bestiary". `ui` is always the encounter's."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from hqwidgets.files.sources import LARGEST_TABLE
from hqwidgets.panels.fight import chips, joining, narration
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.ui.blocks import Answer, Block, Button, Fold, Group, Key, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.table import Seat

AT_A_TAP = (2, 3, 4)
MOST_ROWS = 40
_FILES = ".csv,.tsv,.txt,.md,.xlsx"


def adding(ui: Ui) -> list[Block | None]:
    """Who is in, the party, and a row for each creature."""
    t, owner = ui.t, ui.panel
    cast, members = owner.fight.fighters, owner.roster.party
    heroes = sum(each.side == PLAYERS for each in cast)
    tally = Answer("", detail=t("roster.tally", heroes=heroes, enemies=len(cast) - heroes))
    latest = owner.log.latest.steps if owner.log.latest else ()
    undo = ui.button("undo", t("roster.undo-join"), disabled=all(s.kind != "joins" for s in latest))
    found, count = owner.roster.found(owner, t)
    present = Counter(joining.stem_of(each.name) for each in cast)
    rows = [_creature(ui, home, each, present[each.name]) for home, each in found[:MOST_ROWS]]
    typed = None
    if found and owner.roster.query.strip():
        label = t("roster.summon", who=found[0][1].name, n=count)
        add = ui.button("roster.summon_typed", label, primary=True, disabled=not count, lang=t.lang)
        typed = ui.buttons(add)
    one_by_one = Group("stack", [_member(ui, each, _in_or_out(ui, each)) for each in members])
    return [
        Group("row", [tally, replace(undo, icon="undo")]),
        ui.buttons(_whole_party(ui)) if members else None,
        Fold(t("roster.one-by-one"), [one_by_one]) if members else None,
        # A form takes the focus, and a phone's keyboard would cover the rows of one who only taps.
        Group(
            "form" if owner.roster.query else "stack",
            [ui.text("roster.query", t(f"roster.ask-{owner.game.name}")), typed],
        ),
        *_listed(ui, rows, len(found)),
        ui.buttons(_new(ui, "fight", PLAYERS), _new(ui, "fight", "monsters")),
        Note(t("roster.who-is-in", names=t.listed([f.name for f in cast]))) if cast else None,
    ]


def party(ui: Ui) -> list[Block | None]:
    """The heroes as they stand, and rest for them all."""
    t, roster = ui.t, ui.panel.roster
    rows = [_member(ui, each, _edit(ui, "party", each)) for each in roster.party]
    return [
        Group("stack", rows) if rows else Note(t("roster.about")),
        ui.buttons(_new(ui, "party", PLAYERS), _whole_party(ui) if rows else None),
        _resting(ui) if roster.setting_out() else None,
        _spreadsheet(ui, "party"),
    ]


def bestiary(ui: Ui) -> list[Block | None]:
    """The templates, each a tap from its sheet."""
    found, _ = ui.panel.roster.found(ui.panel, ui.t)
    rows = [_row(ui, each, "", [_edit(ui, home, each)]) for home, each in found[:MOST_ROWS]]
    return [
        Note(ui.t("roster.about-bestiary"), tone="hint"),
        ui.buttons(_new(ui, "bestiary", "monsters")),
        _spreadsheet(ui, "bestiary"),
        ui.text("roster.query", ui.t("roster.find")),
        *_listed(ui, rows, len(found)),
    ]


def _listed(ui: Ui, rows: Sequence[Block], found: int) -> list[Block | None]:
    if not rows:
        return [Note(ui.t("roster.none-fit"))]
    more = Note(ui.t("roster.more", n=found - len(rows)), tone="hint")
    return [Group("stack", rows), more if found > len(rows) else None]


def _row(ui: Ui, fighter: Any, value: str, blocks: Sequence[Any], *states: Key) -> Seat:
    marks = "listed" + " enemy" * (fighter.side != PLAYERS) + " dead" * fighter.dead
    noted = [Key("note", fighter.note)] if fighter.note else []
    shown = [*states, *chips.in_full(ui.t, fighter), *noted]
    line = ui.panel.sheet.summary(ui.t, fighter, ui.panel.rules)
    tap, *others = blocks
    spoken = filter(None, (tap.label, value, line, *(each.text for each in shown)))
    blocks = [replace(tap, name=", ".join(spoken)), *others]
    return Seat(fighter.name, value, marks, line=line, chips=shown, blocks=blocks)


def _creature(ui: Ui, home: str, creature: Any, present: int) -> Seat:
    several = (replace(_summon(ui, home, creature, n), label=f"×{n}") for n in AT_A_TAP)
    blocks = [replace(_summon(ui, home, creature, 1), repeats=True), ui.buttons(*several)]
    return _row(ui, creature, ui.t("roster.so-many", n=present) if present else "", blocks)


def _summon(ui: Ui, home: str, creature: Any, count: int) -> Button:
    label = ui.t("roster.summon", who=creature.name, n=count)
    args = {"who": creature.name, "home": home, "count": count, "lang": ui.t.lang}
    return ui.button("roster.summon", label, name=label, disabled=not count, **args)


def _member(ui: Ui, member: Any, tap: Button) -> Seat:
    states = [Key("bad", each) for each in ui.panel.sheet.ailments(ui.t, member)]
    for copy in joining.copies([member], ui.panel.fight.fighters):
        is_older = copy.between_fights() != member
        states.append(
            Key("note", ui.t("roster.older")) if is_older else Key("good", ui.t("roster.present"))
        )
    return _row(ui, member, ui.panel.sheet.health(ui.t, member), [tap], *states)


def _in_or_out(ui: Ui, member: Any) -> Button:
    who = member.name
    if joining.copies([member], ui.panel.fight.fighters):
        return ui.button("sheet.dismiss", ui.t("roster.dismiss-who", who=who), who=who)
    return ui.button("roster.enlist", ui.t("roster.enlist-who", who=who), who=who)


def _whole_party(ui: Ui) -> Button:
    coming = joining.absent(ui.panel.roster.party, ui.panel.fight.fighters)
    label = ui.t("roster.enlist-all" if coming else "roster.all-in")
    return ui.button("roster.enlist", label, primary=bool(coming), disabled=not coming)


def _edit(ui: Ui, home: str, fighter: Any) -> Button:
    label = ui.t("sheet.edit-who", who=fighter.name)
    return ui.button("sheet.open", label, who=fighter.name, home=home, lang=ui.t.lang)


def _new(ui: Ui, home: str, side: str) -> Button:
    kind = "hero" if side == PLAYERS else "enemy" if home == "fight" else "creature"
    stem = ui.t(f"sheet.{kind}")
    return ui.button("sheet.new", ui.t(f"sheet.add-{kind}"), side=side, stem=stem, home=home)


def _resting(ui: Ui) -> Block:
    t, owner = ui.t, ui.panel
    cares = {c: ui.button("roster.rest", t(f"care.{c}"), care=c) for c in owner.sheet.cares}
    by_points = cares.pop("points", None)
    effects = [each for hero in owner.roster.setting_out() for each in hero.effects]
    if owner.game.name != "hq2" and not any(each.turns for each in effects):
        del cares["night"]  # it would do nothing
    told = [narration.note(t, each) for each in owner.roster.rested]
    undo = ui.button("roster.undo_rest", t("roster.undo-rest"))
    blocks = [
        _by_night(ui, effects) if effects else None,
        Group("menu", list(cares.values())),
        by_points and Group("fields", [ui.number("roster.points", t("roster.points")), by_points]),
        Group("row", [Answer("", detail=told[0].text), undo]) if told else None,
        Fold(t("common.steps"), told[1:]) if told[1:] else None,
        Note(t(f"roster.resting-{owner.game.name}"), tone="hint"),
    ]
    return Group("stack", blocks, t("roster.resting"))


def _by_night(ui: Ui, effects: Sequence[Any]) -> Block:
    """What a night does to the party's."""
    said = (
        ui.t(f"borne.night-{fate}", names=ui.t.listed(names), n=len(names))
        for fate, counts in (("ends", True), ("leaves", False))
        if (names := list(dict.fromkeys(e.name for e in effects if bool(e.turns) == counts)))
    )
    return ui.note(" ".join(said), rule=effects[0].rule)


def _spreadsheet(ui: Ui, home: str) -> Block:
    t, roster = ui.t, ui.panel.roster
    if roster.offered_to == home:
        return _offer(ui)
    picker = ui.file(
        "roster.read", t("roster.open"), _FILES, LARGEST_TABLE, paste=t("roster.paste")
    )
    download = ui.button("roster.download", t("roster.download"), home=home, lang=t.lang)
    blocks = [
        Note(t(f"roster.columns-{ui.panel.game.name}"), tone="hint"),
        replace(picker, args={**picker.args, "home": home}),
        ui.buttons(download),
    ]
    return Fold(t("roster.spreadsheet"), blocks)


def _offer(ui: Ui) -> Block:
    t, roster = ui.t, ui.panel.roster
    notes = []
    for home in ("party", "bestiary"):
        names = [each.name for each in roster.offered_for(home)]
        replaced = [each.name for each in roster.at(home) if each.name in names]
        notes += [Note(t(f"roster.for-{home}", names=t.listed(names)))] if names else []
        notes += (
            [Note(t("roster.replaces", names=t.listed(replaced)), tone="notice")]
            if replaced
            else []
        )
    label = t("roster.take", n=len(roster.offered))
    buttons = ui.buttons(
        ui.button("roster.take", label, primary=True, wanted=True) if roster.offered else None,
        ui.button("roster.take", t("common.cancel"), wanted=False),
    )
    remarks = (Note(each, tone="notice") for each in roster.remarks)
    return Group("opened", [*notes, *remarks, buttons], t("roster.read", n=len(roster.offered)))
