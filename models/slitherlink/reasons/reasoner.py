"""Finds the simplest deduction that is left on a sheet."""

from collections.abc import Mapping

from models.slitherlink.board import MEDIUM, Board, Spot
from models.slitherlink.fast.engine import engine_for
from models.slitherlink.fast.suppose import Failure, Supposer
from models.slitherlink.reasons.corners import conclude_at, is_news, notes_from, threes
from models.slitherlink.reasons.counting import count_at, one_loop
from models.slitherlink.reasons.sheet import Note, Reason, Sheet, saying
from models.steps import BUSY, NOTHING, Steps

CANDIDATES = 30  # The shortest of this many failing suppositions is the one shown.


class Reasoner:
    """Holds the sheet, and the fast engine that picks which edge to suppose."""

    def __init__(self, board: Board, drawn: Mapping[Spot, bool] = NOTHING) -> None:
        self.sheet = Sheet(board)
        self.supposer: Supposer | None = None
        self._given = drawn

    def simplest(self) -> Steps[Reason | None]:
        """Give the next deduction; None if the loop is complete or only a search can go on."""
        for edge, is_line in self._given.items() if not self.sheet.edges else ():
            self.sheet.draw({edge: is_line})
            yield BUSY
        reason = yield from _without_supposing(self.sheet, nearest_first=False)
        return reason if reason or self.sheet.is_full else (yield from self._by_supposing())

    def accept(self, reason: Reason) -> None:
        """Draw what a deduction gives."""
        self.sheet.draw(reason.edges)
        if reason.rule == "suppose" and self.supposer:
            engine = self.supposer.engine
            for edge, is_line in reason.edges.items():
                engine.decide(engine.lattice.edge(edge), is_line)

    def leading_to(self, reason: Reason) -> list[Reason]:
        """List, in order, the notes and supposed edges that a deduction needs, and no others."""
        needed: dict[int, Reason] = {}
        waiting = list(reason.because)
        while waiting:
            cause = waiting.pop()
            if cause.number not in needed and (not cause.note or is_news(self.sheet, cause.note)):
                needed[cause.number] = cause
                waiting += cause.because
        # A supposition is told first, even before notes that were known earlier.
        return sorted(needed.values(), key=lambda cause: (cause.rule != "suppose", cause.number))

    def _by_supposing(self) -> Steps[Reason | None]:
        if not self.supposer:
            engine = yield from engine_for(self.sheet.board, MEDIUM, self._given)
            self.supposer = Supposer(engine)
        failures: list[Failure] = []
        for failure in self.supposer.failures():
            failures += [failure] if failure else []
            if len(failures) == CANDIDATES:
                break
            yield BUSY
        if not failures:
            return None
        shortest = min(failures)
        edge = self.supposer.engine.lattice.spot(shortest.edge)
        return (yield from _refute(self.sheet.copy(), edge, shortest.is_line))


def _refute(sheet: Sheet, edge: Spot, is_line: bool) -> Steps[Reason]:
    """Follow a supposition that is known to fail, up to its contradiction."""
    word = "line" if is_line else "cross"
    start = Reason("suppose", saying(f"suppose-{word}", place=edge.name), {}, {edge: is_line})
    reason: Reason | None = start
    while reason and not reason.is_absurd:
        sheet.draw(reason.edges)
        sheet.supposed.update(dict.fromkeys(reason.edges, reason))
        reason = yield from _without_supposing(sheet, nearest_first=True)
    assert reason, "the engine and the sheet apply the same rules"
    why = saying(f"not-{word}", place=edge.name)
    return Reason("suppose", why, {}, {edge: not is_line}, (start, reason))


def _without_supposing(sheet: Sheet, *, nearest_first: bool) -> Steps[Reason | None]:
    """Try counting, the single loop, pairs of 3s, then ever longer chains of notes.

    Counting carries on from the last edge drawn, which is easiest to follow; or spreads out
    `nearest_first` from a supposition, which meets its contradiction soonest.
    """
    while sheet.to_count:
        node, _ = sheet.to_count.popitem(last=not nearest_first)
        yield BUSY
        if reason := count_at(sheet, node):
            return reason
    if (reason := one_loop(sheet)) or sheet.is_full:
        return reason
    while sheet.threes:
        yield BUSY
        if reason := threes(sheet, sheet.threes[-1]):
            return reason
        sheet.threes.pop()
    while sheet.to_conclude or sheet.to_note:
        while sheet.to_conclude:
            yield BUSY
            if reason := conclude_at(sheet, sheet.to_conclude.popitem(last=False)[0]):
                return reason
        notes: list[tuple[Reason, Note]] = []
        while sheet.to_note:
            yield BUSY
            notes += notes_from(sheet, sheet.to_note.popitem(last=False)[0])
        notes.sort(key=lambda pair: pair[1].node.kind == "point")  # A number is easier to read.
        for reason, note in notes:
            sheet.write(reason, note)
    return None
