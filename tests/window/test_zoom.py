"""Zoom and pan in a real window."""

import pytest

from window import system


def on_screen(app, item):
    x, y = app.board.artist.view.locate(item)
    return round(x - app.board.paper.canvasx(0)), round(y - app.board.paper.canvasy(0))


def test_the_wheel_zooms_on_the_pointer_a_click_still_hits_and_a_fits(window):
    app = window("maze")
    whole, (x, y) = app.canvas(), on_screen(app, (3, 4))
    app.board.paper.event_generate("<MouseWheel>", x=x, y=y, delta=360)
    app.settle()
    assert app.board.lens.zoom > 1.9
    assert on_screen(app, (3, 4)) == pytest.approx((x, y), abs=25)
    app.click(app.board.paper, *on_screen(app, (3, 4)))
    assert app.sentence.startswith("From (3,4)")
    app.press("a")
    assert (app.canvas(), on_screen(app, (3, 4))) == (whole, (x, y))


def test_a_drag_and_the_keys_pan_without_clicking_or_stepping(window):
    app = window("maze")
    app.board.paper.event_generate("<MouseWheel>", x=300, y=250, delta=360)
    app.settle()
    sentence, (x, y), paper = app.sentence, on_screen(app, (2, 4)), app.board.paper
    paper.event_generate("<ButtonPress-1>", x=x, y=y)
    paper.event_generate("<Motion>", x=x - 50, y=y + 30, state=0x100)
    paper.event_generate("<ButtonRelease-1>", x=x - 50, y=y + 30)
    app.settle()
    assert on_screen(app, (2, 4)) == pytest.approx((x - 50, y + 30), abs=1)
    app.press("Shift-Right")
    assert on_screen(app, (2, 4))[0] == pytest.approx(x - 50 - paper.winfo_width() / 4, abs=2)
    assert (app.step, app.sentence) == (0, sentence)


def test_the_view_follows_the_turtle_without_drawing_the_board_again(window):
    app = window("maze", "--algo", "dfs")
    app.press("z", "z", "z")
    view, paper = app.board.artist.view, app.board.paper
    for _ in range(14):
        app.press("Right")
        x, y = on_screen(app, app.session.timeline.frame.at)
        assert 0 < x < paper.winfo_width()
        assert 0 < y < paper.winfo_height()
    assert app.board.artist.view is view


def test_a_big_slitherlink_gets_its_numbers_back(window, tmp_path):
    path = tmp_path / "big.txt"
    path.write_text("\n".join(["3" + "." * 59] * 60))
    app = window("slitherlink", path, "--mode", "play")
    app.press("z", "z", "z")
    paper = app.board.paper
    texts = [paper.itemcget(i, "text") for i in paper.find_all() if paper.type(i) == "text"]
    assert texts.count("3") >= 60
    assert "A shows it all" in app.window.notice.hint.cget("text")


def test_each_system_turns_the_wheel_by_its_own_unit():
    assert system.wheel_notches(-120, "win32", 8.6) == system.wheel_notches(-120, "aqua", 9.0) == -1
    assert system.wheel_notches(2, "aqua", 8.6) == system.wheel_notches(120, "x11", 9.0) == 1
    assert system.touchpad_notches(5 << 16 | -40 & 0xFFFF) == -1
    assert system.touchpad_notches(-5 << 16 | 40) == 1
