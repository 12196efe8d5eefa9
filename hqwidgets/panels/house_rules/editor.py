"""Every switch of both games, with what each does to the odds, and the GM's own library."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, get_args

from hqwidgets.panels import drafts
from hqwidgets.panels.fight.save_file import SaveFile
from hqwidgets.panels.house_rules import own_tables_view, party_odds, summary, workshop_view
from hqwidgets.panels.house_rules.departures import departures
from hqwidgets.panels.house_rules.own_tables import TableBench
from hqwidgets.panels.house_rules.party_odds import Parties
from hqwidgets.panels.house_rules.sharing import Sharing
from hqwidgets.panels.house_rules.workshop import Workshop
from hqwidgets.panels.hq2.row_editor import RowEditor
from hqwidgets.panels.postquimeria import table_view
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import instance, one_of
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.resolver.library import shelves
from hqwidgets.resolver.switches import switches
from hqwidgets.storage.saves import BACKUP, HOUSE_RULES, TABLE_DRAFT
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import Answer, Block, Fold, Group
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import half_done, leaving_action, passing

_ROWS_UNDER = {"critical_face": "critical_rows", "fumble_face": "fumble_rows"}

Topic = Literal["all", "tables", "workshop", "summary"]
_CAPTIONS = {
    "all": "house.caption",
    "tables": "own-tables.title",
    "workshop": "workshop.title",
    "summary": "sharing.title",
}


@dataclass(frozen=True, kw_only=True)
class HouseRulesEditor(RowEditor):
    """The reader's house rules, which every widget that is not pinned follows."""

    is_kept = True
    rules_at = "rules.hq2"

    rules: HouseRules = HouseRules()
    topic: Topic = "all"
    bench: TableBench = half_done(TableBench())
    workshop: Workshop = half_done(Workshop())
    sharing: Sharing = passing(Sharing())
    parties: Parties = passing(Parties())
    resumed: bool = passing(False)
    file: SaveFile = passing(SaveFile())

    def __post_init__(self) -> None:
        instance("rules", self.rules, HouseRules)
        one_of("topic", self.topic, get_args(Topic))

    @property
    def tables(self) -> tuple[pq.Table, ...]:
        """The reader's library."""
        return self.rules.postquimeria.own_tables

    def with_tables(self, kept: Iterable[pq.Table], bench: TableBench, **switches: Any) -> Self:
        """With these as the library."""
        rules = replace(self.rules.postquimeria, own_tables=tuple(kept), **switches)
        return replace(self, rules=replace(self.rules, postquimeria=rules), bench=bench)

    def recalled(self, shelf: Shelf) -> Self:
        """The saved rules, the party, and whatever was left half done."""
        is_due = drafts.are_due(shelf, resumed=self.resumed)
        shelf.want(HOUSE_RULES, BACKUP, *[TABLE_DRAFT] * is_due)
        rules = shelf.load(HouseRules, HOUSE_RULES) or HouseRules()
        parties = Parties.read(shelf) if self.topic in ("all", "workshop") else Parties()
        panel = replace(self, rules=rules, parties=parties, file=self.file.recalled(shelf))
        if not is_due:
            return panel
        draft = drafts.stored(shelf, TABLE_DRAFT)
        return drafts.restored(replace(panel, resumed=not shelf.whole), draft.fields)

    def keep(self, shelf: Shelf, before: Self | None) -> Self:
        """Write them if they have changed."""
        if self.rules != (before.rules if before else HouseRules()):
            shelf.store(HOUSE_RULES, self.rules)
        if drafts.of(self) != (before and drafts.of(before)):
            shelf.store(TABLE_DRAFT, drafts.of(self))
        return self

    def offered_to(self, readers: HouseRules) -> Self:
        """As it opens from a link: a page to look over, for a reader who has those rules."""
        return replace(self, sharing=Sharing(ours=readers))

    def adopting(self, linked: Self) -> Self:
        """Take the linked switches. The reader's library stays, with what came with them."""
        return replace(self, rules=self.rules.taking(linked.rules), topic=linked.topic)

    @leaving_action
    def restore(self, *, overrule: bool = False) -> Self:
        """Go back to the book's rules. The library is kept, though its tables are not in use."""
        if not overrule:
            raise forbid(None, "restore-rules", "a confirmation")
        first: Any = shelves(self.rules.hq2)
        second = pq.Rules(own_tables=self.tables, effects=self.rules.postquimeria.effects)
        return replace(self, rules=HouseRules(hq2.Rules(**first), second))

    def caption(self, ui: Ui) -> str:
        """What it is."""
        return ui.t("sharing.linked" if self.sharing.ours else _CAPTIONS[self.topic])

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """Rules that are on offer, or else its topic."""
        if preview := self.sharing.preview(ui.inside("sharing"), self.rules):
            return preview
        if self.topic == "summary":
            return self._summary(ui)
        if self.topic == "tables":
            return self._tables(ui)
        return self._workshop(ui) if self.topic == "workshop" else self._everything(ui)

    def _tables(self, ui: Ui) -> list[Block | None]:
        return own_tables_view.blocks(ui.inside("bench"), self.bench, self.rules.postquimeria)

    def _workshop(self, ui: Ui) -> list[Block | None]:
        return workshop_view.blocks(ui.inside("workshop"), self.workshop, self.rules, self.parties)

    def _summary(self, ui: Ui) -> list[Block | None]:
        t, shown = ui.t, self.sharing.shown(self.rules)
        return [
            *summary.blocks(t, shown),
            ui.note(t("sharing.no-secrets"), tone="hint") if shown != self.rules else None,
            Group("unprinted", self.sharing.controls(ui.inside("sharing"), self.rules)),
        ]

    def _everything(self, ui: Ui) -> list[Block | None]:
        """How far they are from the book's, and then a fold for each part."""
        t, games = ui.t, {"hq2": self.rules.hq2, "postquimeria": self.rules.postquimeria}
        changed = {game: len(departures(t, rules)) for game, rules in games.items()}
        changes = sum(changed.values())
        headline = t("house.changes", n=changes) if changes else t("house.no-changes")
        saving = t("file.title", backup=self.file.last_backup(t))
        return [
            Answer(headline, detail=t("house.everywhere")),
            *(
                Fold(
                    t("house.changed" if n else "house.switches", game=t(f"house.{game}"), n=n),
                    [
                        *party_odds.matchup(t, game, getattr(self.parties, game)),
                        Group("cards", [self._card(ui, game, s) for s in switches(games[game])]),
                    ],
                )
                for game, n in changed.items()
            ),
            Fold(t("own-tables.title"), self._tables(ui), open=self.bench.draft is not None),
            Fold(t("workshop.title"), self._workshop(ui), open=True),
            Fold(saving, self.file.view(ui.inside("file")), open=self.file.offer is not None),
            ui.buttons(ui.button("restore", t("house.restore"), disabled=not changes)),
        ]

    def _card(self, ui: Ui, game: str, name: str) -> Block:
        t, rules = ui.t, getattr(self.rules, game)
        table = _ROWS_UNDER.get(name)
        blocks = [
            ui.switch(name, faces=table is not None, of=f"rules.{game}"),
            table_view.no_own_tables(ui, rules) if name == "tables" else None,
            ui.note(t(f"switches.{name}.why"), rule=switches(rules)[name].rule),
            *party_odds.of_switch(ui, game, getattr(self.parties, game), name, rules),
            Fold(t(f"rows.{table}"), self.row_editor(ui, table)) if table else None,  # type: ignore[arg-type]
        ]
        changed = getattr(rules, name) != getattr(type(rules)(), name)
        return Group("card", blocks, tone="notice" if changed else "plain")
