"""Lines such as `A -- B`, `A -> B` and `A -- B : 7`."""

from models.graph.files.draft import Draft
from models.graph.files.fields import Statement, read_weight
from models.graph.files.syntax import ARROW, DASH

TWO_WAY = ("--", "---")
ONE_WAY = ("->", "-->", "\u2192", "\u2013>", "\u2014>")


def are_directed(lines: list[Statement]) -> bool:
    """Tell whether a file's edges are arrows. All must be of one kind."""
    signs = [(line, sign) for line in lines for sign in ARROW.findall(line.text)]
    first_line, first = signs[0]
    for line, sign in signs:
        if sign not in TWO_WAY + ONE_WAY:
            raise line.error("odd-arrow", sign=sign[:9])
        if (sign in ONE_WAY) != (first in ONE_WAY):
            raise line.error("mixed-arrows", sign=sign, other=first, first=str(first_line.number))
    return first in ONE_WAY


def read_arrow(line: Statement, draft: Draft) -> None:
    """Read the edge on one line."""
    sign = ARROW if ARROW.search(line.text) else DASH
    left, *right = sign.split(line.text.rstrip(";, \t"))
    if len(right) != 1:
        raise line.error("chain" if right else "no-name")
    target, colon, weight = right[0].partition(":")
    one, other = draft.name(left, line), draft.name(target, line, last=not colon)
    draft.join(one, other, read_weight(weight, line) if colon else None, line)
