"""A queue, a stack or a list as the panel shows it: a sample, with what has just come and gone."""

from collections import deque
from collections.abc import Iterable, Sized
from itertools import islice

from models.phrase import Fact, Sample
from models.steps import Stack

SAMPLE_SIZE = 12
BACK_SIZE = 4


def sampled(value: Fact) -> Fact | Sample:
    """Keep the length and the first items of anything that has items; a Stack's from its top."""
    if not (isinstance(value, Sized) and isinstance(value, Iterable)):
        return value
    if isinstance(value, Stack):
        return Sample(len(value), tuple(islice(reversed(value), SAMPLE_SIZE)), "pile")
    first = tuple(islice(value, SAMPLE_SIZE))
    if isinstance(value, deque):
        back = tuple(islice(reversed(value), min(BACK_SIZE, len(value) - len(first))))
        return Sample(len(value), first, "queue", back[::-1])
    return Sample(len(value), first)


def changes(before: Sample, now: Sample) -> tuple[set[int], list[Fact]]:
    """Give the places, from the front or the top, of the items that came; then those that left.

    An item that only slides into or out of a sample has neither come nor gone.
    """
    growth = now.length - before.length
    if now.kind == "list":
        gone = _unshared(before, now) if growth < 0 else []  # Or else an item only changed.
        return set(_unshared(now, before)), [before.first[place] for place in gone]
    # Both lose items from the front or top. Find the fewest that can have left.
    old, new = _by_place(before), _by_place(now)
    for left in range(max(0, -growth), before.length + 1):
        shift = left if now.kind == "queue" else -growth
        if all(
            new.get(place - shift, item) == item for place, item in old.items() if place >= left
        ):
            break
    stayed = before.length - left
    places = range(stayed, now.length) if now.kind == "queue" else range(now.length - stayed)
    return {place for place in new if place in places}, list(before.first[:left])


def _by_place(sample: Sample) -> dict[int, Fact]:
    back = enumerate(sample.last, sample.length - len(sample.last))
    return dict([*enumerate(sample.first), *back])


def _unshared(one: Sample, other: Sample) -> list[int]:
    """List the places of one's items that the other lacks, as far as its sample can tell."""
    shared = [place for place, item in enumerate(one.first) if item in other.first]
    sure = len(one.first) if other.length == len(other.first) else max(shared, default=0)
    return [place for place in range(sure) if place not in shared]
