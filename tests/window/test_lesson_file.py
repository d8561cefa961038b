"""A lesson file in a real window, worked with a clicker's two keys."""

import pytest


@pytest.fixture
def app(window, tmp_path):
    (tmp_path / "m.txt").write_text("B.E\n")
    (tmp_path / "lesson.txt").write_text(
        "Why?\n= Because.\n> maze m.txt\n> queens 4 --mode play\nEnd"
    )
    return window("lesson", tmp_path / "lesson.txt")


def card_of(app):
    card = app.window.card
    texts = (card.itemcget(item, "text") for item in card.find_all() if card.type(item) == "text")
    return list(filter(None, texts)) if card.place_info() else None


def test_a_clicker_reveals_an_answer_then_steps_a_demo_and_comes_back(app):
    seen = [card_of(app)]
    for key in ("e", "Next", "Next", "Next", "Prior", "Prior", "Prior"):
        app.press(key)
        seen.append(card_of(app) or app.step)
    assert seen == [
        ["Why?"],
        ["Why?"],
        ["Why?", "Because."],
        0,
        1,
        0,
        ["Why?", "Because."],
        ["Why?"],
    ]


def test_a_key_and_the_menu_jump_between_demos(app):
    app.press("d", "d")
    assert app.session.demo.request.puzzle == "queens"
    app.press("Shift-D")
    assert app.session.demo.opened.name == "m.txt"
    app.choose("file", "Lesson", "4. queens")
    app.press("Next")
    assert card_of(app) == ["End"]


def test_saving_the_lesson_or_its_puzzle_reloads_in_place(app, tmp_path):
    (tmp_path / "lesson.txt").write_text("> maze gone.txt")
    app.wait_until(lambda: "line 1" in card_of(app)[-1])
    (tmp_path / "lesson.txt").write_text("How?\n> maze m.txt --mode instant")
    app.wait_until(lambda: card_of(app) == ["How?"])
    app.press("Next")
    (tmp_path / "m.txt").write_text("B..E\n")
    app.wait_until(lambda: "3 moves" in app.sentence)


def test_python_added_while_it_plays_waits_for_a_yes(app, tmp_path):
    (tmp_path / "p.py").write_text("print(1)\n")
    (tmp_path / "lesson.txt").write_text("> trace p.py")
    app.wait_until(lambda: "Run it?" in app.sentence)
    app.settle()
    assert app.session.demo.request.puzzle == "maze"
    app.offer("Run it")
    assert app.session.demo.request.puzzle == "trace"


def test_the_menu_appends_what_is_on_screen(window, tmp_path, monkeypatch):
    app = window("queens", 5, "--algo", "mask")
    monkeypatch.setattr("tkinter.filedialog.asksaveasfilename", lambda **_: str(tmp_path / "l.txt"))
    app.choose("file", "Add this demo")
    assert (tmp_path / "l.txt").read_text() == "> queens 5 --algo mask --lang en\n"
