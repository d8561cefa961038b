"""`trace` in a real window."""

import pytest
from programs import TOWNS

from models.program.scene import Switch


def test_a_call_is_chosen_in_the_menu_and_saving_the_file_runs_it_again(window, tmp_path):
    path, source = tmp_path / "p.py", TOWNS.replace('parcours(G, "Pau")', "")
    path.write_text(source, "utf-8")
    driver = window("trace", path)
    driver.press("End")
    assert "such as parcours(G, 'Pau')" in driver.sentence
    driver.choose("algorithm", "Call", "parcours")
    driver.press("End")
    assert driver.sentence == "parcours(G, 'Pau') returns None."
    path.write_text(source.replace("f.enfiler(v)", "f.enfiler(v)\n    return len(d)"), "utf-8")
    driver.wait_until(lambda: driver.sentence == "parcours(G, 'Pau') returns 4.")


@pytest.mark.parametrize(
    ("program", "call"),
    [
        ("breadth_first", "breadth_first(graph, start, end)"),
        ("maze_walk", "maze_walk(grid, *start, end, [])"),
    ],
)
def test_a_maze_is_edited_under_a_call_and_its_variables_are_no_cells(
    window, tmp_path, program, call
):
    (path := tmp_path / "m.txt").write_text("B..\n...\n..E\n")
    driver = window("maze", path, "--algo", f"examples/programs/{program}.py", "--call", call)
    driver.press("e")
    name = driver.spot(Switch("end", on=False), "inspect")
    driver.click(driver.board.paper, *name)
    assert not driver.session.unsaved
    driver.click_item((2, 2))
    assert not driver.session.demo.opened.model.is_floor((2, 2))
    assert driver.session.timeline.algorithm.source
    driver.press("e")
    driver.click_item(Switch("end", on=False), button=3)
    assert driver.session.prompt is None
