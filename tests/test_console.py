"""The menu, and demos played as text."""

import re
import shlex
import shutil

import pytest

import main


@pytest.fixture
def menu(cli, monkeypatch):
    """Type lines at the menu. Give what was printed, and the demos that it led to."""

    def run(*lines):
        demos = []
        monkeypatch.setattr(main, "watch", lambda demo, *_: demos.append(demo))
        ran = cli(typed="".join(f"{line}\n" for line in lines))
        assert (ran.status, "Traceback" in ran.err) == (0, False)
        return ran.out, demos

    return run


def test_enter_alone_reaches_a_demo_and_then_the_menu_again(menu):
    out, [demo] = menu("", "", "", "")
    assert (demo.opened.name, demo.algorithms[0].name) == ("classic.txt", "bfs")
    assert demo.request.mode == "step"
    assert out.count("Which puzzle?") == 2


def test_a_wrong_answer_is_asked_again(menu):
    out, [demo] = menu("99", "queens", "many", "6", "magic", "tree", "auto")
    assert (demo.opened.model, demo.request.mode) == (6, "auto")
    assert out.count("not on the list") == 2
    assert "whole number" in out


def test_one_can_go_back_from_every_question(menu):
    _, [demo] = menu("maze", "", "", "b", "b", "b", "b", "queens", "5", "", "instant")
    assert demo.request.puzzle == "queens"


def test_the_files_offered_are_those_there_now_and_any_path_can_be_typed(
    menu, tmp_path, monkeypatch
):
    (tmp_path / "mazes").mkdir()
    (tmp_path / "mazes/mine.txt").write_text("B E")
    (tmp_path / "far away.txt").write_text("B  E")
    monkeypatch.chdir(tmp_path)
    out, demos = menu("maze", "1", "", "", "maze", "gone.txt", '"far away.txt"', "", "")
    assert [demo.opened.model.width for demo in demos] == [3, 4]
    assert "gone.txt: there is no such file" in out


def test_solvers_can_race_on_a_new_maze(menu):
    _, [demo] = menu("maze", "5x5", "dfs", "race", "bfs")
    assert (demo.request.algo, demo.request.vs, demo.makes_first) == ("dfs", "bfs", True)


def test_the_language_can_be_changed_at_the_menu(menu):
    out, [demo] = menu("fr", "", "", "", "")
    assert "Quel labyrinthe" in out
    assert demo.request.lang == "fr"


def test_ctrl_c_leaves_quietly(cli, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    ran = cli()
    assert (ran.status, ran.err) == (0, "")


def test_the_printed_command_repeats_the_run(menu):
    _, [demo] = menu("queens", "6", "tree", "auto")
    words = shlex.split(demo.request.command("main.py", seeded=True))[1:]
    assert main.parse(words) == demo.request


def test_text_steps_on_and_back(cli):
    out = cli("maze", "--text", "--mode", "step", typed="\n\nb\nq\n").out
    assert out.count("Put the start (1,1)") == 2
    assert "12 moves" not in out


def test_a_setting_is_offered_with_the_modes_and_is_in_the_command_that_repeats(menu):
    weighted = "examples/graphs/weighted.txt"
    out, [demo] = menu("graph", weighted, "", "to", "nowhere", "B", "")
    assert "End: not set" in out
    assert "End: B" in out
    assert "--to B" in demo.request.command("main.py", seeded=False)


def test_a_worksheet_for_several_pupils_can_be_exported_from_the_menu(menu, tmp_path):
    sheet = tmp_path / "sheet.html"
    menu("maze", "4x4", "bfs", "export", sheet, "3", "", "", "")
    assert sheet.read_text("utf-8").count("<svg") >= 3


def test_the_menu_shows_one_half_of_our_titles_and_the_whole_of_others(menu, tmp_path, monkeypatch):
    assert "Sans issue" not in menu("maze")[0]
    assert "No way out" not in menu("fr", "maze")[0]
    (tmp_path / "mazes").mkdir()
    (tmp_path / "mazes/tp.txt").write_text("Chapter three / exercise two\nB..E\n")
    monkeypatch.chdir(tmp_path)
    assert "Chapter three / exercise two" in menu("maze")[0]


def test_a_folder_can_be_marked_from_the_menu(menu, tmp_path):
    shutil.copy("examples/exercises/queens_backtrack_answer.py", tmp_path / "ada.py")
    out, _ = menu("mark", tmp_path, "queens", "", "", "")
    assert re.search(r"ada.py +(\d+) ?/ ?\1", out)


def test_a_lesson_file_can_be_played_from_the_menu(cli):
    out = cli("--text", typed="lesson\n4\n").out
    assert "= Not always: this grid has two solutions." in out
