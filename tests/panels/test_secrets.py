"""Two fights that differ only in their secrets give the players the same bytes.

A `plot` is a seed for everything that the players may know, and a `secret` a seed for the rest.
"""

import json
import re
from dataclasses import replace
from random import Random

import pytest

import hqwidgets
from hqwidgets.panels.fight import forecasts
from hqwidgets.panels.hq2.encounter.encounter import Encounter
from hqwidgets.panels.players.screens import Hq2Screen, PostQuimeriaScreen
from hqwidgets.panels.postquimeria.encounter import PostQuimeriaEncounter
from hqwidgets.resolver import hq2, secrecy
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.hq2 import moves
from hqwidgets.resolver.hq2.battle import for_players
from hqwidgets.resolver.hq2.die import Tally
from hqwidgets.resolver.postquimeria import moves as pq_moves
from hqwidgets.resolver.postquimeria.throws import Throw
from hqwidgets.storage.codec import encode
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.drawings import D20Tray, Map
from tests.fights import hq2_sample, pq_sample
from tests.panels.postquimeria.test_table import OPTIONS, RESOLVE, REVEAL
from tests.panels.test_players_screen import play
from tests.reader import Reader, on_the_wire
from tests.released import release_1

BACK = "Back to the game master's view"


def hush(secret, game=hq2, **more):
    """A secret effect that changes nothing that the players see."""
    n = secret.randint
    return game.Effect(f"Hush {n(0, 999)}", turns=n(1, 9), secret=True, **more)


def hq2_fight(secret):
    """The party faces east, with its back to a wall that has a dark room behind it."""
    n = secret.randint
    fang, blessed = hq2.Weapon(name="Fang", inflicts=hush(secret)), hq2.Effect("Blessed", turns=9)
    cast = [
        hq2.Character(name, 20, 20, 90, weapons=[fang], effects=[hush(secret), blessed])
        for name in ("Elf", "Monk")
    ]
    figures = [hq2.Figure("Elf", (5, 1), "east"), hq2.Figure("Monk", (5, 3), "east")]
    for name, square in (("Orc", (6, 1)), ("Troll", (8, 4))):
        skills = {"dodge": n(0, 3), "abilities": ("blind-fighting",) * n(0, 1), "rank": n(1, 2)}
        wounds = [hq2.Wound("light", bandaged=True, healing=n(0, 9))]
        rust = hq2.Effect("Rust", attack=n(0, 3), secret=False)
        claw = hq2.Weapon(n(0, 3), name=f"Hush {n(0, 99)}", inflicts=hush(secret))
        skills |= {
            "effects": [hq2.Effect(f"Hush {n(0, 99)}", drain=n(-2, 2)), rust],
            "weapons": [claw],
            "worn": [hq2.Armour(n(0, 3), name=f"Hush {n(0, 99)}")],
        }
        scores = n(20, 40), n(20, 40), n(200, 300), "monsters"
        cast.append(hq2.Character(name, *scores, movement=n(4, 9), wounds=wounds, **skills))
        figures.append(hq2.Figure(name, square, "west", "monsters", spent=n(0, 1)))
    for row in secret.sample(range(5), n(0, 2)):
        name = f"Lurker {row}{n(0, 99)}"
        cast.insert(n(0, len(cast)), hq2.Character(name, n(1, 50), n(1, 50), n(1, 50), "monsters"))
        known = frozenset(secret.sample(["Elf", "Monk"], n(0, 2)))
        figure = hq2.Figure(name, (n(0, 2), row), "east", "monsters", seen=known)
        figures.insert(n(0, len(figures)), figure)
    sides = [((3, y), (3, y + 1)) for y in range(5)]
    doors = [hq2.Door(sides.pop(n(0, len(sides) - 1)), secret=True) for _ in range(n(0, 2))]
    markers = [hq2.Marker((n(0, 9), n(0, 4)), "Trap") for _ in range(n(0, 2))]
    dark = [(x, y) for x in range(3) for y in range(5)]
    board = hq2.Board(10, 5, sides, doors=doors, figures=figures, markers=markers, dark=dark)
    rows = [replace(row, inflicts=hush(secret)) for row in hq2.Rules().critical_rows]
    library = {
        "effects": [hq2.Effect(f"Hush {n(0, 99)}", drain=n(1, 9))],
        "weapons": [claw],
        "armour": skills["worn"],
    }
    return hq2.Fight(cast, board, hq2.Rules(criticals=True, critical_rows=rows, **library))


