"""The window shows only what applies, and a clicker is enough for a lesson."""

import pytest

import parameter
from player.narration import narrator


def test_a_game_by_hand_shows_no_play_button_and_no_speed(window):
    app = window("maze", "--mode", "play")
    widgets = app.window.controls.buttons["play"], app.window.controls.speed
    assert not any(widget.winfo_ismapped() for widget in widgets)
    app.choose("mode", "Step by step")
    assert all(widget.winfo_ismapped() for widget in widgets)


def test_zoomed_in_the_axes_stay_in_view(window):
    app = window("maze", "mazes/big.txt")
    app.press(*"zzz", *["Shift-Right", "Shift-Down"] * 3)
    paper, sight = app.board.paper, app.board.lens.sight
    pinned = [paper.coords(i) for i in paper.find_withtag("pinned") if paper.type(i) == "text"]
    assert sight.left > 0 < sight.top
    assert sum(0 < x - sight.left < 70 for x, _ in pinned) > 2
    assert sum(0 < y - sight.top < 40 for _, y in pinned) > 2
    app.press("a")
    assert not paper.find_withtag("pinned")


@pytest.mark.parametrize("key", ["b", "period"])
def test_a_clickers_blank_button_leaves_a_demo(window, tmp_path, key):
    (tmp_path / "l.txt").write_text("> maze mazes/big.txt\nWhat did we see?\n")
    app = window("lesson", tmp_path / "l.txt")
    app.press("Next", key)
    assert app.window.lesson.card.text == ("What did we see?",)


def texts_on(canvas):
    items = (item for item in canvas.find_all() if canvas.type(item) == "text")
    return {canvas.itemcget(item, "text").strip(): canvas.coords(item)[1] for item in items}


def test_the_legend_names_the_colours_and_the_panel_lights_the_line_that_ran(window):
    app = window("maze")
    app.press("Right", "Right")
    assert {"start", "end", "visited"} <= texts_on(app.window._legend.paper).keys()
    panel, words = app.window.middle.panel, narrator(app.session)
    boxes = (item for item in panel.find_all() if panel.type(item) == "rectangle")
    _, top, _, bottom = panel.coords(
        next(box for box in boxes if panel.itemcget(box, "fill") == parameter.PALE_YELLOW)
    )
    lit = [text for text, y in texts_on(panel).items() if top < y < bottom]
    assert lit == [words.code()[words.line(app.session.timeline.step)].strip()]
