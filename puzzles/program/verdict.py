"""The last step of a pupil's function on the teacher's puzzle: the judge's verdict, shown."""

import math
from dataclasses import replace

from models.graph.graph import name_of
from models.graph.network import Node, length_of
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.phrase import Phrase
from models.program.judges import paths, queens
from models.program.judges.answers import Answer, Search, is_nothing
from models.program.judges.questions import question_of, search_of
from models.program.judges.tasks import has_end, reason_of, verdict_on
from models.queens.board import first_clash
from models.queens.moves import whole
from models.steps import Role, Step, route
from models.values.plain import Form, PlainPuzzle, names_in
from puzzles.maze.results import written
from puzzles.program.playing import Outcome, Replay
from puzzles.program.results import ended, saying
from puzzles.program.trials import Problem, staging_of
from puzzles.puzzle import Algorithm
from puzzles.request import Request
from puzzles.run import Fields, Result, Run, Status
from puzzles.searches import network_of


def judge_call(request: Request, model: Problem, run: Run[Outcome]) -> Result:
    """Say how a function ended on the teacher's puzzle, with the verdict that `mark` would give."""
    outcome, ending = run.answer, run.answer.ending
    fields, answer = _sizes(model, run.work), Answer(ending.value, outcome.output)
    task = request.task or _implied_task(model, request.call, ending.value)
    if task is None or ending.error or ending.limit:
        said = Phrase("trace.answer", call=request.call, value=outcome.returned)
        return ended(outcome, Result(Status.SOLVED, fields, saying(said)), run.work)
    form = staging_of(request).form
    question = question_of(model, request.call, task, form)
    verdict = verdict_on(task, question, answer, request.options.get("style"))
    step = saying(Phrase("mark.is-right", task=Phrase(f"mark.task.{task}")))
    if isinstance(model, int):
        fields |= _show_queens(model, answer, step)
    elif has_end(task):
        fields |= _show_path(model, request.call, form, answer, step)
    if verdict.fault:
        step.facts["said"] = said = Phrase("mark.is-wrong", fault=verdict.fault)
        result = Result(Status.WRONG, fields | {"reason": verdict.reason}, step, notes=(said,))
    elif verdict.finds_none:
        result = Result(Status.NO_SOLUTION, fields, saying(Phrase("pupil.none-rightly")))
    else:
        result = Result(Status.SOLVED, fields, step)
    return ended(outcome, result, run.work)


def with_verdict(row: Algorithm[Replay], request: Request) -> Algorithm[Replay]:
    """Have a traced call end on the verdict that it had under `mark --like`, if it had one."""
    judge = staging_of(request).judge

    def judged(replay: Replay, run: Run[Outcome]) -> Result:
        result, outcome = row.judge(replay, run), run.answer
        answer = Answer.of(outcome.ending.value, outcome.output)
        if not (judge and result.status == Status.SOLVED and (fault := judge(answer))):
            return result
        result.step.facts["said"] = said = Phrase("mark.is-wrong", fault=fault)
        fields = {**result.fields, "reason": reason_of(fault)}
        return Result(Status.WRONG, fields, result.step, notes=(said,))

    return replace(row, judge=judged) if judge else row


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


def _show_path(
    model: Maze | Trip, call: str | None, form: Form, answer: Answer, step: Step
) -> Fields:
    """Put on the last step what can be walked of a path, and give its fields if it arrives."""
    plain, network = PlainPuzzle(model, call, form), network_of(model)
    search = search_of(model, call, form)
    walked = paths.walked(search, answer)
    path: list[Node] = [node for node in map(plain.ours, walked) if node is not None]
    step.marks = {route(): tuple(path)} if len(path) > 1 else {}
    if not paths.is_whole(search, walked, answer) or path[-1:] != [model.end]:
        step.lit = dict.fromkeys(path[-1:], Role.BAD)
        return {}
    best = Search(plain.weights(), plain.theirs(model.start), plain.theirs(model.end))
    moves, fewest = len(path) - 1, best.by_moves.distances[best.end]
    cost, least = length_of(network, path), best.distances[best.end]
    is_cheapest = math.isclose(cost, least)
    if moves == fewest:
        key = "shortest" if is_cheapest else "fewest-moves"
    else:
        key = "cheapest" if is_cheapest else "longer"
    said = Phrase(f"pupil.{key}", moves=moves, cost=cost, fewest=fewest, least=least)
    step.facts |= {"said": said, "at": best.end if call else model.end}
    fields: Fields = {"path": list(map(name_of, path)), "length": cost}
    if isinstance(model, Maze):
        fields = {"moves": moves, "cost": cost, "path": written(model, path)}
    return fields | {"shortest": key != "longer", "cheapest": is_cheapest}
