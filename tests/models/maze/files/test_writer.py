from dataclasses import replace

import pytest
from any_maze import any_maze
from hypothesis import given, settings
from hypothesis import strategies as st
from maze_texts import DOTTED, THIN

from models.maze.files import read_maze, write_maze
from puzzles.samples import HOME


@settings(max_examples=500)
@given(any_maze(), st.sampled_from(["", "My maze", "10 10", "#####", "B", "map", "--to 1,1"]))
def test_every_maze_reads_back_the_same_with_nothing_guessed(maze, title):
    text = write_maze(maze, title)
    reading = read_maze(text)
    assert (reading.maze, reading.title, reading.guesses) == (maze, title, ())
    assert read_maze("\n".join(line.rstrip() for line in text.split("\n"))).maze == maze


@given(any_maze(largest=3), st.text(max_size=12))
def test_no_title_can_change_the_maze(maze, title):
    assert read_maze(write_maze(maze, title)).maze == maze


@pytest.mark.parametrize("text", [DOTTED, (HOME / "mazes/classic.txt").read_text()])
def test_a_plain_maze_is_written_as_one_would_type_it(text):
    assert write_maze(read_maze(text).maze, "My maze") == f"My maze\n{text}"


def test_an_end_that_no_letter_can_show_goes_on_a_line_of_its_own():
    maze = read_maze("B~E").maze
    assert write_maze(replace(maze, end=(1, 2))) == "B~.\n--to 1,2\n"


def test_thin_walls_are_drawn_narrow_when_the_file_would_be_over_the_limit(monkeypatch):
    monkeypatch.setattr("models.maze.files.writer.LARGEST_FILE", 50)
    assert write_maze(read_maze(THIN).maze) == "+-+-+-+\n|B|  E|\n+ + +-+\n|     |\n+-+-+-+\n"
