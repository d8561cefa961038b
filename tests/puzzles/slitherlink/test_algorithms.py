"""Slitherlink as a user meets it: commands, predicting and playing."""

import json

import pytest
from demos import seek, session_for, settle

from models.slitherlink.board import square
from models.slitherlink.files import read_board
from models.slitherlink.generate import TRIES
from models.slitherlink.loop import is_on_loop
from models.slitherlink.marks import DIFFERENCE, in_ring
from models.slitherlink.solve import verdict_on
from models.steps import Role, kind_of
from player import gestures
from player.editing import undo
from player.narration import headline, narrator
from puzzles.puzzle import Gesture
from puzzles.samples import files_in

HARD = "examples/slitherlink/hard-7x7.txt"


def touch(session, kind, item):
    session.interrupt()
    gestures.touch(session, Gesture(kind, item))
    return headline(session)


def hint(session):
    gestures.hint(session)
    settle(session)
    return session.remark


@pytest.mark.parametrize("path", files_in("examples/slitherlink"), ids=lambda path: path.name)
def test_each_example_has_one_solution_at_the_level_in_its_name(cli, path):
    found = cli("slitherlink", path, "--json").json
    assert (found["solutions"], found["level"]) == (1, path.name.split("-")[0])


def test_a_new_puzzle_reads_back_from_its_file_its_id_and_its_address(cli, tmp_path):
    path = tmp_path / "new.txt"
    ran = cli("slitherlink", "--new", "6x4", "--seed", 2, "--json", "--save", path)
    assert (ran.json["algorithm"], ran.json["level"]) == ("generate", "medium")
    codes = [line.split()[-1] for line in ran.err.splitlines()[-2:]]
    for source in (path, *codes):
        again = cli("slitherlink", source, "--json").json
        assert again["algorithm"] == "deduce"
        assert all(again[key] == ran.json[key] for key in ("clues", "inside", "solutions", "level"))


def test_watching_makes_the_same_puzzle_as_json(cli):
    command = ("slitherlink", "--level", "hard", "--seed", 5)
    session = session_for(*command, "--mode", "instant")
    assert session.made.model.rows() == cli(*command, "--json").json["clues"]
    assert session.made.name == "7x7"


def test_count_makes_different_puzzles(cli):
    lines = cli("slitherlink", "--new", "5x5", "--count", 3, "--seed", 1, "--json").out.splitlines()
    assert len({tuple(json.loads(line)["clues"]) for line in lines}) == 3


def test_the_miner_gives_only_inside_and_saves_every_number(cli, tmp_path):
    found = cli("slitherlink", "--algo", "mine", "--json", "--save", tmp_path / "full.txt").json
    assert set(found) == {"puzzle", "algorithm", "status", "seed", "inside"}
    assert len(read_board((tmp_path / "full.txt").read_text("utf-8")).board.clues) == 49


def test_a_grid_too_small_for_its_level_says_so(cli, monkeypatch):
    # With tunnels alone, counting finishes no 3x3 grid.
    monkeypatch.setattr("models.slitherlink.generate.WINDING_TRIES", TRIES)
    ran = cli("slitherlink", "--new", "3x3", "--level", "easy", "--seed", 1, "--json")
    assert (ran.status, ran.json["status"]) == (1, "gave-up")
    assert "3x3 seems too small" in ran.err


def test_no_solution_and_several_are_told_apart(cli):
    ran = cli("slitherlink", "3x1t0:4a4", "--json")
    assert (ran.status, ran.json["status"], ran.json["solutions"]) == (1, "no-solution", 0)
    ran = cli("slitherlink", "3x3t0:i", "--json")
    assert (ran.status, ran.json["solutions"], ran.json["level"]) == (0, 2, "search")
    session = session_for("slitherlink", "3x3t0:i", "--mode", "instant")
    first, second = session.timeline.marks[DIFFERENCE]
    assert f"see ({min(first ^ second)[0]}," in headline(session)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (f"{HARD} --level easy", "--level is for a new puzzle"),
        (f"{HARD} --new 5x5", "--new is for a new puzzle"),
        ("--algo generate --without access", "cannot be used with"),
        ("--algo mine --level easy", "cannot be used with"),
        ("--new 41x41", "to 40x40"),
        ("4x4t2:p", "Only squares"),
    ],
)
def test_options_that_make_no_sense_are_refused(cli, words, message):
    ran = cli("slitherlink", *words.split(), "--json")
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err


