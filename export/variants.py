"""Chooses the new puzzles of a homework, worth doing, all different, and equal in work."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from random import Random
from statistics import median_low
from time import perf_counter
from typing import NamedTuple

from models.errors import PuzzleError
from player.demo import Demo
from player.narration import Narrator

SAMPLE = 15  # At least this many puzzles tell what the usual work is.
TOLERANCE = 0.1
TRIES, TRIES_WORTH_DOING = 100, 20  # For each variant.


class _Tried(NamedTuple):
    demo: Demo
    work: int
    lacking: int  # How many of the steps that its algorithm teaches it does not have.
    puzzle: str
    answer: str


def are_variants(demo: Demo) -> bool:
    """Tell whether a worksheet is wanted with one algorithm to follow on several new puzzles."""
    wish = demo.request.delivery
    is_worksheet = wish.export is not None and wish.export.suffix.lower() == ".html"
    return is_worksheet and demo.makes_first and (wish.count or 1) > 1


def batch(demo: Demo, note: Callable[[str], None]) -> list[Demo]:
    """Give the demos of `--count`: its seeds in turn, less those that make poor variants."""
    request, count = demo.request, demo.request.delivery.count or 1

    def seeded(number: int) -> Demo:
        return replace(demo, request=replace(request, seed=request.seed + number))

    if not are_variants(demo):
        return list(map(seeded, range(count)))
    deadline = perf_counter() + request.timeout
    tried: list[_Tried] = []
    while len(tried) < count * TRIES:
        for _ in range(max(count, SAMPLE)):
            tried.append(_try(seeded(len(tried))))
            if len(tried) >= count and perf_counter() > deadline:
                break
        faults = _faults(tried)
        chosen = sorted(faults, key=faults.__getitem__)[:count]
        enough = sum(not each.lacking for each in tried) >= count * TRIES_WORTH_DOING
        if not any(faults[chosen[-1]]) or enough or perf_counter() > deadline:
            break
    _report([tried[number] for number in chosen], note)
    return [tried[number].demo for number in sorted(chosen)]


def made(demo: Demo) -> Demo:
    """Make a new puzzle, and give the demo that solves it."""
    making = demo.finish(demo.algorithms[0])
    if making.made is None:
        words = Narrator(demo.voice, demo.request.puzzle, demo.algorithms[0])
        raise PuzzleError("error.nothing-made", result=words.sentence(making.step))
    return demo.solving(making.made)


def _try(demo: Demo) -> _Tried:
    solving, request = made(demo), demo.request
    row = solving.algorithms[0]
    run = row.start(solving.model, request.seed)
    result = run.finish(request.timeout)
    if result.error:
        raise result.error
    is_counted = row.teaches and not run.out_of_time
    steps = row.run(solving.model, Random(request.seed)) if is_counted else ()
    lacking = (Counter(row.teaches) - Counter(step.key for step in steps)).total()
    write = solving.puzzle.write
    puzzle = write(solving.opened) if write else str(request.seed)
    answer = solving.voice.show(result.step.facts.get("solution", puzzle))
    return _Tried(demo, run.work, lacking, puzzle, answer)


def _faults(tried: list[_Tried]) -> dict[int, tuple[float, ...]]:
    """Give what is wrong with each puzzle, the worst first.

    It may lack steps, repeat a better puzzle or its answer, or take more or less work than usual.
    """
    least = min(each.lacking for each in tried)
    usual = median_low([each.work for each in tried if each.lacking == least])
    gaps = [max(0, abs(each.work - usual) - usual * TOLERANCE) for each in tried]
    puzzles, answers = Counter[str](), Counter[str]()
    faults: dict[int, tuple[float, ...]] = {}
    for number in sorted(range(len(tried)), key=lambda n: (tried[n].lacking, gaps[n])):
        _, _, lacking, puzzle, answer = tried[number]
        is_unfair = gaps[number] > usual * TOLERANCE + 1
        faults[number] = lacking, puzzles[puzzle], is_unfair, answers[answer], gaps[number]
        puzzles[puzzle] += 1
        answers[answer] += 1
    return faults


def _report(chosen: list[_Tried], note: Callable[[str], None]) -> None:
    """Say how good the variants are, as the search may have had to settle for less."""
    solving, works, count = made(chosen[0].demo), [each.work for each in chosen], len(chosen)
    voice = solving.voice
    words = Narrator(voice, solving.request.puzzle, solving.algorithms[0])
    if words.algorithm.work:
        key = "paper.equal-work" if min(works) == max(works) else "paper.range-of-work"
        note(voice(key, least=min(works), most=words.say("amount", work=max(works))))
    if lacking := sum(each.lacking > 0 for each in chosen):
        note(voice("paper.lacking", count=lacking, what=words.say("teaches")))
    if repeats := count - len({each.puzzle for each in chosen}):
        note(voice("paper.repeats", repeats=repeats))
    if (different := len({each.answer for each in chosen})) < count:
        note(voice("paper.answers-differ", count=count, different=different))
