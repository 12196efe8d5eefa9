"""How a turn of one or several attacks is shown."""

from hqwidgets.panels.hq2 import blow_view
from hqwidgets.resolver.hq2 import Blow, Rules, Tally
from hqwidgets.resolver.hq2.multiple_attacks import Turn
from hqwidgets.ui.blocks import Answer, Block, Fold, Note
from hqwidgets.ui.builder import Ui


def turn_blocks(ui: Ui, turn: Turn, attacks: int, body: int, rules: Rules) -> list[Block | None]:
    """The answer and then each blow: in full if there is only one, and otherwise in a fold."""
    t = ui.t
    fate = t("blow.left", left=turn.body, body=body) if turn.body else t("blow.dead")
    if attacks == 1:
        [blow] = turn.blows
        answer = Answer(blow_view.result(t, blow), blow_view.working(t, blow), fate)
        return [answer, *_blow_blocks(ui, blow, 0, rules)]

    damages = " + ".join(t.number(blow.damage) for blow in turn.blows)
    spare = attacks - len(turn.blows)
    folds = [
        Fold(_title(ui, blow, at), _blow_blocks(ui, blow, at, rules), informs=True)
        for at, blow in enumerate(turn.blows)
    ]
    return [
        Answer(t("blow.damage", n=turn.damage), f"{damages} =" if len(folds) > 1 else "", fate),
        Note(t("turn.spare", n=spare)) if spare else None,
        *folds,
    ]


def _title(ui: Ui, blow: Blow, at: int) -> str:
    t = ui.t
    summed = f"{blow_view.working(t, blow)} {blow_view.result(t, blow)}"
    return " ".join([f"{t('turn.attack', n=at + 1)}: {summed}.", *blow_view.effects(t, blow)])


def forfeit_button(ui: Ui, blow: Blow, at: int) -> Block | None:
    """Takes away the defence dice that a fumble puts at stake, or gives them back."""
    if not blow.forfeitable:
        return None
    taken = blow.rolls.forfeit
    label = ui.t("blow.restore") if taken else ui.t("blow.forfeit", n=blow.forfeitable)
    return ui.buttons(ui.button("forfeit", label, blow=at, taken=not taken))


def _blow_blocks(ui: Ui, blow: Blow, at: int, rules: Rules) -> list[Block | None]:
    t = ui.t
    return [
        *blow_view.trays(t, blow, rules),
        blow_view.dice_legend(t),
        blow_view.critical_note(ui, blow, rules),
        blow_view.fumble_note(ui, blow, rules),
        Note(t("blow.no-run")) if rules.criticals and _lacks_run(blow) else None,
        forfeit_button(ui, blow, at),
        ui.steps(blow.steps),
    ]


def _lacks_run(blow: Blow) -> bool:
    rolls = blow.rolls.attack, blow.rolls.defence
    return any(isinstance(roll, Tally) and roll.run is None for roll in rolls)
