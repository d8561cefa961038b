"""`input()` in a traced program, and notebooks."""

import json

import pytest
from demos import seek
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles.program.keyboard import answers_in, with_answer
from puzzles.request import Request

ASKS = "print('Hello')\na = input('First? ')\nb = input()\nprint([a, b])"


@pytest.fixture
def program(tmp_path):
    (path := tmp_path / "p.py").write_text(ASKS)
    return path


def notebook(tmp_path, *codes):
    cells = [{"cell_type": "code", "source": code} for code in codes]
    (path := tmp_path / "n.ipynb").write_text(json.dumps({"cells": cells}))
    return path


@settings(max_examples=40)
@given(st.lists(st.text("a |\\é", max_size=4), max_size=4))
def test_answers_come_back_from_the_request_as_they_were_typed(answers):
    request = Request()
    for answer in answers:
        request = with_answer(request, answer)
    assert answers_in(request) == answers


def test_json_takes_the_option_and_then_stdin_and_prints_as_python_does(cli, program):
    ran = cli("trace", program, "--json", "--input", "é|", typed=" 7\r\nunread\n")
    assert ran.json["output"] == "Hello\nFirst? ['é', ' 7']\n"


def test_text_reads_stdin(cli, program):
    assert "b becomes y." in cli("trace", program, "--text", typed="x\ny").out


def test_a_program_may_read_stdin_to_its_end(cli, program):
    program.write_text("import sys\nprint(sum(map(int, sys.stdin.read().split())))")
    assert cli("trace", program, "--json", typed="1 " * 9000 + "\n2\n").json["output"] == "9002\n"


def test_a_bare_seed_does_not_change_the_secret_between_two_answers(cli, program):
    program.write_text("import random\nrandom.seed()\nprint(random.random())")
    assert len({cli("trace", program, "--json", "--seed", 1).out for _ in range(2)}) == 1


def test_the_window_asks_at_that_line_and_remembers_until_told_to_ask_again(
    window, program, monkeypatch
):
    asked, answers = [], ["x", None, "", "z", None]

    def askstring(title, question, **_):
        asked.append(question)
        return answers.pop(0)

    monkeypatch.setattr("tkinter.simpledialog.askstring", askstring)
    driver = window("trace", program)
    driver.press("Right")
    assert asked == []
    driver.press("Right")
    driver.wait_until(lambda: driver.sentence.startswith("a becomes x"))
    driver.press("Right")
    driver.wait_until(lambda: len(asked) == 2)
    driver.press("Right")
    driver.wait_until(lambda: driver.sentence == "b becomes ''.")
    driver.press("Home", "r", "End")
    assert driver.sentence == "The program has run to its end."
    assert asked == ["Hello\nFirst?", "input()", "input()"]
    driver.choose("algorithm", "Answers", "Type them again")
    seek(driver.session)
    driver.wait_until(lambda: driver.sentence.startswith("a becomes z"))


def test_a_notebook_shows_the_value_that_ends_each_cell(cli, tmp_path):
    path = notebook(tmp_path, "%matplotlib inline\nx = 2\nx\nx + 1", "print(x)", "display(5)\n'a'")
    assert cli("trace", path, "--json").json["output"] == "3\n2\n5\n'a'\n"


@pytest.mark.parametrize("mistake", ["1 / 0", "x = = 1"])
def test_a_mistake_in_a_notebook_is_placed_by_cell_and_line(cli, tmp_path, mistake):
    ran = cli("trace", notebook(tmp_path, "a = 1\nb = 2", f"!ls\n{mistake}"), "--json")
    assert (ran.status, ran.out) == (2, "")
    assert "n.ipynb, line 2 of cell 2: " in ran.err
    assert mistake in ran.err


def test_a_notebook_may_take_an_algorithms_place(cli, tmp_path):
    path = notebook(tmp_path, "%pwd", "def f(n):\n    return [1, 3, 0, 2]", "f(4)")
    assert cli("queens", "4", "--algo", path, "--call", "f(n)", "--json").json["status"] == "solved"
