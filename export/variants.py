"""Chooses the new puzzles of a homework, so that no pupil has much more to do than another."""

from collections.abc import Callable
from dataclasses import replace
from statistics import median_low
from time import perf_counter
from typing import NamedTuple

from models.errors import PuzzleError
from player.demo import Demo
from player.narration import Narrator

SAMPLE = 15  # At least this many puzzles tell what the usual work is.
TOLERANCE = 0.1
TRIES = 20  # For each variant.


class _Tried(NamedTuple):
    demo: Demo
    work: int
    is_repeat: bool


def are_variants(demo: Demo) -> bool:
    """Tell whether a worksheet is wanted with one algorithm to follow on several new puzzles."""
    wish = demo.request.delivery
    is_worksheet = wish.export is not None and wish.export.suffix.lower() == ".html"
    return is_worksheet and demo.makes_first and (wish.count or 1) > 1


def batch(demo: Demo, note: Callable[[str], None]) -> list[Demo]:
    """Give the demos of `--count`: its seeds in turn, less those that make unfair variants."""
    request, count = demo.request, demo.request.delivery.count or 1

    def seeded(number: int) -> Demo:
        return replace(demo, request=replace(request, seed=request.seed + number))

    if not are_variants(demo):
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
    chosen = sorted(sorted(tried, key=fault)[:count], key=lambda each: each.demo.request.seed)
    _report(chosen, note)
    return [each.demo for each in chosen]


def made(demo: Demo) -> Demo:
    """Make a new puzzle, and give the demo that solves it."""
    making = demo.finish(demo.algorithms[0])
    if making.made is None:
        words = Narrator(demo.voice, demo.request.puzzle, demo.algorithms[0])
        raise PuzzleError("error.nothing-made", result=words.sentence(making.step))
    return demo.solving(making.made)


def _try(demo: Demo, seen: set[str]) -> _Tried:
    solving, request = made(demo), demo.request
    run = solving.algorithms[0].start(solving.model, request.seed)
    if error := run.finish(request.timeout).error:
        raise error
    write = solving.puzzle.write
    text = write(solving.opened) if write else str(request.seed)
    is_repeat = text in seen
    seen.add(text)
    return _Tried(demo, run.work, is_repeat)


def _report(chosen: list[_Tried], note: Callable[[str], None]) -> None:
    """Say how equal the variants are, as the search may have had to settle for less."""
    solving, works = made(chosen[0].demo), [each.work for each in chosen]
    voice = solving.voice
    words = Narrator(voice, solving.request.puzzle, solving.algorithms[0])
    if words.algorithm.work:
        key = "paper.equal-work" if min(works) == max(works) else "paper.range-of-work"
        note(voice(key, least=min(works), most=words.say("amount", work=max(works))))
    if repeats := sum(each.is_repeat for each in chosen):
        note(voice("paper.repeats", repeats=repeats))
