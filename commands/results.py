"""Runs a demo unwatched: to save it, to export it, or to print it as JSON."""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

from commands.printing import note
from models.errors import PuzzleError
from player.demo import Demo
from puzzles.run import Fields, Result, Status


def deliver(demo: Demo) -> int:
    """Do what the request asks, and give the exit status. Files come first: they may fail."""
    wish = demo.request.delivery
    if wish.count and not demo.is_plan:
        raise PuzzleError("error.count-needs-new")
    demos = [demo]
    if wish.count:
        from export.variants import batch

        demos = batch(demo, note)
    is_reported = wish.save or wish.json or not wish.export
    found = [list(results(each)) for each in demos] if is_reported else []
    endings = _write(demos, [first for first, *_ in found]) if wish.save or wish.export else []
    for each, result in chain(*found):
        _print(each, result)
        endings.append(result)
    return int(any(result.status != Status.SOLVED for result in endings))


def _write(demos: list[Demo], found: list[tuple[Demo, Result]]) -> list[Result]:
    """Save and export: all or nothing. Give how the exported runs ended."""
    from commands.saving import saved, write_all

    request = demos[0].request
    wish = request.delivery
    files: dict[Path, bytes] = {}
    endings: list[Result] = []
    if wish.export:
        from export.files import export

        files, endings = export(demos, wish.export, note)
    write_all((saved(found, wish.save) if wish.save else {}) | files, request)
    return endings


def _print(demo: Demo, result: Result) -> None:
    """Print one result as a line of JSON; or else a new puzzle that no file holds."""
    if demo.request.delivery.json:
        print(json.dumps(result.fields))
    elif not demo.request.delivery.save:
        from commands.saving import file_text

        print(file_text(demo, result))
    for phrase in result.notes:
        note(demo.voice.show(phrase))


def results(demo: Demo) -> Iterator[tuple[Demo, Result]]:
    """Run each algorithm, after making its puzzle if need be. Give its own demo and result."""
    request = demo.request
    for algorithm in demo.algorithms:
        result = demo.finish(algorithm)
        fields: Fields = {"puzzle": request.puzzle, "algorithm": algorithm.name}
        fields |= {"status": result.status.value}
        fields |= {"seed": request.seed} if algorithm.chance else {}
        fields |= result.fields
        if demo.makes_first and result.made:
            for solving, solved in results(demo.solving(result.made)):
                yield solving, solved._replace(fields={**fields, **solved.fields})
        else:
            yield replace(demo, algorithms=(algorithm,)), result._replace(fields=fields)
