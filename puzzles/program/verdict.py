"""The last step of a pupil's function on the teacher's puzzle: the judge's verdict, shown."""

import math
from dataclasses import replace

from models.graph.graph import name_of
from models.graph.network import length_of
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.phrase import Phrase
from models.program.judges import paths, queens
from models.program.judges.answers import Answer, Search, is_nothing
from models.program.judges.tasks import has_end, reason_of
from models.queens.board import UNSOLVABLE, first_clash
from models.queens.moves import whole
from models.steps import Role, Step, route
from models.values.plain import names_in
from puzzles.maze.results import written
from puzzles.program.playing import Outcome, Replay
from puzzles.program.results import ended, saying
from puzzles.program.trials import Instance, Problem
from puzzles.puzzle import Algorithm
from puzzles.request import Request
from puzzles.run import Fields, Result, Run, Status
from puzzles.searches import network_of


def judge_call(instance: Instance, run: Run[Outcome]) -> Result:
    """Say how a function ended on the teacher's puzzle, with the verdict that `mark` would give."""
    outcome, ending, model = run.answer, run.answer.ending, instance.model
    fields, answer = _sizes(model, run.work), Answer(ending.value, outcome.output)
    task = instance.task or _implied_task(model, instance.call, ending.value)
    if task is None or ending.error or ending.limit:
        said = Phrase("trace.answer", call=instance.call, value=outcome.returned)
        return ended(outcome, Result(Status.SOLVED, fields, saying(said)), run.work)
    instance = replace(instance, task=task)
    step = saying(Phrase("mark.is-right", task=Phrase(f"mark.task.{task}")))
    fault, has_none = instance.fault(answer), model in UNSOLVABLE
    if isinstance(model, int):
        fields |= _show_queens(model, answer, step)
    elif has_end(task):
        fields |= _show_path(model, instance, answer, step)
        has_none = instance.search.end not in instance.search.by_moves.distances
    result = Result(Status.SOLVED, fields, step)
    if fault:
        result = _wrong(result, fault)
    elif has_none:
        result = Result(Status.NO_SOLUTION, fields, saying(Phrase("pupil.none-rightly")))
    return ended(outcome, result, run.work)


def with_verdict(row: Algorithm[Replay], request: Request) -> Algorithm[Replay]:
    """Have a traced call end on the verdict that it had under `mark --like`, if it had one."""

    def judged(replay: Replay, run: Run[Outcome]) -> Result:
        result = row.judge(replay, run)
        answer = Answer.of(run.answer.ending.value, run.answer.output)
        fault = result.status == Status.SOLVED and request.staging.instance.fault(answer)
        return _wrong(result, fault) if fault else result

    return replace(row, judge=judged) if request.staging else row


def _wrong(result: Result, fault: Phrase) -> Result:
    result.step.facts["said"] = said = Phrase("mark.is-wrong", fault=fault)
    fields = {**result.fields, "reason": reason_of(fault)}
    return Result(Status.WRONG, fields, result.step, notes=(said,))


def _implied_task(model: Problem, call: str | None, value: object) -> str | None:
    """Judge what can only be meant as a solution. A count or a yes may answer another question."""
    if isinstance(model, int):
        return "queens" if not call or isinstance(value, list) or is_nothing(value) else None
    return "path" if not call or ("end" in names_in(call) and value is not True) else None


def _sizes(model: Problem, visited: int) -> Fields:
    if isinstance(model, int):
        return {"n": model}
    if isinstance(model, Maze):
        return {"width": model.width, "height": model.height, "visited": visited}
    return {"vertices": len(model.graph), "edges": len(model.graph.edges())}


def _show_queens(n: int, answer: Answer, step: Step) -> Fields:
    """Put an answer's queens on the last step, and give their fields if they are a solution."""
    if (rows := queens.placed(n, answer)) is None:
        return {}
    step.marks, step.facts["said"] = whole(rows), Phrase("pupil.valid", queens=rows)
    step.lit = dict.fromkeys(first_clash(rows) or (), Role.BAD)
    return {} if step.lit else {"queens": rows}


def _show_path(model: Maze | Trip, instance: Instance, answer: Answer, step: Step) -> Fields:
    """Put on the last step what can be walked of a path, and give its fields if it arrives."""
    search, plain = instance.search, instance.plain
    path = [node for node in map(plain.ours, paths.walked(search, answer)) if node is not None]
    step.marks = {route(): tuple(path)} if len(path) > 1 else {}
    if path[-1:] != [model.end] or paths.path_fault(search.by_moves, answer):
        step.lit = dict.fromkeys(path[-1:], Role.BAD)
        return {}
    if "grid" in plain.names:  # A grid shows no mud, and its thin walls take squares of their own.
        search = Search(plain.weights(), search.start, search.end)
    moves, fewest = len(path) - 1, search.by_moves.distances[search.end]
    cost, least = length_of(network_of(model), path), search.distances[search.end]
    is_cheapest = math.isclose(cost, least)
    if moves == fewest:
        key = "shortest" if is_cheapest else "fewest-moves"
    else:
        key = "cheapest" if is_cheapest else "longer"
    said = Phrase(f"pupil.{key}", moves=moves, cost=cost, fewest=fewest, least=least)
    step.facts |= {"said": said, "at": search.end if instance.call else model.end}
    fields: Fields = {"path": list(map(name_of, path)), "length": cost}
    if isinstance(model, Maze):
        fields = {"moves": moves, "cost": cost, "path": written(model, path)}
    return fields | {"shortest": key != "longer", "cheapest": is_cheapest}