def hq2_moves(now, plot, secret):
    """Moves, with `None` wherever both fights have come to the same point of the plot."""

    def behind_the_screen():
        for _ in range(secret.randint(0, 2)):
            orc, order = now().position.character("Orc"), [f.name for f in now().fighters]
            edited = replace(orc, attack=secret.randint(20, 40), in_roster=secret.random() < 0.5)
            yield moves.Join(edited, order.index("Orc"), "Orc")
            yield secret.choice([moves.Hurt("Troll", 1), moves.Perceive("Troll", "Monk")])
            yield moves.Afflict(("Elf", "Troll"), curse := hush(secret))
            yield from [moves.Lift("Elf", curse.name)] * secret.randint(0, 1)
        for name in sorted(now().unlocated):
            free = [at for at in sorted(now().board.dark) if now().board.is_free(at)]
            yield moves.Walk(name, secret.choice(free))
            if doors := now().board.doors:
                yield moves.SwingDoor(name, secret.randrange(len(doors)))
        if now().board.doors:
            yield moves.SwingDoor("Troll", 0)

    def next_turn():
        yield moves.EndTurn()
        while now().up in now().unlocated:
            yield moves.EndTurn()

    while now().up in now().unlocated:
        yield moves.EndTurn()
    for turn in range(5):
        yield from behind_the_screen()
        yield None
        if now().up == "Elf":
            blow = Tally(plot.randint(8, 20)), Tally(plot.randint(0, 8))
            yield moves.Counted(moves.Strike("Elf", "Orc"), (blow,))
        elif now().up == "Orc":  # its critical waits for the BM, or there is none
            blow = Tally(plot.randint(9, 12), secret.choice([3, 4, 6])), Tally(plot.randint(0, 8))
            yield moves.Counted(moves.Strike("Orc", "Elf"), (blow,))
            yield None
            yield from [moves.Dismiss()] * len(now().position.proposals)
        else:
            yield moves.Walk(now().up, (7 if now().up == "Troll" else 4, plot.randint(2, 4)))
        yield None
        yield from next_turn() if turn < 4 else ()


def pq_fight(secret):
    """The scout's table has broad rows, so that different defences can give the same story."""
    n = secret.randint
    bite = pq.Table(
        [
            pq.Row(-50, (gap := n(-9, -5)), n(0, 3), f"Hush {n(0, 99)}"),
            pq.Row(gap + 1, 50, 1, "Snap", inflicts=hush(secret, pq)),
        ],
        f"Jaws {n(0, 99)}",
    )
    blade = pq.Table([pq.Row(-50, 50, 1, "A cut", inflicts=hush(secret, pq))], "Blade", "edged")
    scores = {"agility": n(-9, -5), "resistance": n(0, 9), "unarmed": n(0, 9), "shots": n(1, 9)}
    rust = pq.Effect("Rust", attack=n(0, 1), secret=False)
    scores["effects"] = [pq.Effect(f"Hush {n(0, 99)}", defence=n(0, 1)), rust]
    cast = [
        pq.Fighter(0, 9, name="Scout", agility=20, effects=[hush(secret, pq)]),
        pq.Fighter(n(0, 5), n(3, 9), name="Hound", side="monsters", table=bite, **scores),
    ]
    return pq.Fight(
        cast, pq.Rules(tables="own", own_tables=[blade, bite], effects=scores["effects"])
    )


def pq_moves_of(now, plot, secret):
    def throws(purpose):
        both = (("Scout", plot), ("Hound", secret))
        return tuple(
            Throw(now().turn, who, purpose, tuple(dice.randint(8, 14) for _ in range(3)), 1)
            for who, dice in both
        )

    for _ in range(2):
        for _ in range(secret.randint(0, 3)):
            yield pq_moves.Declare("Hound", pq.Plan(secret.choice(["withdraw", "power"]), "jump"))
            yield pq_moves.Afflict(("Scout", "Hound"), hush(secret, pq))
        yield pq_moves.Declare(
            "Scout", pq.Plan("attack", target="Hound", force=plot.randint(11, 19))
        )
        yield None
        yield pq_moves.Declare(
            "Hound", pq.Plan("attack", target="Scout", modifier=secret.randint(0, 5))
        )
        yield from (pq_moves.Reveal(), None, pq_moves.Race("Scout", "Hound", throws("agility")))
        yield from (pq_moves.Resolve(throws("action")), None, pq_moves.Resolve(throws("action")))
    yield None


GAMES = {
    "hq2": (hq2_fight, hq2_moves, Encounter, hqwidgets.Encounter),
    "pq": (pq_fight, pq_moves_of, PostQuimeriaEncounter, hqwidgets.PostQuimeriaEncounter),
}

