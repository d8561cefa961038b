"""The values that each variable of a program has had, or enough of them to tell its shape."""

from collections import Counter
from collections.abc import Hashable, Sized
from dataclasses import dataclass, field
from typing import NamedTuple

from models.program.moment import Change, Moment, Source
from models.program.values import Key, Ref, Value, items_in, opened
from models.steps import Marks

THRIFT = 1000
"""A variable is sampled at each change until its changes times its size reach this, then less."""

MOST_OBJECTS = 12
ALWAYS_SAMPLED = 40  # Up to this length, so is each value that is longer than any before.


class Snapshot(NamedTuple):
    """An opened value, and the key of the container that it was."""

    value: object
    owner: Hashable


@dataclass(eq=False)
class Life:
    """One variable of one function, over all of its calls."""

    key: Key
    birth: int
    is_theirs: bool  # Or else it is our roll of the objects of a class.
    samples: list[Snapshot] = field(default_factory=list)
    objects: dict[Hashable, Ref] = field(default_factory=dict)  # The first containers that it held.
    behind: set[Hashable] = field(default_factory=set)  # Those that have changed unsampled.
    altered_in: set[str] = field(default_factory=set)  # The functions that altered it in place.
    changes: int = 0
    due: int = 0  # The change at which it is next sampled.
    longest: int = 0

    @property
    def values(self) -> list[object]:
        """The values that were sampled, in order."""
        return [sample.value for sample in self.samples]

    @property
    def fullest(self) -> object:
        """The last of its longest values, or None if it never held a container."""
        values = (each for each in reversed(self.values) if isinstance(each, list | tuple | dict))
        return max(values, key=len, default=None)

    def note(self, value: Value, heap: Marks) -> None:
        """Count a change, and sample it if that is due."""
        self.changes += 1
        owner = value.key if isinstance(value, Ref) else None
        is_new = owner not in self.objects and len(self.objects) < MOST_OBJECTS
        if isinstance(value, Ref) and is_new:
            self.objects[owner], self.due = value, 0
        length = len(items_in(heap.get(owner, value)))
        if self.changes >= self.due or self.longest < length <= ALWAYS_SAMPLED:
            self.longest = max(self.longest, length)
            self.samples.append(Snapshot(sample := opened(value, heap), owner))
            gap = self.changes * size_of(sample) // THRIFT
            self.due = self.changes + max(gap, self.changes // 8 if self.changes > 64 else 0)
        else:
            self.behind.add(owner)

    def catch_up(self, heap: Marks) -> None:
        """Sample what has changed unseen: between two samples, or under another name."""
        last = {owner: value for value, owner in self.samples}
        for owner, ref in self.objects.items():
            is_due = owner in self.behind or owner == self.samples[-1].owner
            if is_due and (value := opened(ref, heap)) != last[owner]:
                self.samples.append(Snapshot(value, owner))


class History:
    """Give it each moment in turn, once."""

    def __init__(self) -> None:
        self.lives: dict[Key, Life] = {}
        self.moments = self.depth = 0
        self.lines: Counter[tuple[Source, str, int]] = Counter()  # How often each has run.

    def note(self, moment: Moment, change: Change, heap: Marks) -> None:
        """Learn from the next moment."""
        call = moment.call
        self.moments += 1
        self.lines[call.source, call.name, moment.line] += 1
        self.depth = max(self.depth, call.depth)
        for variable in moment.touched:
            if (life := self.lives.get(key := variable.key)) is None:
                life = self.lives[key] = Life(key, self.moments, variable.is_theirs)
            life.note(variable.value, heap)
            if isinstance(variable.value, Ref) and not change.has_bound(variable):
                life.altered_in.add(call.name)


def size_of(value: object) -> int:
    """Estimate the work of looking at an opened value."""
    parts = value.values() if isinstance(value, dict) else items_in(value)
    return 20 + sum(len(part) + 1 if isinstance(part, Sized) else 1 for part in parts)
