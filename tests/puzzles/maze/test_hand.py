import pytest


@pytest.fixture
def play(cli, tmp_path):
    def run(maze, *typed, words=()):
        path = tmp_path / "maze.txt"
        path.write_text(maze)
        return cli("maze", path, "--mode", "play", "--text", *words, typed="\n".join(typed) + "\n")

    return run


def test_a_walk_is_compared_with_the_shortest_path(play):
    out = play("B..\n.#.\nE..\n", *"eessww").out
    assert "You are on (1,3), after 2 moves." in out
    assert "in 6 moves. The shortest path has 2 moves: 4 fewer." in out


def test_refused_and_undone_moves_do_not_count(play):
    out = play("B..\n.#.\nE..\n", "n", "e", "s", "3,3", "what", "b", "2,1", "South").out
    assert "That way leads out of the maze: you stay on (1,1)." in out
    assert "A wall bars the way to (2,2): you stay on (1,2)." in out
    assert "(3,3) is not next to (1,2)" in out
    assert "in 2 moves. No path is shorter!" in out


def test_french_pupils_type_o_for_west_and_mud_costs_five(play):
    assert "en 2 déplacements (coût 6)" in play("E~B\n", "o", "o", words=("--lang", "fr")).out


def test_a_hint_shows_the_next_cell_or_that_there_is_no_way(play):
    assert "Go to (2,1): from here, the end is 2 moves away." in play("B.\n.#\nE.\n", "?").out
    assert "No path leads to the end" in play("B.#E\n", "?").out


def test_a_start_that_is_the_end_is_won_at_once(play):
    assert "in 0 moves" in play("B.E\n", words=("--to", "1,1")).out
