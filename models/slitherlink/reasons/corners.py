"""The rules of `medium`, with their reasons: how many lines can a corner hold?

A square and the point at its corner share two edges, so what one knows of that corner is a note
for the other. Most known patterns are short chains of such notes.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from models.cells import EAST, SOUTH
from models.slitherlink.board import DIAGONALS, Spot
from models.slitherlink.fast import patterns
from models.slitherlink.marks import corner_note
from models.slitherlink.reasons.counting import unmet_clue
from models.slitherlink.reasons.sheet import Note, Reason, Sheet, saying
from models.steps import Item, Role

COUNTS = {(1,): "one", (0, 1): "at-most-one", (1, 2): "at-least-one", (0, 2): "both-or-neither"}

Finding = tuple[int, Reason]
"""A note or a supposed edge, at a square or a point: the patterns that it allows, and why."""


def threes(sheet: Sheet, three: Spot) -> Reason | None:
    """Look for another 3 beside a 3, or on a diagonal from it."""
    for way in (EAST, SOUTH, (1, 1), (1, -1)):
        other, wanted = three.moved(way, 2), {}
        if sheet.board.clue(other) != 3:
            continue
        if all(way):
            key, (down, across) = "diagonal-threes", way
            wanted = {three.moved(side, -1): True for side in ((down, 0), (0, across))}
            wanted |= {other.moved(side): True for side in ((down, 0), (0, across))}
        else:
            key, shared = "threes", three.moved(way)
            wanted = {three.moved(way, -1): True, other.moved(way): True}
            wanted |= {shared.moved(way[::-1], times): False for times in (-2, 2)}
            if unmet_clue(sheet.board, {*three.edges, *other.edges} - {shared}):
                wanted[shared] = True
            else:
                key = "lone-threes"  # The loop might go round just these two.
        facts = {"one": three.name, "other": other.name}
        if any(sheet.edges.get(edge, state) != state for edge, state in wanted.items()):
            lit = dict.fromkeys((three, other), Role.BAD)
            return Reason("corner", saying("threes-clash", **facts), lit)
        if news := _open(sheet, wanted):
            lit = dict.fromkeys((three, other), Role.FOCUS)
            return Reason("corner", saying(key, **facts), lit, news)
    return None


def conclude_at(sheet: Sheet, node: Spot) -> Reason | None:
    """Settle the edges of a square or a point that its notes leave no choice about."""
    notes = _notes(sheet, node)
    if not notes:
        return None
    sure, supposed = _known(sheet, node)
    facts = notes + supposed

    def forced(mask: int) -> dict[Spot, bool]:
        sides = zip(node.edges, patterns.settled(mask), strict=True)
        return _open(sheet, {edge: state for edge, state in sides if state is not None})

    mask = _allowed(sure, facts)
    if not mask:
        why = saying("clash", place=node.name)
        return Reason("corner", why, {node: Role.BAD}, {}, _fewest(sure, facts, bool))
    edges = forced(mask)
    return _conclusion(sheet, node, edges, _fewest(sure, facts, forced)) if edges else None


def notes_from(sheet: Sheet, node: Spot) -> Iterator[tuple[Reason, Note]]:
    """Give what a square or a point has to tell its neighbours, where that is new or simpler."""
    sure, supposed = _known(sheet, node)
    for corner, way in enumerate(DIAGONALS):
        facts = _notes(sheet, node, but=corner) + supposed
        counts_in = partial(patterns.corner_counts, corner=corner)
        note = Note(node.moved(way), (corner + 2) % 4, counts_in(_allowed(sure, facts)))
        if sheet.board.holds(note.node) and is_news(sheet, note):
            reasons = _fewest(sure, facts, counts_in)
            older = sheet.notes.get(note[:2])
            if not older or older.note != note or len(reasons) < len(older.because):
                yield _noting(sheet, note, reasons), note


def is_news(sheet: Sheet, note: Note) -> bool:
    """Tell whether a note says more than the lines and crosses of its corner do."""
    edges = note.node.edges
    states = [sheet.edges.get(edges[side % 4]) for side in (note.corner, note.corner + 1)]
    return any(n not in note.counts for n in range(states.count(True), 3 - states.count(False)))


# What is known at one square or point.


def _known(sheet: Sheet, node: Spot) -> tuple[int, list[Finding]]:
    """Give the patterns that the game and the ink allow, and the edges that are only supposed."""
    clue, supposed = sheet.board.clue(node), []
    sure = patterns.AT_POINT if node.kind == "point" else patterns.ANYTHING
    if clue is not None:
        sure = patterns.WITH_COUNT[clue]
    for edge, masks in zip(node.edges, patterns.WITH_EDGE, strict=True):
        if edge in sheet.supposed:
            supposed.append((masks[sheet.edges[edge]], sheet.supposed[edge]))
        elif edge in sheet.edges or not sheet.board.holds(edge):
            sure &= masks[sheet.edges.get(edge, False)]
    return sure, supposed


def _notes(sheet: Sheet, node: Spot, but: int | None = None) -> list[Finding]:
    """Give the notes that a node has been sent, the latest first."""
    reasons = [sheet.notes.get((node, corner)) for corner in patterns.SIDES if corner != but]
    return [
        (patterns.with_counts(reason.note.corner, reason.note.counts), reason)
        for reason in sorted(filter(None, reasons), key=lambda reason: -reason.number)
        if reason.note
    ]


def _open(sheet: Sheet, edges: Mapping[Spot, bool]) -> dict[Spot, bool]:
    return {e: state for e, state in edges.items() if e not in sheet.edges and sheet.board.holds(e)}


def _allowed(mask: int, facts: list[Finding]) -> int:
    for allowed, _ in facts:
        mask &= allowed
    return mask


def _fewest(sure: int, facts: list[Finding], effect: Callable[[int], object]) -> tuple[Reason, ...]:
    """Drop each fact that an effect does not depend on, and give the reasons for the others."""
    wanted = effect(_allowed(sure, facts))
    for fact in facts:
        rest = [other for other in facts if other is not fact]
        if effect(_allowed(sure, rest)) == wanted:
            facts = rest
    return tuple(reason for _, reason in facts)


# Putting it into words.


def _noting(sheet: Sheet, note: Note, reasons: tuple[Reason, ...]) -> Reason:
    clue, chained = sheet.board.clue(note.place[0]), any(reason.note for reason in reasons)
    if note.source.kind == "point":
        key = "note-across" if chained else "note-nook" if note.counts == (0, 2) else "note-reach"
    else:
        key = "note-blank" if clue is None else "note-chained" if chained else "note-clue"
    why = saying(key, clue=clue, **_words_for(note))
    return Reason("note", why, {note.source: Role.FOCUS}, {}, reasons, note)


def _conclusion(
    sheet: Sheet, node: Spot, edges: dict[Spot, bool], reasons: tuple[Reason, ...]
) -> Reason:
    """Word a deduction. One that rests on a single plain note is told in the same breath."""
    lit: dict[Item, object] = {node: Role.FOCUS}
    noted = [(reason, reason.note) for reason in reasons if reason.note]
    first, note = noted[0]
    place = note.place[0]
    clue = sheet.board.clue(place)
    key = "at-point" if node.kind == "point" else "at-blank" if clue is None else "at-clue"
    if len(noted) > 1:
        key += "-many"
    elif clue is not None and not any(reason.note for reason in first.because):
        key = "spill" if node.kind == "point" else "nook" if note.counts == (0, 2) else "reach"
        reasons = (*first.because, *(reason for reason in reasons if reason is not first))
        lit = {place: Role.FOCUS, corner_note(*note.place): note.counts}
    lines = sum(edges.values())
    crosses = len(edges) - lines
    kind = "both" if lines and crosses else "lines" if lines else "crosses"
    outcome = saying(f"draw-{kind}", lines=lines, crosses=crosses)
    why = saying(key, node=node.name, clue=clue, outcome=outcome, **_words_for(note))
    return Reason("corner", why, lit, edges, reasons)


def _words_for(note: Note) -> dict[str, object]:
    place, corner = note.place
    counts = saying(COUNTS[note.counts])
    return {"place": place.name, "corner": saying(f"corner-{corner}"), "counts": counts}