SCREENS = {"hq2": Hq2Screen, "pq": PostQuimeriaScreen}


def shown(game, plot, secret, folder):
    """All that the players are given during a fight, and at its end the whole of it."""
    opening, script, panel, widget = GAMES[game]
    secret = Random(secret)
    fight = opening(secret)
    gm, seen = Reader(panel(position=fight.position, rules=fight.rules)), []
    gm.shelf[panel.game.key("rules")] = stored(fight.rules)
    gm.send(call="put_on_screen", args={"shown": True}, seed=1)
    for move in script(lambda: gm.panel.fight, Random(plot), secret):
        if move is None:
            known = gm.panel.fight.for_players()
            seen += [known, on_the_wire(gm.menu("Player view"))]
            gm.press(BACK)
            seen.append(on_the_wire(Reader(SCREENS[game](), shelf=gm.saved)))
            continue
        args = {"kind": type(move).__name__, "move": encode(move), "overrule": True}
        done = gm.panel.log.done
        gm.send(call="play", args=args, seed=1)
        assert gm.panel.log.done > done, move
        if steps := gm.panel.told.for_players().steps:
            seen.append(steps)

    whole = gm.panel.position
    saved = gm.menu("Backup").press("Download the file").answer["download"]["text"]
    (folder / "fight.json").write_text(saved)
    seen.append(on_the_wire(gm.menu("Player view").press("Show the log")))
    while not gm.button("Older").disabled:
        seen.append(on_the_wire(gm.press("Older")))
    seen.append(gm.press("Log as Markdown").answer["download"]["text"])
    seen.append(gm.press("Copy link").answer["link"])
    notebook = widget()
    notebook.load(folder / "fight.json")
    notebook.player_view = True
    output = json.dumps([notebook._repr_mimebundle_()[0], notebook.get_state()])
    return [*seen, re.sub("[0-9a-f]{32}", "a model's id", output), notebook.markdown()], whole


def stored(rules):
    shelf = Shelf({})
    shelf.store("rules", rules)
    return shelf.get("rules")


