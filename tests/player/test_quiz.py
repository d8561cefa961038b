import re
from itertools import chain
from types import SimpleNamespace

import pytest
from demos import demo_for, seek, session_for, small_commands

import parameter
from lang import LANGUAGES, Voice
from models.phrase import Phrase, Sample
from models.settings import STYLE
from player.answers import guess_in, take
from player.narration import headline, narrator
from puzzles.question import Question
from views.shapes import Rect
from views.view import all_shapes

AREA = Rect(0, 0, 655, 500)


def at_next_question(session):
    while not session.quiz.question and not session.over:
        session.forward()
        session.settle()
    return session.quiz.question


def test_a_right_and_a_wrong_answer_each_give_the_reason_and_keep_the_score():
    session = session_for("maze", "--mode", "predict")
    at_next_question(session)
    session.answer((2, 3))
    assert headline(session).startswith("Right! Take (2,3)")
    at_next_question(session)
    session.answer((1, 1))
    assert "Try again." in headline(session)
    session.answer((1, 1))
    assert headline(session).startswith("Wrong. Answer: (3,2). Take (3,2)")
    seek(session)
    assert headline(session).count("Score: 1 out of 2.") == 1


def test_the_step_key_reveals_without_scoring_and_a_question_counts_once():
    session = session_for("maze", "--mode", "predict")
    at_next_question(session)
    asked_at = session.timeline.index
    session.forward()
    assert (session.timeline.index, session.quiz.answered) == (asked_at + 1, 0)
    seek(session, 0)
    at_next_question(session)
    assert session.timeline.index > asked_at


def test_answers_can_be_typed_and_a_slip_is_asked_again(cli):
    out = cli("maze", "--mode", "predict", "--text", typed="what\n9,9\n2,3\n(1, 1)\n").out
    assert "Score: 1 out of 2." in out


def questions_of(session, most=40):
    """Give each question while it waits, and then answer it rightly."""
    while session.quiz.answered < most and (question := at_next_question(session)):
        yield question
        session.answer(next(iter(question.answers)))


WEIGHTED = ("graph", "examples/graphs/weighted.txt")
COMMANDS = [
    *small_commands(),
    *((*WEIGHTED, "--algo", name) for name in ("bfs", "dijkstra", "prim", "kruskal")),
    *((*WEIGHTED, "--algo", "dfs", "--style", style) for style in STYLE.choices),
    *(("graph", "examples/graphs/astar.txt", "--algo", name) for name in ("astar", "greedy")),
    ("graph", "examples/graphs/directed.txt", "--algo", "cycle"),
    ("queens", "2,0,3,3"),
]
every_quiz = pytest.mark.parametrize(
    "command", [words for words in COMMANDS if demo_for(*words).algorithms[0].ask], ids=" ".join
)


@every_quiz
def test_every_question_has_a_right_answer_and_a_reason_for_any_other(command):
    session = session_for(*command, "--mode", "predict", "--ask", "all")
    for question in questions_of(session):
        assert question.otherwise != Question._field_defaults["otherwise"]
        replies = [*session.quiz.replies(question).values(), (False, question.otherwise)]
        said = [question.phrase, session.quiz.solution(question), *(each for _, each in replies)]
        said += [Phrase(f"{each.key}.kind") for is_right, each in replies if not is_right]
        said += session.quiz.buttons(question).values()
        assert all(Voice(code).show(each) for code in LANGUAGES for each in said)
    assert session.quiz.right == session.quiz.answered


def turned_round(line):
    """Stand in for a timeline whose queue, stack or list is in the opposite order."""
    shown = {
        name: value._replace(first=value.first[::-1]) if isinstance(value, Sample) else value
        for name, value in line.shown.items()
    }
    return SimpleNamespace(shown=shown, shown_before={}, work=line.work, tally=line.tally)


def is_yellow(shape):
    return bool({parameter.YELLOW, parameter.PALE_YELLOW} & {x for x in shape if type(x) is str})


