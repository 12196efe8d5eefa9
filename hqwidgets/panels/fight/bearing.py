"""The game master's hand: putting effects on fighters, lifting them, and hiding them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from hqwidgets.locales import translator
from hqwidgets.panels.effects import starters, wording
from hqwidgets.panels.fight import chips
from hqwidgets.panels.fight.owner import Owner
from hqwidgets.panels.fight.playing import move_button
from hqwidgets.panels.fight.roster import named
from hqwidgets.resolver import InputError
from hqwidgets.resolver.effects import check_lifted
from hqwidgets.resolver.fights import chosen
from hqwidgets.ui.blocks import Block, Button, Group, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import action


@dataclass(frozen=True)
class Bearing:
    """The part that an encounter holds as `bearing`. The next effect may go on `secretly`."""

    secretly: bool = False

    @action
    def put(self, owner: Owner, *, who: tuple[str, ...], effect: str, lang: str) -> Owner:
        """Put one of those on offer on each. One that starts afresh stays hidden, or shown."""
        fight = owner.fight.then(owner.fight.position, ())
        offered = {each.name: each for each in starters.offered(translator(lang), fight.rules)}
        if effect not in offered:
            raise InputError("no-such-effect", "effect", "a kept effect", {"name": effect})
        for fighter in chosen(who, fight.fighters):
            old = next((each for each in chips.borne(fighter) if each.name == effect), None)
            new = replace(offered[effect], secret=self.secretly or (old or offered[effect]).secret)
            fight = fight.and_then(fight.play(fight.kinds["Afflict"](fighter.name, new)))
        return owner.after(fight).edited(bearing=Bearing(), screen=owner.screen.close())

    @action
    def tell(self, owner: Owner, *, who: str, effect: str, known: bool) -> Owner:
        """Show the players a fighter's effect, or hide it from them."""
        fight = owner.fight
        fighter = named(who, fight.fighters)
        changes = {
            field: tuple(replace(e, secret=not known) if e.name == effect else e for e in held)
            for field, held in (("effects", fighter.effects), ("coming", chips.coming(fighter)))
            if held
        }
        after, kind = replace(fighter, **changes), "effect-shown" if known else "effect-hidden"
        told = [each.step(kind, who=who) for each in chips.borne(after) if each.name == effect]
        fight = fight.then(fight.position.updated(after), check_lifted(told[:1], effect))
        return owner.after(fight).edited(screen=owner.screen)


def on_the_card(ui: Ui, fighter: Any) -> list[Block]:
    """What each of their effects does, and what can be done about it. `ui` is the owner's."""
    t, blocks = ui.t, list[Block]()
    for effect in {each.name: each for each in chips.borne(fighter)}.values():
        is_known = chips.is_known(fighter, effect)
        names = {"who": fighter.name, "effect": effect.name}
        verb = "hide" if is_known else "show"
        spoken = t(f"borne.{verb}-which", **names)
        tell = ui.button(
            "bearing.tell", t(f"borne.{verb}"), name=spoken, known=not is_known, **names
        )
        said = [wording.sentence(t, effect)]
        if getattr(effect, "movement", 0) and fighter.movement is None:
            said.append(t("borne.no-movement", who=fighter.name))
        lead = (
            chips.chip(t, fighter, effect).text if effect in chips.coming(fighter) else effect.name
        )
        note = ui.note(" ".join(said), lead=f"{lead}:", rule=effect.rule)
        lift = replace(_lift(ui, (fighter.name,), effect.name), label=t("borne.lift"))
        blocks.append(Group("card", [note, ui.buttons(lift, tell)]))
    return blocks


def _lift(ui: Ui, who: Sequence[str], name: str) -> Button:
    label = ui.t("borne.lift-which", effect=name)
    return replace(
        move_button(ui, label, ui.panel.fight.kinds["Lift"](tuple(who), name)), name=label
    )


def drawer(ui: Ui, who: Sequence[str]) -> list[Block | None]:
    """A button for each effect that may be put on them, and for each that may be lifted."""
    t, fight = ui.t, ui.panel.fight
    offered, own = starters.offered(t, fight.rules), fight.rules.effects
    buttons = [
        ui.button("bearing.put", wording.chip(t, e).text, who=list(who), effect=e.name, lang=t.lang)
        for e in offered
    ]
    yours, ours = buttons[: len(own)], buttons[len(own) :]
    held = (each.name for f in fight.fighters if f.name in who for each in chips.borne(f))
    lifts = [_lift(ui, who, name) for name in dict.fromkeys(held)]
    return [
        Note(t("borne.for", names=t.listed(list(who)))) if who else None,
        ui.toggle("bearing.secretly", t("borne.secretly")),
        Group("menu", yours, t("borne.yours")) if yours else None,
        Group("menu", ours, t("borne.ours")) if ours else None,
        Group("menu", lifts, t("borne.lifting")) if lifts else None,
        ui.note(t("borne.workshop"), tone="hint", rule=offered[0].rule),
    ]
