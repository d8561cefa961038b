"""The Steps of the searches. A search says what happens, and its commentary how that is shown."""

from collections import deque
from collections.abc import Sequence
from typing import Any, Generic

from models.graph.frontier import Frontier, Score
from models.graph.network import Node
from models.steps import BUSY, Commentary, Role, Stack, Step, label, parent


def arrival(node: Node, origin: Node, role: Role = Role.FRONTIER) -> dict[Any, Any]:
    """Give the marks of a node that has just been reached from another."""
    return {node: role, parent(node): (origin, node)}


class Turns(Commentary):
    """Tells of a search in which each node that is taken has a turn to add its neighbours."""

    def __init__(self, **panel: Any) -> None:
        super().__init__(**panel)
        self._node: Node = None  # Whose turn it is.
        self._has_added = False

    def if_dead_end(self) -> Sequence[Step]:
        """Say so if this turn has led to nothing."""
        return () if self.is_hushed or self._has_added else (Step("dead-end", at=self._node),)


class Visits(Turns):
    """Tells of a search whose nodes wait in a queue, or on a stack."""

    def __init__(self, waiting: deque[Node] | Stack[Node]) -> None:
        super().__init__(**{"stack" if isinstance(waiting, Stack) else "queue": waiting})
        self._visits = 0

    def started(self, start: Node, **state: Any) -> Step:
        """Show the start waiting."""
        return self.opening({start: Role.FRONTIER}, at=start, **state)

    def taken(self, node: Node) -> Step:
        """Show a node being visited, with the number of its visit."""
        if self.is_hushed:
            return BUSY
        self._node, self._has_added = node, False
        self._visits += 1
        return self.step("take", {node: Role.DONE, label(node): self._visits}, at=node)

    def added(self, other: Node) -> Step:
        """Show a neighbour beginning to wait."""
        if self.is_hushed:
            return BUSY
        self._has_added = True
        return self.step("add", arrival(other, self._node), at=self._node, other=other)

    def skipped(self, node: Node) -> Step:
        """Show a node coming out for a second time."""
        return BUSY if self.is_hushed else self.step("skip", lit={node: Role.BAD}, repeat=node)


class Scores(Turns, Generic[Score]):
    """Tells of a best-first search."""

    def __init__(self, frontier: Frontier[Score]) -> None:
        super().__init__(frontier=frontier)
        self._scores: dict[Node, Score] = frontier.scores
        self._shown: dict[Node, Score] = {}
        self._taken: set[Node] = set()

    def started(self, start: Node, **state: Any) -> Step:
        """Show the start waiting."""
        score = self._shown[start] = self._scores[start]
        marks = {start: Role.FRONTIER, label(start): score}
        return self.opening(marks, at=start, score=score, **state)

    def taken(self, node: Node) -> Step:
        """Show a node leaving the frontier."""
        if self.is_hushed:
            return BUSY
        self._node, self._has_added = node, False
        self._taken.add(node)
        return self.step("take", {node: Role.DONE}, at=node, score=self._shown[node])

    def reached(self, other: Node) -> Step:
        """Show a neighbour that is new, or whose score has just fallen."""
        if self.is_hushed:
            return BUSY
        old, new = self._shown.get(other), self._scores[other]
        key = "add" if old is None else "reopen" if other in self._taken else "improve"
        self._shown[other], self._has_added = new, True
        self._taken.discard(other)
        marks = arrival(other, self._node) | {label(other): new}
        return self.step(key, marks, at=self._node, other=other, score=new, old=old)


class Descent(Commentary):
    """Tells of a depth-first search whose stack is the path so far."""

    def __init__(self, stack: Stack[Node], order: list[Node]) -> None:
        super().__init__(stack=stack)
        self._stack, self._order = stack, order

    def started(self, start: Node) -> Step:
        """Show the start on the stack."""
        return self.opening({start: Role.BRANCH, label(start): 1}, at=start, order=self._order)

    def entered(self, node: Node) -> Step:
        """Show a node that has just been pushed."""
        if self.is_hushed:
            return BUSY
        origin = self._stack[-2]
        marks = arrival(node, origin, Role.BRANCH) | {label(node): len(self._order)}
        return self.step("enter", marks, at=node, other=origin)

    def left(self, node: Node) -> Step:
        """Show a node that has just been popped."""
        if self.is_hushed:
            return BUSY
        if not self._stack:
            return self.step("exhausted", {node: Role.DONE}, at=node, other=node)
        key = "dead-end" if node == self._order[-1] else "back"
        return self.step(key, {node: Role.DONE}, at=self._stack[-1], other=node)
