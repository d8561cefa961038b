"""The puzzles that files meet, and their shrinking."""

from itertools import product

import pytest

from lang import LANGUAGES, Voice
from models.maze.maze import Maze
from models.program.judges.answers import Answer, search_of
from models.program.judges.ideas import Kind, puzzles_for, size_of
from models.program.judges.shrinking import simpler
from models.program.judges.tasks import TASKS, right_answer, verdict_on
from puzzles.program.cases import cases_of

KINDS = [Kind(), Kind(False, True, True, False, 1), Kind(True, True), Kind(True, is_walled=True)]


def test_the_seed_draws_the_puzzles():
    idea = Kind().ideas[4]
    assert puzzles_for(idea, Kind(), 1) == puzzles_for(idea, Kind(), 1)
    assert puzzles_for(idea, Kind(), 1) != puzzles_for(idea, Kind(), 2)


@pytest.mark.parametrize("kind", KINDS)
def test_each_of_twenty_cases_has_its_own_name_and_tries_what_it_says(kind):
    for has_end, language in product((True, False), LANGUAGES):
        cases = cases_of(kind, 0, has_end=has_end)
        assert len({Voice(language).show(name) for name in cases}) == 20
    for idea, instances in zip(kind.ideas, cases.values(), strict=True):
        for instance in instances:
            puzzle = instance.model
            search = search_of(puzzle)
            assert (search.end in search.distances) == (idea.ends not in ("apart", "alone"))
            assert (search.end == search.start) == (idea.ends == "same")
            if isinstance(puzzle, Maze) and kind.is_walled:
                assert not any(puzzle.ground[: puzzle.width] + puzzle.ground[:: puzzle.width])


@pytest.mark.parametrize("kind", KINDS)
def test_simpler_puzzles_are_smaller_and_the_answer_that_a_page_shows_is_right(kind):
    puzzle = puzzles_for(kind.ideas[6], kind, 0)[5]
    others = simpler(puzzle)
    assert len(others) > 5
    for other, task in product(others, TASKS.keys() - {"queens"}):
        assert size_of(other) < size_of(puzzle)
        search = search_of(other)
        search = search.by_moves if task == "shortest" else search
        assert not verdict_on(task, search, Answer(right_answer(task, search)))
