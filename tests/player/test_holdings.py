from collections import deque
from itertools import count

from hypothesis import given
from hypothesis import strategies as st

from models.steps import Stack
from player.holdings import changes, sampled


@given(st.sampled_from([deque, Stack]), st.integers(0, 30), st.integers(0, 3), st.integers(0, 3))
def test_what_came_and_went_is_told_however_long_the_queue_or_stack(kind, length, taken, added):
    names = count()
    held = kind(next(names) for _ in range(length))
    before = sampled(held)
    take = held.popleft if kind is deque else held.pop
    gone = [take() for _ in range(min(taken, length))]
    new = [next(names) for _ in range(added)]
    held.extend(new)
    came, went = changes(before, sampled(held))
    in_order = list(held) if kind is deque else held[::-1]
    assert ({in_order[place] for place in came}, went) == (set(new), gone)


def test_an_item_that_slides_into_the_sample_of_a_long_list_has_not_just_come():
    assert changes(sampled(list(range(30))), sampled(list(range(1, 30)))) == (set(), [0])
    assert changes(sampled(list(range(30))), sampled([0, 0.5, *range(1, 30)])) == ({1}, [])


def test_an_item_whose_number_falls_has_not_left():
    assert changes(sampled(["B: 4", "D: 9"]), sampled(["B: 3", "D: 9"])) == ({0}, [])
