import pytest
from demos import demo_for, seek, session_for, small_commands

from lang import LANGUAGES, Voice
from player.narration import headline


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


ASKING = [words for words in small_commands() if demo_for(*words).algorithms[0].ask]


@pytest.mark.parametrize("command", ASKING, ids=" ".join)
def test_every_question_has_its_words_and_a_right_answer(command):
    session = session_for(*command, "--mode", "predict")
    while session.quiz.answered < 12 and (question := at_next_question(session)):
        for voice in map(Voice, LANGUAGES):
            assert voice.show(question.phrase)
            assert all(voice(f"{command[0]}.choice.{word}") for word in question.choices)
        session.answer(next(iter(question.answers)))
    assert session.quiz.right == session.quiz.answered > 0


def test_no_line_of_text_gives_the_order_that_a_question_asks_for(cli, tmp_path):
    path = tmp_path / "g.txt"
    path.write_text("A -- B : 4\nA -- C : 1\n")
    command = ("graph", path, "--algo", "dijkstra", "--text", "--mode")
    assert "C: 1, B: 4" in cli(*command, "instant").out + cli(*command, "auto").out
    out = cli(*command, "predict", typed="C\n").out
    assert "[Waiting, in no order: B: 4, C: 1]" in out
    assert "C: 1, B: 4" not in out
