"""The rules of `easy`, with their reasons: count at squares and points, keep to one loop."""

from collections.abc import Set
from itertools import pairwise

from models.phrase import Phrase
from models.slitherlink.board import Board, Spot, midway, square
from models.slitherlink.marks import GLOW
from models.slitherlink.reasons.sheet import Drawing, Reason, Sheet, saying
from models.steps import Role


def count_at(sheet: Drawing, node: Spot) -> Reason | None:
    """Count the lines and the open edges round one square or one point."""
    clue = sheet.board.clue(node)
    if node.kind == "square" and clue is None:
        return None
    edges = list(filter(sheet.board.holds, node.edges))
    lines, crosses, free = (
        [edge for edge in edges if sheet.edges.get(edge) is state] for state in (True, False, None)
    )

    def reason(key: str, seen: list[Spot], draw: bool | None = None) -> Reason:
        why = saying(key, place=node.name, clue=clue)
        settles = {} if draw is None else dict.fromkeys(free, draw)
        lit = {node: Role.FOCUS if settles else Role.BAD}
        return Reason(node.kind, why, lit, settles, sheet.causes(seen))

    if clue is not None:
        if len(lines) > clue:
            return reason("too-many", lines)
        if len(lines) + len(free) < clue:
            return reason("too-few", crosses)
        if free and len(lines) == clue:
            return reason("enough" if clue else "zero", lines, draw=False)
        if free and len(lines) + len(free) == clue:
            return reason("needed" if clue < 4 else "four", crosses, draw=True)
    elif len(lines) > 2:
        return reason("branch", lines)
    elif len(lines) == 1 and not free:
        return reason("dead-end", edges)
    elif len(lines) == 2 and free:
        return reason("through", lines, draw=False)
    elif len(lines) < 2 and len(free) == 1:
        return reason("onward" if lines else "blind", edges, draw=bool(lines))
    return None


def one_loop(sheet: Sheet) -> Reason | None:
    """Cross an edge that would close a loop too early, or judge a loop that is closed."""
    if sheet.closed:
        path = sheet.path_from(sheet.closed)
        flaw, seen = _flaw(sheet, path)
        if flaw:
            return Reason("loop", saying("small-loop", flaw=flaw), {GLOW: path}, {}, seen)
        rest = {edge: False for edge in sheet.board.spots("edge") if edge not in sheet.edges}
        return Reason("loop", saying("closed"), {GLOW: path}, rest) if rest else None
    for gap in list(sheet.gaps):
        if gap in sheet.edges:
            del sheet.gaps[gap]
            continue
        path = sheet.path_from(gap.ends[0])
        flaw, seen = _flaw(sheet, (*path, path[0]))
        if flaw:
            why = saying("early", place=gap.name, flaw=flaw)
            return Reason("loop", why, {GLOW: path}, {gap: False}, seen)
    if sheet.is_full:
        return Reason("loop", saying("empty"), {}, {}, sheet.causes(sheet.supposed))
    return None


def unmet_clue(board: Board, lines: Set[Spot]) -> Spot | None:
    """Give the first square whose number some lines do not meet, if there is one."""
    for cell, clue in board.clues.items():
        if sum(edge in lines for edge in square(cell).edges) != clue:
            return square(cell)
    return None


def _flaw(sheet: Sheet, ring: tuple[Spot, ...]) -> tuple[Phrase | None, tuple[Reason, ...]]:
    """Say why a closed walk is not the solution, if it is not, and what that rests on."""
    edges = dict.fromkeys(midway(*pair) for pair in pairwise(ring))
    for edge, is_line in sheet.edges.items():
        if is_line and edge not in edges:
            return saying("leaves-lines"), sheet.causes([*edges, edge])
    if unmet := unmet_clue(sheet.board, edges.keys()):
        flaw = saying("leaves-clue", place=unmet.name, clue=sheet.board.clue(unmet))
        return flaw, sheet.causes(edges)
    return None, ()
