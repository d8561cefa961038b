import pytest
from demos import seek, session_for, settle

from lang import LANGUAGES, Voice
from models.queens.board import attackers, is_valid, standing
from player import gestures
from player.editing import undo
from player.narration import Narrator, headline
from puzzles.puzzle import Gesture
from puzzles.queens.algorithms import ALGORITHMS

NAMES = [row.name for row in ALGORITHMS]
BY_CHANCE = ["min-conflicts", "ping-pong", "random", "repair", "swap"]


def click(session, *squares):
    for square in squares:
        session.interrupt()
        gestures.touch(session, Gesture("click", square))
    return headline(session)


def hint(session):
    gestures.hint(session)
    settle(session)
    return headline(session)


@pytest.mark.parametrize("n", [1, 4, 5, 6])
@pytest.mark.parametrize("name", [name for name in NAMES if name != "count"])
def test_each_method_finds_a_valid_list(cli, name, n):
    ran = cli("queens", n, "--algo", name, "--seed", 1, "--json")
    assert (ran.status, len(ran.json["queens"])) == (0, n)
    assert is_valid(ran.json["queens"])


@pytest.mark.parametrize("n", [2, 3])
@pytest.mark.parametrize("name", NAMES)
def test_with_no_solution_a_search_is_shown_but_chance_stops_at_once(name, n):
    session = session_for("queens", n, "--algo", name, "--mode", "instant")
    assert session.timeline.result.status == "no-solution"
    assert (session.timeline.index == 1) == (name in BY_CHANCE)
    assert ("would never end" in headline(session)) == (name in BY_CHANCE)


@pytest.mark.parametrize("name", NAMES)
def test_even_the_rare_steps_have_a_sentence_and_a_line(name):
    for n, seed in [(1, 0), (2, 0), (3, 0), (4, 0), *[(6, 2)] * (name == "repair")]:
        line = session_for("queens", n, "--algo", name, "--seed", seed).timeline
        narrators = [Narrator(Voice(code), "queens", line.algorithm) for code in LANGUAGES]
        while not line.finished:
            line.forward()
            for words in narrators:
                assert words.sentence(line.step).endswith(".")  # A label would not.
                assert words.line(line.step) is not None, line.step.key


def test_all_has_one_notable_step_for_each_solution():
    line, notable = session_for("queens", 8, "--algo", "all").timeline, 0
    while not line.finished:
        notable += line.forward() and line.notable
    assert notable == line.result.fields["count"] == 92
    assert line.result.fields["distinct"] == 12


def test_a_count_that_is_cut_short_is_not_given(cli):
    ran = cli("queens", 20, "--algo", "count", "--timeout", "0.02", "--json")
    assert ran.json == {"puzzle": "queens", "algorithm": "count", "status": "gave-up", "n": 20}


@pytest.mark.parametrize("name", NAMES)
def test_the_largest_board_ends_cleanly(cli, name):
    ran = cli("queens", 200, "--algo", name, "--timeout", "0.05", "--json")
    assert ran.json["status"] in ("solved", "gave-up")


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("51", "from 1 to 50"),
        ("51 --algo repair --text", "With --algo repair --json, N can reach 1,000,000"),
        ("201 --json", "from 1 to 200"),
        ("201 --algo repair --vs tree --json", "from 1 to 200"),
        ("1000001 --algo repair --json", "from 1 to 1,000,000"),
        ("eight", 'not "eight"'),
    ],
)
def test_a_size_past_the_limit_is_refused_with_the_limit(cli, command, words):
    ran = cli("queens", *command.split())
    assert (ran.status, ran.out) == (2, "")
    assert words in ran.err


def test_a_board_too_large_to_draw_is_saved_as_its_list(cli, tmp_path):
    ran = cli("queens", 500, "--algo", "repair", "--json", "--save", tmp_path / "board.txt")
    assert (tmp_path / "board.txt").read_text().splitlines()[0] == str(ran.json["queens"])


@pytest.mark.parametrize("name", [row.name for row in ALGORITHMS if row.ask])
def test_what_a_method_does_next_is_always_a_right_answer(name):
    line, asked = session_for("queens", 6, "--algo", name, "--seed", 2).timeline, 0
    while line.index < 200 and (step := line.peek()):
        if question := line.algorithm.ask(6, line.frame, step):
            done = ("no", "yes")[step.key == "place"] if question.choices else step.facts["at"]
            assert done in question.answers
            assert all(Voice(code).show(question.phrase) for code in LANGUAGES)
            asked += 1
        line.forward()
    assert asked >= 3


def test_every_square_of_a_tie_is_a_right_answer_and_no_other():
    line = session_for("queens", 6, "--algo", "min-conflicts").timeline
    line.forward()
    question, placed = line.algorithm.ask(6, line.frame, line.peek()), standing(line.marks, 6)
    assert question.answers == [(row, 1) for row in range(6) if not attackers(placed, (row, 1))]


def test_predictions_can_be_typed(cli):
    out = cli("queens", 4, "--mode", "predict", "--text", typed="0,0\n1,1\n1,1\ne\n").out
    assert "Right! Column 0: row 0" in out
    assert "That square is attacked: (0,0) and (1,1) share a diagonal" in out
    assert "Wrong. Answer: (2,1). Column 1: row 2" in out


def test_a_click_says_who_attacks_a_square():
    session = session_for("queens", 8)
    seek(session, 2)
    assert click(session, (4, 2)) == "No queen attacks (4,2)."
    assert click(session, (2, 1)) == "No other queen attacks the one on (2,1)."
    assert click(session, (2, 2)) == "2 queens attack (2,2): those on (0,0), (2,1)."
    assert click(session, (3, 3)).endswith("|0-3| = |0-3| = 3.")


def test_by_hand_a_click_places_moves_or_lifts_and_undo_takes_it_back():
    session = session_for("queens", 4, "--mode", "play")
    assert "both in row 0" in click(session, (0, 0), (0, 2))
    click(session, (3, 2), (0, 0))
    assert standing(session.timeline.marks, 4) == [(3, 2)]
    undo(session)
    assert standing(session.timeline.marks, 4) == [(0, 0), (3, 2)]


def test_by_hand_only_a_full_board_at_peace_wins():
    session = session_for("queens", 4, "--mode", "play")
    click(session, (3, 0), (3, 2), (0, 1), (1, 3))
    assert session.timeline.step.key == "place"
    assert "[2, 0, 3, 1] is a solution" in click(session, (2, 0))


@pytest.mark.parametrize(
    ("n", "squares", "words"),
    [
        (4, [(1, 0)], "can still be completed"),
        (4, [(0, 0)], "at least one queen must move"),
        (4, [(0, 0), (1, 1)], "share a diagonal"),
        (3, [(0, 0)], "no solution for N = 3"),
    ],
)
def test_a_hint_says_whether_the_position_can_be_completed(n, squares, words):
    session = session_for("queens", n, "--mode", "play")
    click(session, *squares)
    assert words in hint(session)


def test_a_hint_that_is_cut_short_does_not_guess(monkeypatch):
    monkeypatch.setattr("models.queens.completion.complete.__defaults__", (60,))
    assert "cannot tell" in hint(session_for("queens", 50, "--mode", "play"))


def test_a_game_can_be_typed_and_a_square_off_the_board_is_refused(cli):
    out = cli("queens", 4, "--mode", "play", "--text", typed="4,0\n2,0\n0 1\n3,2\n1,3\n").out
    assert "(4,0) is off the board" in out
    assert "Well done" in out