@every_quiz
def test_nothing_gives_a_waiting_question_away(command):
    session = session_for(*command, "--mode", "predict", "--ask", "all")
    line = session.timeline
    pictures = {each: each.view(line.model, AREA) for each in session.demo.views(line.algorithm)}
    for question in questions_of(session, most=12):
        frame, words = session.frame(line), narrator(session)
        assert headline(session).endswith(session.voice.show(question.phrase))
        assert words.sentence(line.step) not in headline(session)
        assert words.line(frame.step) is None
        assert frame.at is None
        assert not set(question.answers) & set(frame.lit)
        assert words.entries(line) == words.entries(turned_round(line))
        assert not any(each.came or each.gone or each.last for each in words.entries(line))
        for picture, view in pictures.items():
            assert not any(map(is_yellow, all_shapes(view, frame._replace(lit={})))), picture.name
            cells = chain(*picture.table(line.model, frame)) if picture.table else ()
            listed = [cell.first for cell in cells if isinstance(cell, Sample)]
            assert not set(question.answers) & set(chain(*listed)), picture.name


def test_the_end_names_the_commonest_slip_and_only_first_tries_count():
    session = session_for(*WEIGHTED, "--algo", "dijkstra", "--mode", "predict")
    for question in questions_of(session, most=99):
        for guess, reason in question.slips.items():
            if reason.key == "quiz.edge-alone" and guess not in question.answers:
                session.answer(guess)
    missed = session.quiz.answered - session.quiz.right
    assert missed == 8  # Of the ten edges, all but the two that leave the start.
    assert headline(session).endswith("Most common slip: giving the edge alone (8).")


def test_going_back_gives_no_third_try():
    session = session_for("maze", "--mode", "predict")
    at_next_question(session)
    asked_at = session.timeline.index
    session.answer((1, 1))
    seek(session, 0)
    at_next_question(session)
    session.answer((1, 1))
    assert (session.timeline.index, session.quiz.answered) == (asked_at + 1, 1)


@pytest.mark.parametrize(("size", "usual"), [(12, "all"), (13, "choices")])
def test_all_is_asked_up_to_twelve_vertices(tmp_path, size, usual):
    path = tmp_path / "star.txt"
    path.write_text("".join(f"V0 -- V{n} : {n}\n" for n in range(1, size)))

    def kinds(*words):
        session = session_for("graph", path, "--algo", "dijkstra", "--mode", "predict", *words)
        return {question.wants for question in questions_of(session)}

    expected = {"all": {"item", "number"}, "choices": {"item"}}
    assert kinds() == expected[usual]
    assert {ask: kinds("--ask", ask) for ask in expected} == expected


@pytest.mark.parametrize(
    ("language", "weight", "text"),
    [("en", 2.5, "2.5"), ("en", 2.5, "2,5"), ("fr", 2.5, " 2,50"), ("en", 1200, "1,200"),
     ("fr", 1200, "1\u00a0200"), ("fr", 1.2, "1,200"), ("en", 0.125, "0,125")],
)  # fmt: skip
def test_a_number_is_typed_as_people_write_it(tmp_path, language, weight, text):
    path = tmp_path / "g.txt"
    path.write_text(f"A -- B : {weight}\n")
    session = session_for("graph", path, "--algo", "dijkstra", "--mode=predict", "--lang", language)
    next(each for each in questions_of(session) if each.is_number)
    assert guess_in(session, text) == weight
    assert guess_in(session, "B") is None


@pytest.mark.parametrize("text", ["A-C", "ac", "C A", "c - a", "A,C"])
def test_an_edge_is_typed_either_way_round(text):
    session = session_for(*WEIGHTED, "--algo", "kruskal", "--mode", "predict")
    assert at_next_question(session).wants == "edge"
    assert take(session, text)
    assert session.quiz.right == 1


def test_no_line_of_text_gives_the_order_that_a_question_asks_for(cli, tmp_path):
    def listed(edges, mode):
        path = tmp_path / "g.txt"
        path.write_text(edges)
        out = cli("graph", path, "--text", "--mode", mode).out
        return re.search(r"\[Queue.*: (., .)]", out)[1]

    files = ("A -- B\nA -- C\n", "A -- C\nA -- B\n")
    assert [listed(edges, "auto") for edges in files] == ["B, C", "C, B"]
    assert len({listed(edges, "predict") for edges in files}) == 1


def test_a_vertex_typed_for_a_number_is_no_command(cli):
    words = (*WEIGHTED, "--algo", "dijkstra", "--mode", "predict", "--text")
    assert "Score: 2 out of 2." in cli(*words, typed="A\nE\nB\n4\nlast\n").out
