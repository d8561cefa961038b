"""Runs a demo unwatched: to save it, to export it, or to print it as JSON."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

from models.errors import PuzzleError
from player.commands.printing import note
from player.demo import Demo
from puzzles.puzzle import Algorithm
from puzzles.request import Model
from puzzles.run import Fields, Result, Run, Status


def deliver(demo: Demo, confirm: Callable[[Path], None]) -> int:
    """Do what the request asks, and give the exit status. Files come first: they may fail."""
    request = demo.request
    if request.count and not demo.is_plan:
        raise PuzzleError("error.count-needs-new")
    demos = [demo]
    if request.count:
        from player.export.variants import batch

        demos = batch(demo)
    is_reported = request.save or "json" in request.flags or not request.export
    found = [list(results(each)) for each in demos] if is_reported else []
    if request.save:
        from player.commands.saving import save

        save([first for first, *_ in found], request.save, confirm)
    endings = []
    if request.export:
        from player.export.files import export

        endings = export(demos, request.export, confirm)
    for each, result in chain(*found):
        _print(each, result)
        endings.append(result)
    return int(any(result.status != Status.SOLVED for result in endings))


def _print(demo: Demo, result: Result) -> None:
    """Print one result as a line of JSON; or else a new puzzle that no file holds."""
    if "json" in demo.request.flags:
        print(json.dumps(result.fields))
    elif not demo.request.save:
        from player.commands.saving import file_text

        print(file_text(demo, result))
    for phrase in result.notes:
        note(demo.voice.show(phrase))


def results(demo: Demo) -> Iterator[tuple[Demo, Result]]:
    """Run each algorithm, after making its puzzle if need be. Give its own demo and result."""
    request = demo.request
    for algorithm in demo.algorithms:
        result = finish(demo, algorithm)
        fields: Fields = {"puzzle": request.puzzle, "algorithm": algorithm.name}
        fields |= {"status": result.status.value}
        fields |= {"seed": request.seed} if algorithm.chance else {}
        fields |= result.fields
        if demo.makes_first and result.made:
            for solving, solved in results(demo.solving(result.made)):
                yield solving, solved._replace(fields={**fields, **solved.fields})
        else:
            yield replace(demo, algorithms=(algorithm,)), result._replace(fields=fields)


def finish(demo: Demo, algorithm: Algorithm[Model]) -> Result:
    """Run one algorithm to its end, by its fast twin if it has one."""
    run = Run[Model](algorithm, demo.model, demo.request.seed, silent=True)
    result = run.finish(demo.request.timeout)
    if result.error:
        raise result.error
    return result
