from models.maze.files import read_maze


def test_a_cell_tells_its_position_and_whether_it_can_be_entered():
    maze = read_maze("B#~E").maze
    assert maze.cell(1, 3).position == (1, 3)
    assert [maze.cell(1, column).can_enter for column in range(6)] == [0, 1, 0, 1, 1, 0]
