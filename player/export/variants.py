"""Chooses the new puzzles of a homework, so that no pupil has much more to do than another."""

from dataclasses import replace
from statistics import median_low
from time import perf_counter
from typing import NamedTuple

from models.errors import PuzzleError
from player.commands.printing import note
from player.commands.results import finish
from player.lesson import Lesson
from player.narration import Narrator
from puzzles.request import Model
from puzzles.run import Run

SAMPLE = 15  # At least this many puzzles tell what the usual work is.
TOLERANCE = 0.1
TRIES = 20  # For each variant.


class _Tried(NamedTuple):
    lesson: Lesson
    work: int
    is_repeat: bool


def are_variants(lesson: Lesson) -> bool:
    """Tell whether a worksheet is wanted with one algorithm to follow on several new puzzles."""
    request = lesson.request
    is_worksheet = request.export is not None and request.export.suffix.lower() == ".html"
    return is_worksheet and lesson.makes_first and (request.count or 1) > 1


def batch(lesson: Lesson) -> list[Lesson]:
    """Give the lessons of `--count`: its seeds in turn, less those that make unfair variants."""
    request, count = lesson.request, lesson.request.count or 1

    def seeded(number: int) -> Lesson:
        return replace(lesson, request=replace(request, seed=request.seed + number))

    if not are_variants(lesson):
        return list(map(seeded, range(count)))
    deadline, seen = perf_counter() + request.timeout, set[str]()
    tried = [_try(seeded(number), seen) for number in range(max(count, SAMPLE))]
    usual = median_low(each.work for each in tried)

    def fault(each: _Tried) -> tuple[bool, float]:
        return each.is_repeat, max(0, abs(each.work - usual) - usual * TOLERANCE)

    fair = sum(not any(fault(each)) for each in tried)
    while fair < count and len(tried) < count * TRIES and perf_counter() < deadline:
        tried.append(_try(seeded(len(tried)), seen))
        fair += not any(fault(tried[-1]))
    chosen = sorted(sorted(tried, key=fault)[:count], key=lambda each: each.lesson.request.seed)
    _report(chosen)
    return [each.lesson for each in chosen]


def made(lesson: Lesson) -> Lesson:
    """Make a new puzzle, and give the lesson that solves it."""
    making = finish(lesson, lesson.algorithms[0])
    if making.made is None:
        words = Narrator(lesson.voice, lesson.request.puzzle, lesson.algorithms[0])
        raise PuzzleError("error.nothing-made", result=words.sentence(making.step))
    return lesson.solving(making.made)


def _try(lesson: Lesson, seen: set[str]) -> _Tried:
    solving, request = made(lesson), lesson.request
    run = Run[Model](solving.algorithms[0], solving.model, request.seed)
    if error := run.finish(request.timeout).error:
        raise error
    write = solving.puzzle.write
    text = write(solving.opened) if write else str(request.seed)
    is_repeat = text in seen
    seen.add(text)
    return _Tried(lesson, run.work, is_repeat)


def _report(chosen: list[_Tried]) -> None:
    """Say how equal the variants are, as the search may have had to settle for less."""
    solving, works = made(chosen[0].lesson), [each.work for each in chosen]
    voice = solving.voice
    words = Narrator(voice, solving.request.puzzle, solving.algorithms[0])
    if words.algorithm.work:
        key = "paper.equal-work" if min(works) == max(works) else "paper.range-of-work"
        note(voice(key, least=min(works), most=words.say("amount", work=max(works))))
    if repeats := sum(each.is_repeat for each in chosen):
        note(voice("paper.repeats", repeats=repeats))