@pytest.mark.parametrize(
    ("rule", "endings"),
    [
        ("access", {"holes", "touching-holes"}),
        ("surroundings", {"crossing", "cut", "unharmed"}),
        ("maximum", {"missed"}),
    ],
)
def test_switching_a_rule_off_shows_what_it_prevents(rule, endings):
    seen = set()
    for seed in range(40):
        session = session_for("slitherlink", "--without", rule, "--seed", seed, "--mode", "instant")
        step = session.timeline.step
        assert rule in headline(session) or step.key == "unharmed"
        assert narrator(session).line(step) is not None
        seen.add(step.key)
    assert endings - {"unharmed"} <= seen <= endings


def test_a_click_shows_the_ring_with_its_ghosts_and_names_the_rule():
    session = session_for("slitherlink", "--new", "3x3", "--algo", "mine")
    assert "may be dug" in touch(session, "click", (1, 1))
    ring = {item: value for item, value in session.remark.lit.items() if kind_of(item)}
    ghosts = [(0, 0), (0, 1), (0, 2), (1, 0), (2, 0)]
    standing = [(1, 2), (2, 1), (2, 2)]
    assert ring == {in_ring(cell): cell in ghosts for cell in ghosts + standing}
    assert "Rule 1" in touch(session, "click", (2, 2))


@pytest.mark.parametrize(
    ("words", "answers"),
    [
        ("--algo mine", {"yes", "no"}),
        ("--new 5x5", {"yes", "no"}),
        (HARD, {"line", "cross"}),
    ],
)
def test_predicting_asks_questions_with_both_answers(words, answers):
    session = session_for("slitherlink", *words.split(), "--seed", 4, "--mode", "predict")
    right = set()
    while not session.timeline.finished:
        if question := session.quiz.question:
            right.update(question.answers)
            if words == "--algo mine":
                cell = question.phrase.facts["cell"]
                look = session.demo.opened.puzzle.inspect(
                    session.timeline.model, session.timeline.frame, cell
                )
                assert (look.lit[cell] == Role.GOOD) == ("yes" in question.answers)
        session.forward()
        settle(session)
    assert right == answers


def test_following_the_hints_wins_and_undo_takes_the_win_back():
    session = session_for("slitherlink", HARD, "--mode", "play")
    [solution] = verdict_on(session.timeline.model).solutions
    while session.timeline.step.key != "won":
        lit = hint(session).lit
        edges = [item for item in lit if kind_of(item) == "edge" and lit[item] == Role.FOCUS]
        assert edges
        assert not session.timeline.marks.keys() & edges
        for edge in edges:
            touch(session, "click" if is_on_loop(edge, solution) else "right-click", edge)
    undo(session)
    assert session.timeline.step.key != "won"


def test_clues_are_satisfied_or_broken_and_a_hint_points_at_the_mistake():
    session = session_for("slitherlink", "3x2t0:3a0c", "--mode", "play")
    three, zero, marks = square((1, 1)), square((1, 3)), session.timeline.marks
    assert (marks.get(three), marks[zero]) == (None, Role.GOOD)
    assert "too many lines" in touch(session, "click", zero.edges[0])
    assert marks[zero] == Role.BAD
    assert hint(session).lit == {zero.edges[0]: Role.BAD}
    touch(session, "click", zero.edges[0])
    for edge in three.edges[:3]:
        touch(session, "click", edge)
    assert marks[three] == marks[zero] == Role.GOOD
    seek(session, 0)
    assert marks == {zero: Role.GOOD}


def test_two_loops_do_not_win():
    session = session_for("slitherlink", "3x1t0:c", "--mode", "play")
    one, other = square((1, 1)).edges, square((1, 3)).edges
    for edge in (*one[:3], *other):
        touch(session, "click", edge)
    assert "2 loops" in touch(session, "click", one[3])


def test_a_puzzle_can_be_won_by_typing(cli):
    moves = "x 1,1 e\n1,1 n\n1 2 top\n9,9 n\n?\n1,2 e\n1,2 bas\n(1,1) s\n1,1 w\n"
    ran = cli("slitherlink", "2x1t0:33", "--mode", "play", "--text", typed=moves)
    assert "Well done" in ran.out
    assert "1 |(3) (3)|" in ran.out
