"""The values that each variable of a program has had, or enough of them to tell its shape."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence, Set, Sized
from dataclasses import dataclass, field
from typing import NamedTuple

from models.program.habits import Key
from models.program.moment import Change, Moment, Source
from models.program.values import Ref, opened
from models.steps import Marks

THRIFT = 1000
"""A variable is sampled at each change until its changes times its size reach this, then less."""

MOST_OBJECTS = 12
ALWAYS_SAMPLED = 40  # Up to this length, so is each value that is longer than any before.


class Snapshot(NamedTuple):
    """An opened value, and the key of the container that it was."""

    value: object
    owner: Hashable = None


@dataclass
class Life:
    """One variable of one function, over all of its calls."""

    key: Key
    birth: int
    samples: list[Snapshot] = field(default_factory=list)
    objects: dict[Hashable, Ref] = field(default_factory=dict)  # The first containers that it held.
    changes: int = 0
    alterations: int = 0  # Those of the changes that were made in place.
    altered_in: set[str] = field(default_factory=set)  # The functions that altered it in place.
    due: int = 0
    longest: int = 0
    items: object = None  # What its container held when it last changed in its own function.

    @property
    def values(self) -> list[object]:
        """The values that were sampled, in order."""
        return [sample.value for sample in self.samples]

    @property
    def fullest(self) -> object:
        """The last of its longest values, or None if it never held a container."""
        values = (each for each in reversed(self.values) if isinstance(each, list | tuple | dict))
        return max(values, key=len, default=None)


class History:
    """Give it each moment in turn. Those that it has seen in an earlier replay are passed over."""

    def __init__(self) -> None:
        self.lives: dict[Key, Life] = {}
        self.moments = self.depth = 0
        self.lines: Counter[tuple[Source, str, int]] = Counter()  # How often each has run.
        self._behind: dict[Key, Life] = {}

    def note(self, moment: Moment, change: Change, heap: Marks) -> None:
        """Learn from the next moment."""
        call = moment.call
        self.moments += 1
        self.lines[call.source, call.name, moment.line] += 1
        self.depth = max(self.depth, call.depth)
        for variable in moment.touched:
            key, value = variable.key, variable.value
            life = self.lives.get(key) or self.lives.setdefault(key, Life(key, self.moments))
            life.changes += 1
            owner = value.key if isinstance(value, Ref) else None
            if isinstance(value, Ref):
                if (variable.scope, variable.path.partition(".")[0]) not in change.bound:
                    life.altered_in.add(call.name)
                    life.alterations += 1
                if owner not in life.objects and len(life.objects) < MOST_OBJECTS:
                    life.objects[owner], life.due = value, 0
            items = life.items = heap.get(owner, value)
            length = len(items) if isinstance(items, tuple) else 0
            if life.changes >= life.due or life.longest < length <= ALWAYS_SAMPLED:
                life.longest = max(life.longest, length)
                life.samples.append(Snapshot(sample := opened(value, heap), owner))
                gap = life.changes * size_of(sample) // THRIFT
                life.due = life.changes + max(gap, life.changes // 8 if life.changes > 64 else 0)
                self._behind.pop(key, None)
            elif owner:
                self._behind[key] = life

    def catch_up(self, heap: Marks) -> None:
        """Sample each container as it now stands, if its last change was passed over.

        So it is when a function that it was handed to has made the change.
        """
        for life in self.lives.values():
            owner = life.samples[-1].owner
            if owner in life.objects and heap.get(owner) is not life.items:
                self._behind[life.key], life.items = life, heap.get(owner)
        for life in self._behind.values():
            life.samples += [Snapshot(opened(ref, heap), key) for key, ref in life.objects.items()]
        self._behind.clear()

    def uses(self) -> Counter[Key]:
        """Count the times that each variable was looked into."""
        uses: Counter[Key] = Counter()
        for (source, scope, line), times in self.lines.items():
            for path in source.outline.at(line).reads:
                uses[(scope, path) if (scope, path) in self.lives else ("", path)] += times
        return uses


def aliases(life: Life, lives: Iterable[Life]) -> list[Life]:
    """List the variables that have held the same container as one, itself included."""
    return [o for o in lives if o is life or not o.objects.keys().isdisjoint(life.objects)]


def has_habit(lives: Sequence[Life], habit: Set[Key]) -> bool:
    """Tell whether any of some variables is used in some way, wherever it can be seen."""
    keys = {life.key for life in lives}
    shared = {path for scope, path in keys if not scope or path.startswith("self.")}
    return any(key in keys or key[1] in shared for key in habit)


def size_of(value: object) -> int:
    """Estimate the work of looking at an opened value."""
    if not isinstance(value, list | tuple | dict):
        return 20
    parts = value.values() if isinstance(value, dict) else value
    return 20 + sum(len(part) + 1 if isinstance(part, Sized) else 1 for part in parts)
