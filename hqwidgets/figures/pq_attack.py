"""The figures of a PostQuimeria attack."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from hqwidgets.figures import pq_parts as parts
from hqwidgets.locales import Translator
from hqwidgets.panels.postquimeria import forcing, table_view
from hqwidgets.panels.postquimeria.table_attack import TableAttack
from hqwidgets.resolver.postquimeria.attacks import attack_parts, outcome
from hqwidgets.resolver.postquimeria.rolling import SUCCESS
from hqwidgets.resolver.postquimeria.tables import WEAPONS
from hqwidgets.ui.blocks import Answer, Block, Note
from hqwidgets.ui.builder import Ui, View, in_columns, in_words, sentence
from hqwidgets.ui.drawings import Aim, Ladder, Limbs

Figure = Callable[[Ui, TableAttack], View]

MOST_ATTACK = 15
MOST_WOUNDS = 12
ROWS_SHOWN = 3
MOST_ROWS = 5
CAPTURE = 15  # the row that the game's example forces


def attack(ui: Ui, panel: TableAttack) -> View:
    """The sum, and the three rows round its result."""
    score = "attack" if isinstance(panel.attack, int) else "attack.0"
    label = ui.t("pq.attack" if score == "attack" else "pq.skill-part")
    controls = [ui.slider(score, label, 0, MOST_ATTACK), *_rolled(ui, panel)]
    return in_columns(controls, [_rows(ui.t, panel, ROWS_SHOWN)])


def weapons(ui: Ui, panel: TableAttack) -> View:
    """One total, read in each of the four tables."""
    t, blow, rules = ui.t, panel.blow, panel.rules
    if blow is None:
        return [parts.thrown(ui, None)]
    tables = {weapon: rules.table_for(weapon) for weapon in WEAPONS}
    rows = [outcome(blow.total, each, panel.force, rules).row for each in tables.values()]
    rungs = []
    for (weapon, table), row in zip(tables.items(), rows, strict=True):
        rung = parts.rung(t, table, row, rules)
        rungs.append(replace(rung, harm=t("pq-figure.with", weapon=weapon, harm=rung.harm)))
    return in_columns([parts.thrown(ui, blow)], [Ladder("", rungs, table_view.key(t, rows))])


def wounds(ui: Ui, panel: TableAttack) -> View:
    """Each wound slides the odds one row toward the kill."""
    chart, legend, stats = panel.chances(ui.t)
    slider = ui.slider("target_wounds", ui.t("pq.target-wounds"), 0, MOST_WOUNDS)
    return in_columns([slider, stats], [chart, legend])


def kill(ui: Ui, panel: TableAttack) -> View:
    """A total of 20 kills, however fresh the target."""
    slider = ui.slider("defence", ui.t("pq.defence"), 0, MOST_ATTACK)
    return in_columns([slider, *_rolled(ui, panel)], [_rows(ui.t, panel, 1)])


def secret(ui: Ui, panel: TableAttack) -> View:
    """What the players hear, and what is behind the GM's screen."""
    t = ui.t
    sides = {True: t("pq-figure.players"), False: t("pq-figure.gm")}
    side = ui.choice("secret", t("pq-figure.seen-by"), sides)
    if panel.secret:
        return in_columns([side, parts.thrown(ui, None)], panel.heard(t))
    return in_columns([side, *_rolled(ui, panel)], [_rows(t, panel, ROWS_SHOWN)])


def forcible(ui: Ui, panel: TableAttack) -> View:
    """Every row that can be forced, and what each gives up."""
    table, *told = forcing.blocks(ui, panel.totals, panel.reads, optional=False)
    return in_columns([table], told)


def capture(ui: Ui, panel: TableAttack) -> View:
    """The row that is forced, beside the one that the total would have read."""
    blow, table = panel.blow, panel.reads
    results = {panel.force or CAPTURE, *((blow.total, blow.result) if blow else ())}
    rows = list(dict.fromkeys(map(table.row, sorted(results))))
    read = parts.ladder(ui.t, table, rows, blow.row if blow else None, panel.rules)
    return in_columns([_whether(ui, panel), *_rolled(ui, panel)], [read])


