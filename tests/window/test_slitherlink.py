import pytest

from models.slitherlink.board import Board, square
from models.steps import Role
from views.shapes import Rect
from views.slitherlink.board import BoardView


def test_a_puzzle_is_won_with_clicks_and_a_win_can_be_undone(window):
    driver = window("slitherlink", "2x1t0:33", "--mode", "play")
    left, right = square((1, 1)).edges, square((1, 2)).edges
    driver.click_item(left[1], button=3)
    assert driver.session.timeline.marks[left[1]] == Role.CROSS
    for edge in (left[0], left[2], left[3], *right[:3]):
        driver.click_item(edge)
    assert driver.sentence.startswith("Well done")
    driver.press("BackSpace", "i")
    assert "The 3 at (1,2)" in driver.sentence


def test_going_back_restores_the_canvas_through_a_supposition(window):
    driver = window("slitherlink", "examples/slitherlink/hard-7x7.txt")
    first = driver.canvas()
    driver.press("End")
    assert "Level hard" in driver.sentence
    assert driver.canvas() != first
    driver.press("Home")
    assert driver.canvas() == first


def test_a_new_puzzle_goes_on_to_be_solved(window):
    driver = window("slitherlink", "--new", "4x4", "--seed", 1)
    driver.click_item((2, 2))
    assert "Rule 1" in driver.sentence
    driver.press("End", "o", "End")
    assert "no other solution. Level medium" in driver.sentence


@pytest.mark.parametrize(("width", "height"), [(1, 1), (7, 4)])
def test_the_middle_of_each_edge_is_that_edge_and_of_a_square_is_none(width, height):
    board = Board(width, height)
    view = BoardView(board, Rect(0, 0, 655, 520))
    assert all(view.item_at(view.locate(edge), "play") == edge for edge in board.spots("edge"))
    assert {view.item_at(view.locate(place), "play") for place in board.spots("square")} == {None}
