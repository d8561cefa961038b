"""What a pupil's function is given of the teacher's puzzle, and the verdict of a task on it."""

from models.graph.mazes import is_cell
from models.graph.trip import Trip
from models.marking.tasks import reason_of
from models.maze.maze import Maze
from models.phrase import Phrase
from models.plain import PlainPuzzle
from models.steps import Marks, Step
from puzzles.run import Result, Status
from tracer import Trial

Model = Maze | Trip | int


def trial_of(model: Model, call: str | None) -> Trial:
    """Give the plain values that a call uses; or with no call, the argument of `solve`."""
    if call:
        return Trial(PlainPuzzle(model, call).values())
    if isinstance(model, int):
        return Trial({}, ("Chessboard", model))
    kind, network = ("Maze", model) if isinstance(model, Maze) else ("Graph", model.graph)
    return Trial({}, (kind, network, [model.start, model.end], model.origin))


def by_task(result: Result, task: str, fault: Phrase | None, marks: Marks) -> Result:
    """Put a task's verdict in place of the usual one. `marks` hold the program's last state."""
    fields = {name: value for name, value in result.fields.items() if name != "reason"}
    at = result.step.facts.get("at")
    if fault:
        said = Phrase("mark.is-wrong", fault=_as_counted(fault))
        step = Step("line", result.step.marks, said=said, at=at)
        return Result(Status.WRONG, fields | {"reason": reason_of(fault)}, step, notes=(said,))
    if result.status == Status.NO_SOLUTION:
        return result
    said = Phrase("mark.is-right", task=Phrase(f"mark.task.{task}"))
    marks = marks if result.status == Status.WRONG else result.step.marks
    return Result(Status.SOLVED, fields, Step("line", marks, said=said, at=at))


def _as_counted(fault: Phrase) -> Phrase:
    """Write a fault's cells out. They are the program's own, and must not be counted afresh."""
    facts = {name: str(fact) if is_cell(fact) else fact for name, fact in fault.facts.items()}
    inner = {name: _as_counted(fact) for name, fact in facts.items() if isinstance(fact, Phrase)}
    return Phrase(fault.key, **facts | inner)