def limb(ui: Ui, panel: TableAttack) -> View:
    """Chance shares the blow among the row's limbs, unless the attacker picks one."""
    t, blow = ui.t, panel.blow
    row = panel.reads.row(panel.force or (blow.result if blow else SUCCESS))
    picked = panel.limb if panel.force and panel.limb in row.limbs else None
    struck = blow.limb if blow else None
    aims = [
        Aim(
            each,
            sentence(t(f"limb.{each}")),
            t.percent(Fraction(each == picked) if picked else Fraction(1, len(row.limbs))),
            each == picked,
            each == struck,
        )
        for each in row.limbs
    ]
    body = Limbs(ui.prefix + "limb", t("pq.which-limb"), aims)
    free = None if panel.force else Note(t("pq-figure.no-pick"))
    return in_columns([body, free], [parts.thrown(ui, blow), _rows(t, panel, 1)])


def table_free(ui: Ui, panel: TableAttack) -> View:
    """Five bands stand in for every table."""
    shown = MOST_ROWS if len(panel.reads.rows) <= MOST_ROWS else ROWS_SHOWN
    return in_columns(_rolled(ui, panel), [_rows(ui.t, panel, shown)])


def eleven(ui: Ui, panel: TableAttack) -> View:
    """The two readings of a row 11 that has no wound."""
    rows = list(dict.fromkeys(panel.reads.row(SUCCESS + by) for by in (-1, 0, 1)))
    read = parts.ladder(ui.t, panel.reads, rows, panel.reads.row(SUCCESS), panel.rules)
    return in_columns([ui.switch("edged_eleven")], [read])


def _rolled(ui: Ui, panel: TableAttack) -> View:
    blow, (score, defence) = panel.blow, panel.scores
    terms = {"attack": sum(attack_parts(score)), "wounds": panel.target_wounds}
    total = parts.added(ui.t, blow, "plain", **terms, defence=defence) if blow else None
    return [parts.thrown(ui, blow), total]


def _rows(t: Translator, panel: TableAttack, count: int) -> Block:
    """So many rows, with the one that was read as near their middle as the table allows."""
    blow, rows = panel.blow, panel.reads.rows
    if blow is None:
        return Answer("", detail=t("table-attack.unrolled"))
    start = max(0, min(len(rows) - count, rows.index(blow.row) - count // 2))
    shown = parts.ladder(t, panel.reads, rows[start:][:count], blow.row, panel.rules)
    told = table_view.story_note(t, blow).text
    rungs = [replace(each, story=told) if each.lit else each for each in shown.rungs]
    title = table_view.reading(t, blow) if panel.force else shown.title
    return replace(shown, title=title, rungs=rungs)


def _whether(ui: Ui, panel: TableAttack) -> Block:
    t, force = ui.t, panel.force or CAPTURE
    options = {force: t("pq-figure.forcing", force=force), None: t("table-attack.unforced")}
    return ui.choice("force", t("pq-figure.the-attack"), options)


def _discreet(figure: Figure) -> Figure:
    """No figure gives away a roll that the whole tool has made secret, or hides its effects."""

    def drawn(ui: Ui, panel: TableAttack) -> View:
        if panel.secret:
            return secret(ui, panel)
        told = " ".join(in_words(ui.t, each) for each in panel.own_steps)
        return [*figure(ui, panel), Note(told) if told else None]

    return drawn


_SHOWN: dict[str, Figure] = {
    "attack": attack,
    "weapons": weapons,
    "wounds": wounds,
    "kill": kill,
    "secret": secret,
    "forcing": forcible,
    "capture": capture,
    "limb": limb,
    "table-free": table_free,
    "eleven": eleven,
}
FIGURES = {topic: _discreet(figure) for topic, figure in _SHOWN.items()}
