"""Nothing is guessed or dropped without a word."""

import pytest
from maze_cases import LESSON

from models.slitherlink.board import square


@pytest.fixture
def lesson_file(tmp_path):
    path = tmp_path / "lesson.txt"
    path.write_text(LESSON)
    return path


def test_a_guess_is_shown_on_every_reload_with_the_way_to_another_reading(window, tmp_path):
    path = tmp_path / "g.txt"
    path.write_text("A B 4\nB C 6\n")
    app = window("graph", path)
    guesses = app.window.guesses
    assert not guesses.grid_info()
    path.write_text("A B 4\nB C 6\nA B 5\n")
    app.wait_until(guesses.grid_info)
    assert "Line 3: the edge from A to B is given twice" in guesses.line.cget("text")
    app.click(guesses.agree)
    assert not guesses.grid_info()
    app.press("r")
    assert guesses.grid_info()
    app.choose("guess", "Read the file as", "a directed")
    assert app.session.timeline.model.graph.directed


def test_r_asks_before_it_wipes_a_game(window):
    app = window("slitherlink", "2x1t0:33", "--mode", "play")
    edge = square((1, 1)).edges[0]
    app.click_item(edge)
    app.press("r")
    app.offer("Go on playing")
    assert edge in app.session.timeline.marks
    app.press("r")
    app.offer("End the game")
    assert edge not in app.session.timeline.marks


@pytest.mark.parametrize("key", "res")
def test_no_key_starts_a_walk_again_unasked(window, lesson_file, key):
    app = window("maze", lesson_file, "--mode", "play")
    app.press("Right", key)
    assert (app.step, app.session.prompt.phrase.key) == (1, "app.in-play")


@pytest.mark.parametrize("keys", [["s"], ["s", "BackSpace"], ["s", "BackSpace", "BackSpace"]])
def test_edit_swap_undo_and_reload_leave_the_ends_as_the_file_has_them(window, lesson_file, keys):
    app = window("maze", lesson_file)
    read = app.session.timeline.model
    app.press("e")
    app.click_item((5, 2))
    app.press(*keys)
    assert (app.session.timeline.model.start == read.start) == ("BackSpace" in keys)
    app.press("r")
    if len(keys) < 3:
        app.offer("Discard them")
    assert app.session.timeline.model == read


def test_saving_keeps_the_settings_in_force(window, lesson_file, monkeypatch):
    settings = ("--origin", "0", "--order", "WSEN", "--style", "mark-on-pop", "--to", "2,2")
    app = window("maze", lesson_file, "--algo", "dfs", *settings)
    app.press("e")
    app.click_item((5, 2))
    before = app.session.demo
    monkeypatch.setattr("tkinter.filedialog.asksaveasfilename", lambda **_: str(lesson_file))
    app.press("Control-s")
    app.offer("Replace it")
    after = app.session.demo
    assert after is not before
    assert (after.opened.model, after.algorithms) == (before.opened.model, before.algorithms)
    assert after.opened.settings == before.opened.settings


def test_neither_q_nor_a_menu_ends_a_game_unasked(window, lesson_file):
    app = window("maze", lesson_file, "--mode", "play")
    app.press("Right", "q")
    app.offer("Go on playing")
    for menu, line in (("mode", "Instant"), ("algorithm", "Depth-first"), ("file", "classic.txt")):
        app.choose(menu, line)
        assert (app.step, app.session.prompt.phrase.key) == (1, "app.in-play")
    app.offer("End the game")
    assert (app.session.demo.opened.name, app.step) == ("classic.txt", 0)
