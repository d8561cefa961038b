"""The menu, and demos played as text."""

import os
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
    out, [demo] = menu("graph", weighted, "", "settings", "to", "nowhere", "B", "")
    assert "End: not set" in out
    assert "End: B" in out
    assert "--to B" in demo.request.command("main.py", seeded=False)


def test_a_worksheet_for_several_pupils_can_be_exported_from_the_menu(menu, tmp_path):
    sheet = tmp_path / "sheet.html"
    menu("maze", "4x4", "bfs", "export", sheet, "3", "", "", "", "")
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
    out, _ = menu("mark", tmp_path, "queens", "")
    assert re.search(r"ada.py +(\d+) ?/ ?\1", out)


def test_a_lesson_file_can_be_played_from_the_menu(cli):
    out = cli("--text", typed="lesson\n4\n").out
    assert "= Not always: this grid has two solutions." in out


@pytest.mark.parametrize("start", ["maze\n", "maze\n6x6", "graph\n", "queens\n", "slitherlink\n"])
def test_no_menu_but_a_list_of_files_has_more_than_eight_lines(menu, start):
    out, _ = menu(*start.split("\n"), "more", "more", "", "settings", "race", "more")
    pages = [page for page in out.split("> ") if ".txt" not in page]
    assert 7 <= max(len(re.findall(r"(?m)^ +\d+  ", page)) for page in pages) <= 8
    assert all(
        page.count("By hand") == ("Step by step" in page) or "graph" in start for page in pages[:3]
    )


def test_a_name_behind_another_line_can_be_typed_at_once(menu):
    _, demos = menu("graph", "mud", "components", "", "queens", "", "count", "", "maze", "", "play")
    assert [demo.request.algo or demo.request.mode for demo in demos] == [
        "components",
        "count",
        "play",
    ]
    assert demos[0].opened.name == "mud.txt"


def test_a_number_is_that_of_a_line_on_show(menu):
    _, [demo] = menu("queens", "", "8", "1", "")
    assert demo.request.algo == "swap"


@pytest.mark.skipif(os.name == "nt", reason="there, a backslash parts the folders")
def test_a_path_dragged_into_a_terminal_has_its_spaces_escaped(menu, tmp_path):
    (tmp_path / "far (1) away.txt").write_text("B  E")
    _, [demo] = menu("maze", rf"{tmp_path}/far\ \(1\)\ away.txt ", "", "")
    assert demo.opened.model.width == 4


def test_a_new_puzzle_is_saved_through_the_line_for_exports(menu, tmp_path):
    menu(
        "maze",
        "4x4",
        "",
        "export",
        tmp_path / "a.txt",
        "maze",
        "4x4",
        "",
        "save",
        tmp_path / "b.txt",
    )
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.txt", "b.txt"]


def test_a_lesson_can_be_exported_from_the_menu(menu, tmp_path):
    (tmp_path / "l.txt").write_text("Four queens\n> queens 4\n")
    menu("lesson", "export", tmp_path / "l.txt", tmp_path / "l.html")
    assert "Four queens" in (tmp_path / "l.html").read_text("utf-8")