@pytest.mark.parametrize("plot", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_fights_that_differ_only_in_secrets_look_the_same(game, plot, tmp_path):
    first, one = shown(game, plot, 2 * plot, tmp_path)
    second, other = shown(game, plot, 2 * plot + 1, tmp_path)
    assert one != other
    assert first == second
    assert "Rust" in first[1]
    assert "Hush" not in str(first)
    assert ("Elf deals" if game == "hq2" else "“Snap”") in first[-1]


@pytest.mark.parametrize("game", GAMES)
def test_the_comparison_notices_a_redaction_that_is_missing(game, monkeypatch, tmp_path):
    monkeypatch.setattr(for_players, "_as_seen", lambda figure: figure)
    monkeypatch.setattr(secrecy, "A_HEROS_OWN", secrecy.A_HEROS_OWN | {"reads"})
    first, _ = shown(game, 0, 0, tmp_path)
    assert any(shown(game, 0, secret, tmp_path)[0] != first for secret in (1, 2, 3))


@pytest.mark.parametrize(
    ("sample", "game", "hero"), [(hq2_sample, "hq2", "Monk"), (pq_sample, "pq", "Scout")]
)
def test_hiding_an_effect_takes_it_out_of_the_players_log_for_good(sample, game, hero):
    def given():
        screen = on_the_wire(Reader(SCREENS[game](), shelf=gm.saved))
        log = gm.menu("Player view").press("Log as Markdown").answer["download"]["text"]
        seen = screen + log + on_the_wire(gm)
        gm.press(BACK)
        return seen

    gm, card = sample(), f"More about {hero}"
    gm.send(call="put_on_screen", args={"shown": True}, seed=1)
    gm.press(card).press("Effects").press("Blessed · 3 turns")
    gm.press(card).press("Effects").press("Poison · 3 turns")
    assert f"{hero} has Poison for 3 turns" in given()
    gm.press(card).press("Hide from the players: Poison")
    assert "Poison" not in given()
    gm.press(card).press("Effects").press("Poison · 3 turns")
    assert "Poison" not in given()
    gm.press(card).press("Lift Poison")
    assert "Poison" not in given()
    assert f"{hero} has Blessed for 3 turns" in given()


@pytest.mark.parametrize("place", range(3))
def test_the_turn_of_an_unlocated_enemy_changes_nothing(place):
    cast = [hq2.Character(name, 9, 9, 9) for name in ("Elf", "Monk")]
    plain = hq2.Fight(cast).play(moves.EndTurn()) if place == 2 else hq2.Fight(cast)
    cast.insert(place, hq2.Character("Shadow", 9, 9, 9, "monsters", hidden=True))
    fight = hq2.Fight(cast)
    while fight.up != "Shadow":
        fight = fight.play(moves.EndTurn())
    assert fight.for_players() == plain.for_players()


def test_players_hear_what_the_hound_does_and_see_only_their_own_dice():
    reader = pq_sample().press(OPTIONS).toggle("Enter real dice").press("Close")
    reader.press(REVEAL).press(RESOLVE).type_d20s(2, 2, 2).type_d20s(3, 3, 3)
    reader.type_d20s(13, 13, 13).menu("Player view")
    assert "It nips a calf" in reader.text
    assert [tray.faces[0] for tray in reader.all(D20Tray)] == [2, 3]


def test_a_release_1_log_no_longer_gives_a_total_or_its_row():
    widget = hqwidgets.PostQuimeriaEncounter()
    widget.load(release_1.FOLDER / "campaign.json")
    widget.player_view = True
    log, was = widget.markdown(), release_1.text("logs/campaign.postquimeria.players.md")
    for words, stays in (("forced 12", False), ("is read at", False), ("17, 16, 9", True)):
        assert (words in was, words in log) == (True, stays)


def doors_known(reader):
    return hq2_sample(reader.saved).menu("Player view").panel.position.board.doors


def test_a_secret_door_opened_behind_the_party_is_wall_until_a_hero_sees_it():
    reader = play(hq2_sample(), moves.Place("Goblin", (0, 4), "north"))
    before = reader.menu("Player view").one(Map)
    play(reader.press(BACK), moves.SwingDoor("Goblin", 0))
    assert "opens a secret door, unseen" in reader.text
    assert reader.menu("Player view").one(Map) == before
    assert "finds" not in reader.text

    play(reader.press(BACK), moves.Pivot("Monk", "south"))
    assert "The party finds a secret door" in reader.text
    play(play(reader, moves.Pivot("Monk", "east")), moves.SwingDoor("Goblin", 0))
    assert [door.open for door in doors_known(reader)] == [False]
    assert [door.open for door in doors_known(reader.press("Undo").press("Undo"))] == [True]


def test_a_hero_who_backs_through_an_open_secret_door_in_the_dark_finds_it():
    door = hq2.Door(((1, 0), (1, 1)), open=True, secret=True)
    elf = hq2.Figure("Elf", (2, 0), "east")
    fight = hq2.Fight([], hq2.Board(3, 1, doors=[door], figures=[elf], dark=[(0, 0), (1, 0)]))
    assert fight.play(moves.Walk("Elf", (1, 0))).for_players().board.doors == ()
    assert len(fight.play(moves.Walk("Elf", (0, 0))).for_players().board.doors) == 1


def test_the_gm_says_that_a_secret_door_is_found():
    reader = hq2_sample().menu("Stealth and other deeds").press("Secret door found")
    assert doors_known(reader) == (hq2.Door(((1, 4), (2, 4))),)
    assert "Secret door found" not in json.dumps(reader.menu("Stealth and other deeds").view)
    assert "The party finds a secret door" in reader.menu("Player view").text


@pytest.mark.parametrize("game", GAMES)
def test_no_estimate_reaches_the_players_or_a_link(game, monkeypatch):
    opening, _, panel, _ = GAMES[game]
    monkeypatch.setattr(forecasts, "_found", {})
    monkeypatch.setattr(forecasts, "FIGHTS", 5)

    def given(secret, *, estimates):
        fight = opening(Random(secret))
        gm = Reader(panel(position=fight.position, rules=fight.rules))
        gm.shelf[panel.game.key("rules")] = stored(fight.rules)
        gm.menu("Player view").press(BACK)
        gm.send(call="put_on_screen", args={"shown": True}, seed=1)
        for drawer in ("difficulty", "fights", "advice") * estimates:
            gm.send(call="screen.open", args={"drawer": drawer}, seed=1).wait()
            assert "The party wins" in gm.text
        link = gm.send(call="$link", args={}).answer["link"]
        gm.send(call="show", args={"players": True}, seed=1)
        screen = Reader(SCREENS[game](), shelf=gm.saved)
        assert not gm.session.job
        assert not screen.session.job
        return link, on_the_wire(gm), on_the_wire(screen), gm.press("Copy link").answer["link"]

    assert given(0, estimates=True) == given(0, estimates=False)
    assert given(0, estimates=True)[1:] == given(1, estimates=True)[1:]
