"""Mazes in a real window: by hand, edited, built and saved."""

import pytest
from maze_cases import LESSON

from models.maze.files import load_maze
from models.maze.sides import side
from models.steps import Role
from views.shapes import Rect


@pytest.fixture
def lesson_file(tmp_path):
    path = tmp_path / "lesson.txt"
    path.write_text(LESSON)
    return path


def save_as(app, monkeypatch, path):
    monkeypatch.setattr("tkinter.filedialog.asksaveasfilename", lambda **_: str(path))
    app.press("Control-s")


def drag(app, origin, cell):
    paper, view = app.board.paper, app.board.artist.view
    for event, place in (("<ButtonPress-1>", origin), ("<ButtonRelease-1>", cell)):
        x, y = map(round, view.locate(place))
        paper.event_generate(event, x=x, y=y)
    app.settle()


def test_arrows_walk_walls_refuse_and_backspace_undoes(window, lesson_file):
    app = window("maze", lesson_file, "--mode", "play")
    untouched = app.canvas()
    app.press("Right")
    assert "(1,2)" in app.sentence
    app.press("Down")
    assert "A wall bars the way to (2,2)" in app.sentence
    app.press("BackSpace")
    assert app.canvas() == untouched
    app.press("Right", "Left", "Down", "Down", "Down")
    assert app.session.timeline.marks[1, 2] is Role.DONE
    app.click_item((5, 1))
    assert "in 6 moves. The shortest path has 4 moves" in app.sentence


def test_edits_rerun_the_search_and_are_saved_as_the_same_maze(window, lesson_file, monkeypatch):
    app = window("maze", lesson_file, "--algo", "dfs")
    app.press("e")
    assert "4 moves" in app.sentence
    app.click_item((5, 2))
    assert "12 moves" in app.sentence
    drag(app, (5, 1), (3, 4))
    app.click_item((1, 3), button=3)
    assert "7 moves (cost 11)" in app.sentence
    assert lesson_file.read_text() == LESSON
    edited = app.session.demo.opened.model
    save_as(app, monkeypatch, lesson_file)
    assert lesson_file.read_text() == LESSON
    app.offer("Replace it")
    assert load_maze(lesson_file).maze == edited
    assert not app.session.unsaved


def test_a_reload_asks_before_it_discards_edits(window, lesson_file):
    app = window("maze", lesson_file)
    app.press("e")
    app.click_item((3, 1))
    lesson_file.write_text(LESSON.replace("E#", "E."))
    app.wait_until(lambda: app.session.prompt)
    app.settle()
    app.offer("Keep my edits")
    assert "no path" in app.sentence
    app.press("r")
    app.offer("Discard them")
    assert app.session.demo.opened.model == load_maze(lesson_file).maze


def test_after_editing_the_next_algorithm_starts_paused_again(window):
    app = window("maze")
    app.press("e", "e")
    app.choose("algorithm", "Depth-first")
    assert app.step == 0


@pytest.mark.parametrize(("key", "repainted"), [("e", False), ("End", True)])
def test_a_click_on_a_maze_that_has_just_gone_does_nothing(window, lesson_file, key, repainted):
    app = window("maze", lesson_file)
    app.press(key)
    x, y = app.spot((5, 5))
    app.board.paper.event_generate("<ButtonPress-1>", x=x, y=y)
    lesson_file.write_text("B.E\n")
    app.window.run("reload")
    if repainted:
        app.settle()
    app.board.paper.event_generate("<ButtonRelease-1>", x=x, y=y)
    app.settle()
    assert not app.session.unsaved
    assert "2 moves" in app.sentence


def test_a_click_toggles_a_thin_wall_and_s_swaps_the_ends(window):
    app = window("maze")
    app.press("e")
    app.click_item(side((2, 3), (2, 4)))
    assert "10 moves" in app.sentence
    app.press("BackSpace", "e", "s")
    assert app.session.timeline.result.fields["path"][::12] == [(4, 8), (1, 1)]


def test_a_new_maze_is_solved_and_saved_in_the_same_window(window, tmp_path, monkeypatch):
    app = window("maze", "--new", "6x4", "--builder", "division", "--seed", 1)
    app.press("End")
    made = app.session.made.model
    save_as(app, monkeypatch, tmp_path / "new.txt")
    assert load_maze(tmp_path / "new.txt").maze == made
    app.offer("Solve")
    app.press("End")
    assert "the shortest path is found" in app.sentence
    assert app.session.timeline.model == made


def test_every_picture_takes_a_refused_move_a_click_on_a_block_and_mud(window, lesson_file):
    lesson_file.write_text(LESSON.replace("B.", "B~"))
    app = window("maze", lesson_file, "--mode", "play")
    assert app.board.artist.view.swatch("mud", Rect(0, 0, 20, 20))
    for _ in app.session.demo.puzzle.views:
        app.press("Up")
        assert "out of the maze" in app.sentence
        app.press("Right", "Down")
        assert "A wall bars" in app.sentence
        app.press("BackSpace", "g")
    assert not window("maze").board.artist.view.swatch("mud", Rect(0, 0, 20, 20))


def test_swapped_ends_stay_swapped_when_the_file_is_read_again(window, lesson_file):
    app = window("maze", lesson_file)
    app.press("s")
    lesson_file.write_text("B...E\n")
    app.press("r")
    assert (app.session.timeline.model.start, app.session.timeline.model.end) == ((1, 5), (1, 1))
