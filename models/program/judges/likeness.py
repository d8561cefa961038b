"""Judges an answer against the teacher's own."""

from models.phrase import Phrase
from models.program.judges.answers import Answer
from models.values.answers import as_typed


def likeness(right: Answer, answer: Answer, *, returns: bool, any_order: bool) -> Phrase | None:
    """Compare what is returned. Where the teacher `returns` nothing, what is printed or changed."""
    compared = [("differs", right.value, answer.value)]
    if not returns:
        compared = [("leaves-other", right.changed, answer.changed)] if right.changed else []
        if right.printed or not right.changed:
            compared.append(("prints-other", right.printed, answer.printed))
    for key, wanted, given in compared:
        one, other = (str(v).split() if key == "prints-other" else v for v in (wanted, given))
        if _plain(one, sort=False) != _plain(other, sort=False):
            facts = {"value": as_typed(given), "right": as_typed(wanted)}
            if _plain(one, sort=True) != _plain(other, sort=True):
                return Phrase(f"mark.{key}", **facts)
            if not any_order:
                return Phrase("mark.other-order", **facts)
    return None


def _plain(value: object, *, sort: bool) -> object:
    """Make a value fit to compare. A tuple is as good as a list, but its order always counts."""
    if isinstance(value, int | float):
        return int(value) if value % 1 == 0 else float(f"{value:.9g}")
    if isinstance(value, dict):
        return {key: _plain(value[key], sort=sort) for key in sorted(value, key=repr)}
    if not isinstance(value, list | tuple | set) or (isinstance(value, set) and not sort):
        return value
    items = [_plain(item, sort=sort) for item in value]
    return sorted(items, key=repr) if sort and not isinstance(value, tuple) else items
