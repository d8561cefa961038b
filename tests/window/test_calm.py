"""The window shows only what applies, and a clicker is enough for a lesson."""

import pytest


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
