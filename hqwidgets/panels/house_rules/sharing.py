"""Sending a table's rules as a file, and looking over somebody else's before adopting them."""

from dataclasses import dataclass, replace
from typing import Any, Protocol, Self

from hqwidgets.locales import translator
from hqwidgets.panels.fight.save_file import read_save
from hqwidgets.panels.house_rules import summary
from hqwidgets.panels.house_rules.carrying import Carrying
from hqwidgets.panels.house_rules.departures import departures
from hqwidgets.resolver import InputError
from hqwidgets.resolver.checks import flag, instance
from hqwidgets.resolver.house_rules import HouseRules, without_secrets
from hqwidgets.storage import saves
from hqwidgets.storage.shelf import Download, Shelf
from hqwidgets.ui.blocks import Block, Group, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import leaving_action
from hqwidgets.ui.uploads import Upload, contents


class Owner(Protocol):
    """The editor, which holds the part as `sharing`."""

    @property
    def rules(self) -> HouseRules:
        """The reader's own."""

    def edited(self, **changes: Any) -> Self:
        """With those fields changed."""


@dataclass(frozen=True)
class Sharing:
    """`theirs` came in a file. In an editor that came by link, `ours` are the reader's own."""

    with_secrets: bool = False
    theirs: HouseRules | None = None
    ours: HouseRules | None = None

    def __post_init__(self) -> None:
        flag("with_secrets", self.with_secrets)

    def shown(self, rules: HouseRules) -> HouseRules:
        """As much of them as goes on the page and in the file."""
        return rules if self.with_secrets else without_secrets(rules)

    @leaving_action
    def download(self, owner: Owner, shelf: Shelf, *, lang: str) -> Self:
        """Hand over a saved file that holds the rules and nothing else."""
        text = saves.written(saves.Save(self.shown(owner.rules)))
        name = translator(lang)("sharing.file")
        shelf.out.download = Download(f"{name}.json", "application/json", text)
        return self

    @leaving_action
    def open_file(self, *, upload: Upload, **_: str) -> Self:
        """Read the rules in any saved file. Nothing is adopted yet."""
        if (theirs := read_save(contents(upload, saves.LARGEST)).house_rules) is None:
            raise InputError("no-house-rules", "file", "a file with house rules")
        return replace(self, theirs=theirs)

    @leaving_action
    def adopt(self, owner: Owner, shelf: Shelf) -> Owner:
        """Take in those that were read. A weapon that gains its secret does so on every sheet."""
        theirs = instance("theirs", self.theirs, HouseRules)
        for old, new in owner.rules.completions(theirs):
            Carrying.of(saves.HQ2, old, new).carry(shelf)
        return owner.edited(rules=owner.rules.taking(theirs), sharing=self.decline())

    @leaving_action
    def decline(self) -> Self:
        """Forget them."""
        return replace(self, theirs=None)

    def controls(self, ui: Ui, rules: HouseRules) -> list[Block | None]:
        """The file, out and in."""
        t, accept = ui.t, ".json,application/json"
        has_secrets = without_secrets(rules) != rules
        return [
            ui.toggle("with_secrets", t("sharing.with-secrets")) if has_secrets else None,
            ui.buttons(ui.button("download", t("sharing.download"), lang=t.lang)),
            ui.file("open_file", t("sharing.open"), accept, saves.LARGEST, paste=""),
        ]

    def preview(self, ui: Ui, rules: HouseRules) -> list[Block] | None:
        """The page of the rules that are on offer, if any are, under what adopting them does."""
        t = ui.t
        if self.ours:
            return [_consequences(ui, self.ours, rules), *summary.blocks(t, rules)]
        if not self.theirs:
            return None
        buttons = ui.buttons(
            ui.button("adopt", t("footer.adopt"), primary=True),
            ui.button("decline", t("common.cancel")),
        )
        blocks = [_consequences(ui, rules, self.theirs), buttons, *summary.blocks(t, self.theirs)]
        return [Group("opened", blocks, title=t("sharing.offered"))]


def _consequences(ui: Ui, ours: HouseRules, theirs: HouseRules) -> Block:
    t = ui.t
    try:
        taken = ours.taking(theirs)
    except InputError as error:
        return Note(t.error(error), tone="bad")
    changes = sum(len(departures(t, each)) for each in (ours.hq2, ours.postquimeria))
    lines = [t("sharing.replaces" if changes else "sharing.keeps")]
    lines += [t("sharing.renames", name=e.name, new=new) for e, new in ours.renamings(theirs)]
    names = {each.name for each in ours.postquimeria.own_tables}
    moved = taken.postquimeria.own_tables[len(theirs.postquimeria.own_tables) :]
    lines += [t("sharing.moves-table", new=each.name) for each in moved if each.name not in names]
    return Group("card", [Note(each) for each in lines], t("sharing.if-adopted"), tone="notice")
