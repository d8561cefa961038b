"""What predict mode asks about the searches that mazes and graphs share."""

from models.graph.network import Network
from models.phrase import Phrase
from models.steps import Frame, Role, Step, label
from player.catalog.rows import Question


def ask_bfs(network: Network, frame: Frame, step: Step) -> Question | None:
    """Ask which node leaves the queue, when more than one is waiting."""
    if step.key != "take" or step.facts["queue"].length == 0:
        return None
    return Question(Phrase("search.ask-queue"), [step.facts["at"]])


def ask_best_first(network: Network, frame: Frame, step: Step) -> Question | None:
    """Ask which node is taken, when more than one is waiting. All that tie with it are right."""
    if step.key != "take" or step.facts["frontier"].length == 0:
        return None
    lowest, marks = float(step.facts["score"]), frame.marks
    waiting = (node for node, role in marks.items() if role is Role.FRONTIER)
    ties = [node for node in waiting if float(marks[label(node)]) == lowest]
    return Question(Phrase("search.ask-score"), ties)


def ask_dfs(network: Network, frame: Frame, step: Step) -> Question | None:
    """Ask where a depth-first search goes from a fork or a dead end. It serves simple paths too."""
    if step.key not in ("enter", "dead-end"):
        return None
    here = step.facts["other"]
    free = [node for node in network.neighbours(here) if node not in frame.marks]
    if len(free) == 1:
        return None
    key = "search.ask-compass" if isinstance(here, tuple) else "search.ask-listed"
    return Question(Phrase(key, at=here), [step.facts["at"]], lit={here: Role.FOCUS})
