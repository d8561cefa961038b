"""A seeded sample of the benchmark's mutants: `mark` agrees with networkx on each."""

import sys
from random import Random

import pytest

from puzzles.samples import HOME

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the oracle's clock is a signal")


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.parametrize("number", [3, 7])
def test_a_mutant_keeps_full_marks_just_if_it_is_still_right(monkeypatch, number):
    monkeypatch.syspath_prepend(HOME / "tools")
    from bench import mutants

    monkeypatch.setattr(mutants, "SECONDS", 0.2)
    task, call, source = mutants.ANSWERS[number]
    sample = Random(number).sample(mutants.mutants_of(source), 2)
    are_wrong = [mutants.is_wrong(task, call, each) for each in sample]
    assert any(are_wrong)
    assert mutants.full_marks(task, call, sample) == [not is_wrong for is_wrong in are_wrong]
