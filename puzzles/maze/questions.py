"""What predict mode asks about the algorithms that only mazes have."""

from models.cells import DIRECTIONS, beside
from models.maze.builders.site import MazePlan
from models.maze.maze import Maze
from models.maze.sides import side
from models.phrase import Phrase
from models.steps import Frame, Role, Step, edge, kind_of
from puzzles.question import YES_OR_NO, Question


def ask_wall(maze: Maze, frame: Frame, step: Step) -> Question | None:
    """Ask which way the wall follower goes at a fork."""
    if step.key not in ("right", "ahead", "left"):
        return None
    here = frame.step.facts["at"]
    if len(maze.neighbours(here)) < (2 if frame.step.key == "touch" else 3):
        return None
    phrase, slip = Phrase("maze.ask-wall", at=here), Phrase("quiz.wall")
    return Question(phrase, [step.facts["at"]], lit=frame.step.lit, otherwise=slip)


def ask_random(maze: Maze, frame: Frame, step: Step) -> Question | None:
    """Ask where the random walk goes at a fork. Any neighbour is right, even the last one."""
    if step.key not in ("new", "again"):
        return None
    here = frame.step.facts["at"]
    choices, phrase = maze.neighbours(here), Phrase("maze.ask-random", at=here)
    slip = Phrase("quiz.no-neighbour", at=here)
    return Question(phrase, choices, otherwise=slip) if len(choices) > 2 else None


def ask_dead_ends(maze: Maze, frame: Frame, step: Step) -> Question | None:
    """Ask whether filling one dead end makes another."""
    if step.key not in ("fill", "stop"):
        return None
    cell, other = step.facts["at"], step.facts["other"]
    phrase = Phrase("maze.ask-dead-end", at=cell, other=other)
    answer, slip = "yes" if step.key == "fill" else "no", Phrase("quiz.dead-end", at=cell)
    return Question(phrase, [answer], YES_OR_NO, {other: Role.FOCUS}, otherwise=slip)


def ask_backtracker(plan: MazePlan, frame: Frame, step: Step) -> Question | None:
    """Ask where the backtracker digs. Any cell next door that is not yet dug is right."""
    if step.key != "dig":
        return None
    here = step.facts["other"]
    around = (beside(here, way) for way in DIRECTIONS)
    choices = [
        cell
        for cell in around
        if plan.contains(cell) and cell != plan.start
        if not any(edge(beside(cell, way), cell) in frame.marks for way in DIRECTIONS)
    ]
    phrase = Phrase("maze.ask-dig", at=here)
    return Question(phrase, choices, lit={here: Role.FOCUS}, otherwise=Phrase("quiz.dig"))


def ask_prim(plan: MazePlan, frame: Frame, step: Step) -> Question | None:
    """Ask which cell joins the maze. Any cell of the frontier is right."""
    if step.key != "dig":
        return None
    frontier = [cell for cell, role in frame.marks.items() if role is Role.FRONTIER]
    return Question(Phrase("maze.ask-join"), frontier, otherwise=Phrase("quiz.join"))


def ask_kruskal(plan: MazePlan, frame: Frame, step: Step) -> Question | None:
    """Ask whether the wall that was drawn is opened."""
    if step.key not in ("dig", "keep"):
        return None
    cell, other = step.facts["at"], step.facts["other"]
    phrase = Phrase("maze.ask-open", at=cell, other=other)
    answer, lit = "yes" if step.key == "dig" else "no", {side(cell, other): Role.FOCUS}
    return Question(phrase, [answer], YES_OR_NO, lit, otherwise=Phrase("quiz.open"))


def ask_wilson(plan: MazePlan, frame: Frame, step: Step) -> Question | None:
    """Ask what follows from the move that chance has picked."""
    moves = ("wander", "erase", "meet")
    if step.key not in moves:
        return None
    phrase, lit = Phrase("maze.ask-walk", at=step.facts["at"]), {step.facts["at"]: Role.FOCUS}
    return Question(phrase, [step.key], moves, lit, otherwise=Phrase("quiz.walk"))


def ask_division(plan: MazePlan, frame: Frame, step: Step) -> Question | None:
    """Ask which way the wall runs. In a square room, either way is right."""
    if step.key != "divide":
        return None
    ways = ("horizontal", "vertical")
    ((_, (top, left), (bottom, right)),) = step.lit
    cut, other = ways if step.facts["at"][0] != step.facts["other"][0] else ways[::-1]
    answers = [cut, other] if bottom - top == right - left else [cut]
    return Question(Phrase("maze.ask-cut"), answers, ways, step.lit, otherwise=Phrase("quiz.cut"))


def ask_sidewinder(plan: MazePlan, frame: Frame, step: Step) -> Question | None:
    """Ask where a run gets its door, when it has more than one cell. Any of them is right."""
    if step.key not in ("north", "edge"):
        return None
    run = [cell for cell in step.marks if not kind_of(cell)]
    phrase = Phrase("maze.ask-door", at=step.facts["other"])
    return Question(phrase, run, otherwise=Phrase("quiz.door")) if len(run) > 1 else None
