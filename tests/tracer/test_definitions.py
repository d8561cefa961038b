import pytest

from tracer.definitions import Definitions


def loaded(source, call):
    definitions, names = Definitions(source, "pupil.py", call), {}
    definitions.load(names)
    return definitions, names


def test_trials_are_left_out_and_what_the_call_needs_is_run():
    source = """
from __future__ import annotations
def moves(): return [1, 2]
MOVES = moves()
def more(): MOVES.append(3)
more()
class Walker:
    def walk(self, step: Unknown, seen=[]):
        seen.append(step * MOVES[-1])
        return seen
def main(): Walker().walk("main")
again = lambda: main()
for step in MOVES: print(Walker().walk(step))
main()
"""
    _, names = loaded(source, "Walker().walk(start)")
    assert (names["MOVES"], names["Walker"]().walk("a")) == ([1, 2, 3], ["aaa"])
    assert "again" not in names


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import no_such_module as a\nb = a.b", ModuleNotFoundError),
        ("from no_such_module import *", ModuleNotFoundError),
        ("def ask(): return input()\nb = ask()", EOFError),
        ("a = 1 / 0", NameError),
    ],
)
def test_a_missing_name_is_traced_to_the_line_that_was_to_define_it(source, cause):
    definitions, names = loaded(source + "\ndef f(): return b", "f()")
    with pytest.raises(NameError) as caught:
        names["f"]()
    assert type(definitions.cause_of(caught.value)) is cause
