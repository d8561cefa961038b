"""A small satisfiability solver, which learns a new clause from each dead end.

Variable v gives two *literals*: 2v says that it is true, and 2v + 1 that it is false, so `^ 1`
negates. A *clause* is a list of literals of which one at least must hold.
"""

from collections.abc import Iterable
from heapq import heapify, heappop, heappush

from models.steps import BUSY, Steps

Clause = list[int]
PATIENCE = 100  # Dead ends before the first fresh start.
EFFORT = 300  # How many literals are followed up between two BUSY steps.


class Clauses:
    """Some clauses, and the values that were last tried for their variables."""

    def __init__(self, variables: int) -> None:
        self.guesses = 0
        self.holds: list[bool | None] = [None] * (2 * variables)
        self._possible = True
        self._watchers: list[list[Clause]] = [[] for _ in self.holds]
        self._trail: list[int] = []  # The literals that hold, oldest first.
        self._guessed: list[int] = []  # Where each guess stands in the trail.
        self._followed = 0
        self._depth = [0] * variables
        self._cause: list[Clause] = [[]] * variables
        self._favourite = [2 * variable + 1 for variable in range(variables)]
        self._heat = [0.0] * variables  # Variables in recent dead ends are guessed first.
        self._warmth = 1.0
        self._queue = [(0.0, variable) for variable in range(variables)]

    def add(self, literals: Iterable[int]) -> None:
        """Add a clause."""
        self.back_to(0)
        wanted = set(literals)
        if any(self.holds[literal] or literal ^ 1 in wanted for literal in wanted):
            return
        clause = [literal for literal in wanted if self.holds[literal] is None]
        clause.sort(reverse=True)  # Low variables are guessed first, so watch the high ones.
        if not clause:
            self._possible = False
        elif len(clause) == 1:
            self._set(clause[0], clause)
        else:
            self._watch(clause)

    def prefer(self, literal: int) -> None:
        """Have a literal guessed before any other."""
        self.back_to(0)
        self._favourite[literal >> 1] = literal
        self._heat[literal >> 1] = 25 * self._warmth
        heappush(self._queue, (-25 * self._warmth, literal >> 1))

    def solve(self) -> Steps[bool]:
        """Look for values that meet every clause, and leave them in `holds`."""
        dead_ends, patience = 0, PATIENCE
        while self._possible:
            broken = self._follow()
            if broken:
                self._learn(broken)
                dead_ends += 1
                if dead_ends > patience:
                    dead_ends, patience = 0, patience * 5 // 4
                    self.back_to(0)
            elif self._followed == len(self._trail) and not self._guess():
                return True
            yield BUSY
        return False

    def back_to(self, depth: int) -> None:
        """Take back every guess but the first few."""
        if len(self._guessed) > depth:
            self._followed = kept = self._guessed[depth]
            for literal in self._trail[kept:]:
                self.holds[literal] = self.holds[literal ^ 1] = None
                self._favourite[literal >> 1] = literal
                heappush(self._queue, (-self._heat[literal >> 1], literal >> 1))
            del self._trail[kept:], self._guessed[depth:]

    def _watch(self, clause: Clause) -> None:
        """Look at a clause again only when one of its first two literals fails."""
        self._watchers[clause[0]].append(clause)
        self._watchers[clause[1]].append(clause)

    def _set(self, literal: int, cause: Clause) -> None:
        self.holds[literal], self.holds[literal ^ 1] = True, False
        self._depth[literal >> 1], self._cause[literal >> 1] = len(self._guessed), cause
        self._trail.append(literal)

    def _guess(self) -> bool:
        if len(self._trail) == len(self._heat):
            return False
        if self._warmth > 1e50 or len(self._queue) > 4 * len(self._heat):
            self._heat = [heat / self._warmth for heat in self._heat]
            self._queue = [(-heat, variable) for variable, heat in enumerate(self._heat)]
            self._warmth = 1.0
            heapify(self._queue)
        while self.holds[literal := self._favourite[heappop(self._queue)[1]]] is not None:
            pass
        self.guesses += 1
        self._guessed.append(len(self._trail))
        self._set(literal, [])
        return True

    def _follow(self) -> Clause | None:
        """Set the literals that clauses force, and give a clause that is broken, if any is."""
        holds, watchers, trail = self.holds, self._watchers, self._trail
        stop = self._followed + EFFORT
        while self._followed < min(stop, len(trail)):
            failed = trail[self._followed] ^ 1
            self._followed += 1
            clauses, kept = iter(watchers[failed]), list[Clause]()
            watchers[failed] = kept
            for clause in clauses:
                if clause[0] == failed:
                    clause[0], clause[1] = clause[1], failed
                if holds[clause[0]]:
                    kept.append(clause)
                    continue
                for place in range(2, len(clause)):
                    if holds[clause[place]] is not False:
                        clause[1], clause[place] = clause[place], failed
                        watchers[clause[1]].append(clause)
                        break
                else:
                    kept.append(clause)
                    if holds[clause[0]] is False:
                        kept += clauses
                        return clause
                    self._set(clause[0], clause)
        return None

    def _learn(self, broken: Clause) -> None:
        """Trace a dead end back to one literal since the last guess, and rule that mix out."""
        depth, now = self._depth, len(self._guessed)
        if now == 0:
            self._possible = False
            return
        seen: set[int] = set()
        earlier: Clause = []
        recent, latest_first = 0, reversed(self._trail)
        while True:
            for literal in broken:
                if (variable := literal >> 1) not in seen and depth[variable]:
                    seen.add(variable)
                    self._heat[variable] += self._warmth
                    if depth[variable] == now:
                        recent += 1
                    else:
                        earlier.append(literal)
            culprit = next(literal for literal in latest_first if literal >> 1 in seen)
            broken, recent = self._cause[culprit >> 1], recent - 1
            if not recent:
                break
        earlier.sort(key=lambda literal: -depth[literal >> 1])
        clause = [culprit ^ 1, *earlier]
        self.back_to(depth[earlier[0] >> 1] if earlier else 0)
        if earlier:
            self._watch(clause)
        self._set(clause[0], clause)
        self._warmth *= 1.05
