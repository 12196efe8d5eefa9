"""The widgets for the table: both encounters, and the house rules."""

import warnings
from collections.abc import Iterable
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from hqwidgets.files import sources
from hqwidgets.files.maps.imported import ReadMap
from hqwidgets.locales import translator
from hqwidgets.panels.fight.kept import KeptFight
from hqwidgets.panels.fight.save_file import read_save
from hqwidgets.panels.house_rules import editor
from hqwidgets.panels.hq2.encounter import encounter
from hqwidgets.panels.postquimeria import encounter as pq_encounter
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.fights import Move
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.runtime import dispatch
from hqwidgets.runtime.session import Session
from hqwidgets.storage import backups, pictures, saves
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.panel import Panel
from hqwidgets.widgets.base import Input, PanelWidget, Result

K = TypeVar("K", bound=Panel)
F = TypeVar("F", bound=KeptFight)


class KeeperWidget(PanelWidget[K]):
    """A widget that reads and writes the same file as the site."""

    def save(self, path: str | PathLike[str]) -> None:
        """Write this widget's fights, the rosters, the bestiaries and the house rules to a file."""
        shelf = self._shelf.open()
        self._session.panel.keep(shelf, None)
        text = backups.backup(shelf)
        if parts := shelf.out.left_out:
            warnings.warn(self._session.t("file.left-out", parts=parts), stacklevel=2)
        unfinished = Path(path).with_name(f".{Path(path).name}.part")
        unfinished.write_text(text, encoding="utf-8")
        unfinished.replace(path)

    def load(self, path: sources.Source) -> None:
        """Take in a save: a path, bytes or an open file. If it is refused, nothing changes."""

        def take(panel: K, shelf: Shelf) -> K:
            backups.restock(shelf, read_save(sources.taken(path, saves.LARGEST)[0]))
            return panel

        self._act_with_shelf(take)


class FightWidget(KeeperWidget[F]):
    """What both encounters offer."""

    player_view = Input(help="Whether to show only what the players may see.")

    fight = Result(lambda panel: panel.told)
    fighters = Result(lambda panel: panel.fight.fighters)
    roster = Result(lambda panel: panel.roster.fighters)

    def _started(self, session: Session[F], shelf: Shelf) -> Session[F]:
        if session.panel.pinned:
            shelf.store(session.panel.game.key("rules"), session.panel.rules)
        return dispatch.recalled(session, shelf)

    def play(
        self, move: Move[Any, Any], seed: int | None = None, *, overrule: bool = False
    ) -> None:
        """Play one of `fight.moves()`, or any other move, as its button would."""
        self._roll(lambda panel, dice: panel.played(move, dice, overrule=overrule), seed)

    def undo(self) -> None:
        """Take back the last step."""
        self._act_with_shelf(lambda panel, shelf: panel.undo(shelf))

    def redo(self) -> None:
        """Put back the step that was last undone."""
        self._act_with_shelf(lambda panel, shelf: panel.redo(shelf))

    def markdown(self) -> str:
        """The log."""
        return self._session.panel.markdown(self._shelf.open(), self._session.t)


class Encounter(FightWidget[encounter.Encounter]):
    """A whole HQ2 fight. With no `fighters` and no `board` it opens on the sample.

    elf, orc = hq2.Character("Elf", 30, 24, 60), hq2.Character("Orc", 34, 24, 40, "monsters")
    Encounter(fighters=[elf, orc])
    """

    _panel_class = encounter.Encounter

    board = Result(lambda panel: panel.position.board)
    round = Result(lambda panel: panel.position.round)

    def __init__(
        self,
        *,
        fighters: Iterable[hq2.Character | hq2.Fighter] | None = None,
        board: hq2.Board | ReadMap | None = None,
        **options: Any,
    ) -> None:
        self._given = fighters, board
        super().__init__(**options)

    def _opening(self, inputs: dict[str, Any]) -> encounter.Encounter:
        fighters, board = self._given
        if fighters is None and board is None:
            battle = encounter.Encounter.sample(translator(self._speaks))
        else:
            laid = board.board if isinstance(board, ReadMap) else board
            battle = hq2.Fight(() if fighters is None else fighters, laid).position
        return super()._opening(inputs | {"position": battle})

    def _started(self, session: Session[Any], shelf: Shelf) -> Session[Any]:
        if isinstance(found := self._given[1], ReadMap) and found.picture:
            pictures.shelve(shelf, found.picture)
            session = replace(
                session, panel=replace(session.panel, pictures=(found.board.picture,))
            )
        return super()._started(session, shelf)


class PostQuimeriaEncounter(FightWidget[pq_encounter.PostQuimeriaEncounter]):
    """A whole PostQuimeria fight between `pq.Fighter`s, or with none, the sample."""

    _panel_class = pq_encounter.PostQuimeriaEncounter

    turn = Result(lambda panel: panel.position.turn)

    def __init__(self, *, fighters: Iterable[pq.Fighter] | None = None, **options: Any) -> None:
        self._given = fighters
        super().__init__(**options)

    def _opening(self, inputs: dict[str, Any]) -> pq_encounter.PostQuimeriaEncounter:
        if self._given is None:
            scene = self._panel_class.sample(translator(self._speaks))
        else:
            scene = pq.Fight(self._given).position
        return super()._opening(inputs | {"position": scene})


class HouseRulesEditor(KeeperWidget[editor.HouseRulesEditor]):
    """Every switch of both games. Widgets that were given no `rules` follow it.

    editor = HouseRulesEditor()
    DiceRoller(rules=editor.value)  # pinned to the rules as they stand now
    """

    _panel_class = editor.HouseRulesEditor

    topic = Input(help='"all", or one part: "tables", "workshop" or a "summary" to print.')

    value = Result(lambda panel: panel.rules)

    def _started(self, session: Session[Any], shelf: Shelf) -> Session[Any]:
        if session.panel.pinned:
            shelf.store(saves.HOUSE_RULES, session.panel.rules)
        return dispatch.recalled(session, shelf)

    def _own(self, rules: object) -> object:
        """One game's rules change that game's part."""
        current = self._session.panel.rules if hasattr(self, "_session") else HouseRules()
        if isinstance(rules, hq2.Rules):
            return replace(current, hq2=rules)
        return replace(current, postquimeria=rules) if isinstance(rules, pq.Rules) else rules

    def _input_value(self, session: Session[Any], name: str) -> object:
        return session.panel.rules if name == "rules" else super()._input_value(session, name)
