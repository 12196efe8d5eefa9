"""How the party takes on what happens to its copies in a fight.

A fight that was prepared earlier holds older copies. So what is carried over is the change that a
move made, and never the whole copy, which would undo whatever has happened to the party since.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any

from hqwidgets.resolver import InputError
from hqwidgets.storage.codec import encode
from hqwidgets.storage.diffs import Change


def carried(party: Sequence[Any], before: Sequence[Any], after: Sequence[Any]) -> tuple[Any, ...]:
    """The party after a move, through a rename and through undo as well."""
    kept = {each.name: each for each in party}
    old, new = ({each.name: each for each in cast if each.in_roster} for cast in (before, after))
    gone, come = old.keys() - new.keys(), new.keys() - old.keys()
    if len(gone) == len(come) == 1 and gone <= kept.keys() and not come & kept.keys():
        old[min(come)] = old[min(gone)]
        kept = {min(come) if name in gone else name: each for name, each in kept.items()}
    for name, copy in new.items():
        if name not in old:
            kept.setdefault(name, copy.between_fights())
        elif name in kept and copy != old[name]:
            kept[name] = _changed(kept[name], old[name].between_fights(), copy.between_fights())
    return tuple(kept.values())


def passed_on(party: Sequence[Any], before: Sequence[Any], after: Sequence[Any]) -> list[Change]:
    """What a move does to the party through older copies, which the position cannot take back."""
    touched = {c.name: c.between_fights() for c in before if c.in_roster and c not in after}
    if not touched:
        return []
    lasting = [each.between_fights() for each in after if each.in_roster]
    older = {name for name, copy in touched.items() if copy not in (*party, *lasting)}
    pairs = zip(party, carried(party, before, after), strict=False)
    return [
        Change((old.name,), encode(old), encode(new)) for old, new in pairs if old.name in older
    ]


def retraced(
    party: Sequence[Any],
    before: Sequence[Any],
    after: Sequence[Any],
    sheets: Sequence[tuple[Any, Any]],
) -> tuple[Any, ...]:
    """The party after undo or redo, which leave alone a hero who has been through more since.

    `sheets` are what the move `passed_on`, each as it should be now and as it is to become.
    """
    here = [each.between_fights() for each in before if each.in_roster]
    apart = {each.name for each in party if each not in here}
    apart |= {each.name for pair in sheets for each in pair}
    old, new = ([each for each in cast if each.name not in apart] for cast in (before, after))
    return tuple(
        next((becomes for now, becomes in sheets if now == each), each)
        for each in carried(party, old, new)
    )


def differences(old: Any, new: Any) -> dict[str, Any]:
    """The fields of the `new` sheet that are not as on the `old`."""
    names = (each.name for each in fields(new))
    return {n: getattr(new, n) for n in names if getattr(new, n) != getattr(old, n)}


def _changed(member: Any, old: Any, new: Any) -> Any:
    if member == old:
        return new
    changes = differences(old, new)
    if changes.get("body"):  # only a copy's death kills, and only its return brings back to life
        stays_dead = member.dead and not old.dead
        changes["body"] = 0 if stays_dead else max(1, member.body + new.body - old.body)
    if hasattr(member, "body"):
        changes["body"] = min(changes.get("body", member.body), changes.get("total", member.total))
    if "wounds" in changes:
        changes["wounds"] = _wounds(member.wounds, old.wounds, new.wounds)
    if "effects" in changes:
        changes["effects"] = _effects(member.effects, old.effects, new.effects)
    try:
        return replace(member, **changes)
    except InputError:  # two sets of scores that are too strong together
        return member


def _effects(own: Sequence[Any], old: Sequence[Any], new: Sequence[Any]) -> tuple[Any, ...]:
    """One that has already left the party is not brought back by counting down on a copy."""
    was, kept = {each.name: each for each in old}, {each.name: each for each in own}
    gone = was.keys() - {each.name for each in new}
    for each in (each for each in new if each not in old):
        before = was.get(each.name)
        if each.name in kept or not before or (each.turns or 0) > (before.turns or 0):
            kept[each.name] = each
    return tuple(each for name, each in kept.items() if name not in gone)


def _wounds(own: Any, old: Any, new: Any) -> Any:
    """PostQuimeria counts them, and HQ2 lists them."""
    if isinstance(own, int):
        return max(0, own + new - old)
    healed, taken = Counter(old) - Counter(new), Counter(new) - Counter(old)
    return tuple((Counter(own) - healed + taken).elements())
