"""Runs a lesson unwatched, and gives its results as `--json` prints them."""

from collections.abc import Iterator
from dataclasses import replace

from player.lesson import Lesson
from puzzles.puzzle import Algorithm
from puzzles.request import Model
from puzzles.run import Fields, Result, Run


def results(lesson: Lesson) -> Iterator[tuple[Lesson, Result]]:
    """Run each algorithm, after making its puzzle if need be. Give its own lesson and result."""
    request = lesson.request
    for algorithm in lesson.algorithms:
        result = finish(lesson, algorithm)
        fields: Fields = {"puzzle": request.puzzle, "algorithm": algorithm.name}
        fields |= {"status": result.status.value}
        fields |= {"seed": request.seed} if algorithm.chance else {}
        fields |= result.fields
        if lesson.makes_first and result.made:
            for solving, solved in results(lesson.solving(result.made)):
                yield solving, solved._replace(fields={**fields, **solved.fields})
        else:
            yield replace(lesson, algorithms=(algorithm,)), result._replace(fields=fields)


def finish(lesson: Lesson, algorithm: Algorithm[Model]) -> Result:
    """Run one algorithm to its end, by its fast twin if it has one."""
    run = Run[Model](algorithm, lesson.opened.model, lesson.request.seed, silent=True)
    result = run.finish(lesson.request.timeout)
    if result.error:
        raise result.error
    return result
