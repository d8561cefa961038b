"""A run that can go back: steps are pulled when needed, and each keeps what it overwrote."""

from collections import Counter, deque
from collections.abc import Mapping
from time import perf_counter
from typing import NamedTuple

import parameter
from models.phrase import Fact, Phrase
from models.steps import BUSY, INSIDE, NOTHING, Frame, Item, Mark, Marks, Step
from player.holdings import sampled
from puzzles.puzzle import Algorithm, Hand
from puzzles.request import Model
from puzzles.run import Result, Run

COUNTING_SECONDS = 3
"""How long a run may be read ahead, before it is called too long to count."""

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
    For a Hand, nothing runs: the steps come through `append`.
    """

    def __init__(
        self, algorithm: Algorithm[Model] | Hand[Model], model: Model, seed: int, timeout: float
    ) -> None:
        self.algorithm = algorithm
        self.model = model
        self.known = self.known_work = 0  # The furthest step read so far, and the work up to it.
        self.ticks: list[int] = []  # The notable steps among those, while the run fits in memory.
        self.marks: dict[Item, Mark] = {}
        self._seed = seed
        self._seconds_left = timeout
        self._shown_names = set(algorithm.panel)
        self._last: int | None = None
        self._result: Result | None = None
        self._reached = self._known_weight = 0
        self._counted_seconds = 0.0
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
        self._future: deque[tuple[Step, int]] = deque()  # Each with its weight.
        if isinstance(self.algorithm, Hand):
            self._apply(*_kept(self.algorithm.begin(self.model)))
        else:
            self._run = self.algorithm.start(self.model, self._seed)
            self._apply(*_kept(Step("ready")))

    def replay(self, timeout: float) -> "Timeline":
        """Give a second timeline of the same run, at step 0."""
        twin = Timeline(self.algorithm, self.model, self._seed, timeout)
        if not self._run:
            twin._future.extend((record.step, record.weight) for record in self._past)
            twin._future.popleft()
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
    def shown_before(self) -> Mapping[str, Fact]:
        """What the panel showed one step earlier."""
        return self._past[-2].shown if len(self._past) > 1 else NOTHING

    @property
    def result(self) -> Result | None:
        """How the run ends, once the class has been there."""
        return self._result if self._reached >= (self._last or 0) else None

    @property
    def total(self) -> int | None:
        """The index of the last step, if it is known."""
        return self._last

    @property
    def too_long(self) -> bool:
        """Whether the end lies beyond the memory or the time that counting may take."""
        spent = self._known_weight > parameter.HISTORY or self._counted_seconds > COUNTING_SECONDS
        return spent and self._last is None

    @property
    def counting(self) -> bool:
        """Whether `count_ahead` has more to do."""
        return bool(self._run) and self._last is None and not self.too_long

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
        return self.step.key == INSIDE

    def beside(self, direction: int) -> int:
        """Give the index of the next step, or with -1 of the one before."""
        return self.index + direction

    def count_ahead(self, seconds: float) -> None:
        """Read steps for a moment, and keep them for later, so that nothing is run twice."""
        began = perf_counter()
        while self._run and self.counting and perf_counter() < began + seconds:
            self._pull(self._run)
        self._counted_seconds += perf_counter() - began

    def peek(self) -> Step | None:
        """Give the next step without taking it; None at the end or while it is being computed."""
        if not self._future and self._run and not self.finished:
            self._pull(self._run)
        return self._future[0][0] if self._future else None

    def forward(self) -> bool:
        """Take the next step if it is ready, and tell whether it was."""
        if self.peek() is None:
            return False
        began = perf_counter()
        self._apply(*self._future.popleft())
        if self.index > self._reached:
            self._reached = self.index
            self._seconds_left -= perf_counter() - began
        return True

    def back(self) -> None:
        """Undo the current step, unless it is the oldest."""
        if len(self._past) > 1:
            record = self._past.pop()
            self._write(dict(zip(record.step.marks, record.replaced, strict=True)))
            self._count(record, -1)
            self._future.appendleft((record.step, record.weight))

    def append(self, step: Step) -> None:
        """Take a step made by hand, in place of any that were undone."""
        self._future.clear()
        self._apply(*_kept(step))
        self.known = self.index

    def take_changes(self) -> set[Item]:
        """Give the items whose marks may have changed since this was last called."""
        changed, self._changed = self._changed, set()
        return changed

    def _pull(self, run: Run[Model]) -> None:
        number = self.index + len(self._future) + 1
        began, is_new = perf_counter(), number > self.known
        if self._result and number == self._last:  # A replay ends where the first run did.
            step = self._result.step
        else:
            is_late = is_new and run.is_timed and self._seconds_left <= 0
            step = run.give_up() if is_late else run.pull()
            if run.result:
                self._result, self._last, self.known = run.result, number, number
        if step is not BUSY:
            self._future.append(_kept(step))
            if is_new:
                self._know(number, *self._future[-1])
        if is_new:
            self._seconds_left -= perf_counter() - began

    def _know(self, number: int, step: Step, weight: int) -> None:
        self.known = number
        self.known_work += step.work or 0
        self._known_weight += weight
        if self._known_weight > parameter.HISTORY:
            self.ticks.clear()
        elif step.key in self.algorithm.notable:
            self.ticks.append(number)

    def _apply(self, step: Step, weight: int) -> None:
        past, facts = self._past, step.facts
        shown = past[-1].shown if past else NOTHING
        if not self._shown_names.isdisjoint(facts):
            shown = {**shown, **{name: facts[name] for name in self._shown_names & facts.keys()}}
        at = facts.get("at", past[-1].at if past else None)
        past.append(_Record(step, tuple(map(self.marks.get, step.marks)), shown, at, weight))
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


def _kept(step: Step) -> tuple[Step, int]:
    """Copy a step as it is now, or an early one would show the final, empty queue; weigh it."""
    copy = Step(step.key, dict(step.marks) if step.marks else NOTHING, work=step.work or 0)
    copy.lit = dict(step.lit) if step.lit else NOTHING
    for name, value in step.facts.items():
        copy.facts[name] = value if isinstance(value, UNCHANGING) else sampled(value)
    return copy, _weight(copy)


def _weight(step: Step) -> int:
    """Estimate a step's memory, in marks. Long tuples, such as whole paths, count too."""
    length = 0
    for value in (*step.marks.values(), *step.facts.values()):
        if type(value) is tuple or type(value) is frozenset:
            length += len(value)
    return 3 + len(step.marks) + len(step.lit) + length // 8
