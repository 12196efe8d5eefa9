"""How the workshop is drawn: what is kept, or else the form beside its figure."""

from hqwidgets.panels.effects import choosing, wording
from hqwidgets.panels.effects.starters import offered
from hqwidgets.panels.house_rules import party_odds, trial
from hqwidgets.panels.house_rules.party_odds import Parties
from hqwidgets.panels.house_rules.workshop import Workshop, kept
from hqwidgets.panels.house_rules.workshop_form import DEEDS, KINDS, Form
from hqwidgets.resolver import hq2
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.resolver.hq2.die import FACES
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.postquimeria.rule_ids import Rule as PqRule
from hqwidgets.ui.blocks import Block, Group
from hqwidgets.ui.builder import Ui, in_columns

_RULES = {"hq2": Rule.OWN_EFFECTS, "postquimeria": PqRule.OWN_EFFECTS}


def blocks(ui: Ui, workshop: Workshop, rules: HouseRules, parties: Parties) -> list[Block | None]:
    """The form if it is open, and otherwise the list and the ways to add to it."""
    t, kind = ui.t, workshop.kind
    if workshop.form:
        return [_opened(ui, workshop.form, rules, parties)]
    own = kept(rules, kind)
    cards = [
        Group(
            "line",
            [
                ui.note(wording.sentence(t, each), lead=wording.heading(t, each)),
                ui.button("edit", t("sheet.edit"), name=f"{t('sheet.edit')}: {name}", called=name),
            ],
        )
        for name, each in own.items()
    ]
    ours = offered(t, getattr(rules, kind))[len(own) :] if kind in _RULES else ()
    starters = [ui.button("copy_starter", e.name, called=e.name, lang=t.lang) for e in ours]
    return [
        ui.choice("kind", t("workshop.kind"), ui.labels("workshop.kinds", KINDS)),
        *cards,
        ui.buttons(ui.button("begin", t(f"workshop.new.{kind}"), primary=True)),
        Group("buttons", starters, title=t("workshop.starters")) if starters else None,
    ]


def _opened(ui: Ui, form: Form, rules: HouseRules, parties: Parties) -> Block:
    t, made = ui.t, form.made(ui.t("workshop.unnamed"))
    more = {"": t("workshop.pick")} | ui.labels(f"deed-of.{form.kind}", form.unused)
    fields = [
        ui.text("form.name", t("sheet.name")),
        *(_deed(ui, form, at, rules.hq2) for at in range(len(form.deeds))),
        ui.choice(
            "form.more", t("workshop.more" if form.deeds else "workshop.does"), more, style="menu"
        )
        if form.unused
        else None,
        *(_span(ui, form) if form.is_effect else ()),
    ]
    rule = _RULES.get(form.kind, Rule.OWN_GEAR)
    text = ui.note(
        wording.sentence(t, made), lead=wording.heading(t, made), tone="notice", rule=rule
    )
    is_kept = form.editing in kept(rules, form.kind)
    buttons = ui.buttons(
        ui.button("keep", t("workshop.keep"), primary=True),
        ui.button("cancel", t("common.cancel")),
        ui.button("delete", t("workshop.delete"), lang=t.lang) if is_kept else None,
    )
    figure = list(trial.figure(t, made))
    if form.is_effect and form.deeds and (party := getattr(parties, form.kind)).heroes:
        figure[:1] = party_odds.of_effect(ui, form.kind, party, made, getattr(rules, form.kind))
    title = t("workshop.editing", name=form.editing) if is_kept else t(f"workshop.new.{form.kind}")
    return Group("opened", in_columns([*fields, text, buttons], figure), title=title)


def _deed(ui: Ui, form: Form, at: int, rules: hq2.Rules) -> Block:
    t, what, path = ui.t, form.deeds[at].what, f"form.deeds.{at}"
    label, takes = t(f"deed-of.{form.kind}.{what}"), DEEDS[form.kind][what]
    control: Block
    if isinstance(takes, range):
        control = ui.number(f"{path}.amount", label)
    elif takes is FACES:
        faces = [each for each in FACES if each != "skull" or what == "also_blocks"]
        control = ui.choice(
            f"{path}.faces", label, ui.labels("face", faces), style="many", faces=True
        )
    elif takes is True:
        control = ui.note("", lead=label)
    else:
        control = choosing.effect(ui, f"{path}.effect", label, rules)
    remove = t("common.remove")
    return Group(
        "line", [control, ui.button("drop_deed", remove, name=f"{remove}: {label}", what=what)]
    )


def _span(ui: Ui, form: Form) -> list[Block | None]:
    """How long an effect lasts, and who knows of it."""
    t = ui.t
    return [
        ui.choice(
            "form.is_counted", t("workshop.lasts"), ui.labels("workshop.counted", (True, False))
        ),
        ui.number("form.turns", t("workshop.turns")) if form.is_counted else None,
        ui.choice(
            "form.secret",
            t("workshop.known"),
            ui.labels("workshop.secret", (None, False, True)),
            style="menu",
        ),
    ]
