"""A run that can go back: steps are pulled when needed, and each keeps what it overwrote."""

from collections import Counter, deque
from collections.abc import Iterable, Mapping, Sized
from itertools import islice
from time import perf_counter
from typing import NamedTuple

import parameter
from models.phrase import Fact, Phrase, Sample
from models.steps import BUSY, NOTHING, Frame, Item, Mark, Marks, Stack, Step
from puzzles.puzzle import Algorithm
from puzzles.request import Model
from puzzles.run import Result, Run

SAMPLE_SIZE = 12
UNCHANGING = (int, tuple, str, Phrase, frozenset)


class _Record(NamedTuple):
    """A step that was taken, the marks that it replaced, the panel, the turtle, and its size."""

    step: Step
    replaced: tuple[Mark, ...]
    shown: Mapping[str, Fact]
    at: Item
    weight: int


class Timeline:
    """The state of one algorithm at the step numbered `index`.

    History is bounded: steps before `oldest` have fallen off, and only `restart` reaches them.
    With a `first` step, nothing runs: the steps come from a hand, through `append`.
    """

    def __init__(
        self,
        algorithm: Algorithm[Model],
        model: Model,
        seed: int,
        timeout: float,
        first: Step | None = None,
    ) -> None:
        self.algorithm = algorithm
        self.model = model
        self.known = 0  # The furthest step reached so far.
        self.result: Result | None = None  # Set once the last step is known.
        self.marks: dict[Item, Mark] = {}
        self._seed = seed
        self._seconds_left = timeout
        self._first = first
        self._shown_names = set(algorithm.panel)
        self._last: int | None = None
        self._changed: set[Item] = set()
        self._run: Run[Model] | None = None
        self.restart()

    def restart(self) -> None:
        """Go to step 0, and forget the history: the seed will give the same steps again."""
        self.close()
        self._changed.update(self.marks)
        self.marks.clear()
        self.tally: Counter[str] = Counter()
        self.work = self.forgotten_work = self._weight = 0
        self.index = -1
        self._past: deque[_Record] = deque()
        self._future: list[Step] = []
        self._run = None if self._first else Run(self.algorithm, self.model, self._seed)
        self._apply(_kept(self._first or Step("ready")))

    def replay(self, timeout: float) -> "Timeline":
        """Give a second timeline of the same run, at step 0."""
        twin = Timeline(self.algorithm, self.model, self._seed, timeout, self._first)
        if self._first:
            twin._future = [record.step for record in reversed(self._past)][:-1]
        return twin

    def close(self) -> None:
        """Stop the algorithm."""
        if self._run:
            self._run.close()

    @property
    def timelines(self) -> tuple["Timeline", ...]:
        """The one timeline here, where a race has two."""
        return (self,)

    @property
    def step(self) -> Step:
        """The current step."""
        return self._past[-1].step

    @property
    def shown(self) -> Mapping[str, Fact]:
        """The latest value of each fact that the panel shows."""
        return self._past[-1].shown

    @property
    def frame(self) -> Frame:
        """What there is to draw."""
        return Frame(self.marks, self.step, self.step.lit, self._past[-1].at)

    @property
    def oldest(self) -> int:
        """The earliest step that `back` can reach."""
        return self.index - len(self._past) + 1

    @property
    def finished(self) -> bool:
        """Whether there is no step after this one."""
        return self.index == self._last if self._run else not self._future

    @property
    def notable(self) -> bool:
        """Whether this step is worth stopping at."""
        return self.step.key in self.algorithm.notable

    @property
    def minor(self) -> bool:
        """Whether this step is passed over, unless one steps into it."""
        return self.step.key in self.algorithm.minor

    def beside(self, direction: int) -> int:
        """Give the index of the next step, or with -1 of the one before."""
        return self.index + direction

    def peek(self) -> Step | None:
        """Give the next step without taking it; None at the end or while it is being computed."""
        if not self._future and self._run and not self.finished:
            self._pull(self._run)
        return self._future[-1] if self._future else None

    def forward(self) -> bool:
        """Take the next step if it is ready, and tell whether it was."""
        if self.peek() is None:
            return False
        began = perf_counter()
        self._apply(self._future.pop())
        if self.index > self.known:
            self.known = self.index
            self._seconds_left -= perf_counter() - began
        return True

    def back(self) -> None:
        """Undo the current step, unless it is the oldest."""
        if len(self._past) > 1:
            record = self._past.pop()
            self._write(dict(zip(record.step.marks, record.replaced, strict=True)))
            self._count(record, -1)
            self._future.append(record.step)

    def append(self, step: Step) -> None:
        """Take a step made by hand, in place of any that were undone."""
        self._future.clear()
        self._apply(_kept(step))
        self.known = self.index

    def take_changes(self) -> set[Item]:
        """Give the items whose marks may have changed since this was last called."""
        changed, self._changed = self._changed, set()
        return changed

    def _pull(self, run: Run[Model]) -> None:
        number = self.index + 1
        began = perf_counter()
        if self.result and number == self._last:  # A replay ends where the first run did.
            step = self.result.step
        else:
            is_new = number > self.known
            step = run.give_up() if is_new and self._seconds_left <= 0 else run.pull()
            if run.result:
                self.result, self._last, self.known = run.result, number, min(self.known, number)
        if step is not BUSY:
            self._future.append(_kept(step))
        if number > self.known:
            self._seconds_left -= perf_counter() - began

    def _apply(self, step: Step) -> None:
        past, facts = self._past, step.facts
        shown = past[-1].shown if past else NOTHING
        if not self._shown_names.isdisjoint(facts):
            shown = {**shown, **{name: facts[name] for name in self._shown_names & facts.keys()}}
        at = facts.get("at", past[-1].at if past else None)
        past.append(_Record(step, tuple(map(self.marks.get, step.marks)), shown, at, _weight(step)))
        self._write(step.marks)
        self._count(past[-1], +1)
        while self._weight > parameter.HISTORY and self._run and len(past) > 2:
            self._weight -= past.popleft().weight
            self.forgotten_work += past[0].step.work or 0

    def _write(self, marks: Marks) -> None:
        for item, value in marks.items():
            if value is None:
                self.marks.pop(item, None)
            else:
                self.marks[item] = value
        self._changed.update(marks)

    def _count(self, record: _Record, direction: int) -> None:
        self.index += direction
        self.tally[record.step.key] += direction
        self.work += direction * (record.step.work or 0)
        self._weight += direction * record.weight


def _kept(step: Step) -> Step:
    """Copy a step as it is now, or an early one would show the final, empty queue."""
    copy = Step(step.key, dict(step.marks) if step.marks else NOTHING, work=step.work or 0)
    copy.lit = dict(step.lit) if step.lit else NOTHING
    for name, value in step.facts.items():
        copy.facts[name] = value if isinstance(value, UNCHANGING) else _sampled(value)
    return copy


def _sampled(value: Fact) -> Fact | Sample:
    """Keep the length and the first items of anything that has items; a Stack's from its top."""
    if not (isinstance(value, Sized) and isinstance(value, Iterable)):
        return value
    items = reversed(value) if isinstance(value, Stack) else iter(value)
    return Sample(len(value), tuple(islice(items, SAMPLE_SIZE)))


def _weight(step: Step) -> int:
    """Estimate a step's memory, in marks. Long tuples, such as whole paths, count too."""
    length = 0
    for value in (*step.marks.values(), *step.facts.values()):
        if type(value) is tuple or type(value) is frozenset:
            length += len(value)
    return 3 + len(step.marks) + len(step.lit) + length // 8
