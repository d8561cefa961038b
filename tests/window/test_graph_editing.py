"""Drawing a graph in a real window."""

import pytest
from demos import demo_for

from window.system import character

WEIGHTED = "examples/graphs/weighted.txt"
AT = {"A": (80, 250), "B": (300, 80), "C": (300, 420), "D": (540, 250)}


def drag(app, one, other):
    for event, (x, y) in (("ButtonPress", one), ("ButtonRelease", other)):
        app.board.paper.event_generate(f"<{event}-1>", x=x, y=y)
    app.settle()


def graph(app):
    return app.session.timeline.model.graph


def save_as(monkeypatch, path):
    offered = []

    def ask(initialfile, **_):
        offered.append(initialfile)
        return str(path)

    monkeypatch.setattr("tkinter.filedialog.asksaveasfilename", ask)
    return offered


def test_a_figure_is_drawn_on_an_empty_page_and_reopens_the_same(window, tmp_path, monkeypatch):
    app = window("graph", WEIGHTED)
    app.choose("file", "Draw on an empty page")
    for point in AT.values():
        app.click(app.board.paper, *point)
    app.press("q", "u", "a", "i", "space", "e", "x", "BackSpace")
    assert app.sentence == "You are typing: quai e|"
    app.offer("End")
    for one, other, *weight in ["AB7", "AC1", "CB2", "BD12"]:
        drag(app, AT[one], AT[other])
        app.press(*weight)
    app.press("Return")
    app.choose("algorithm", "Dijkstra")
    drawn = "A: B(7), C(1)\nB: A(7), C(2), quai e(12)\nC: A(1), B(2)\nquai e: B(12)"
    assert str(graph(app)) == drawn
    before = graph(app)
    save_as(monkeypatch, tmp_path / "figure.txt")
    app.press("Control-s")
    trip = demo_for("graph", tmp_path / "figure.txt").opened.model
    assert (trip.graph, str(trip.graph), trip.start, trip.end) == (before, drawn, "A", "quai e")
    assert not app.session.unsaved


def test_choosing_is_no_edit_and_a_typed_word_is_one(window):
    app = window("graph", WEIGHTED)
    app.press("e")
    app.click_item("B")
    assert app.sentence.startswith("B: type a new name")
    assert not app.session.unsaved
    app.press("l", "e", "Escape")
    assert ("B" in graph(app), app.session.unsaved) == (True, False)
    app.click_item("B")
    app.press("l", "e", "Return")
    assert ("le" in graph(app), app.session.voice.language) == (True, "en")
    app.press("BackSpace")
    assert ("B" in graph(app), app.session.unsaved) == (True, False)
    app.click_item("B")
    app.choose("mode", "Edit")
    assert (app.session.editing, app.session.timeline.model.chosen) == (False, ())


def test_a_name_that_is_refused_stops_the_next_gesture_but_may_begin_a_longer_one(window):
    app = window("graph", WEIGHTED)
    app.press("e")
    app.click_item("B")
    app.press("Shift-A", "Delete")
    assert (app.sentence, "B" in graph(app)) == ("There is already a vertex called A.", True)
    app.press("Shift-A", "2")
    assert "A2" in graph(app)
    app.press("Delete")
    assert graph(app).vertices() == list("ACDEFG")


def test_settings_apply_to_the_edited_graph(window, tmp_path):
    (tmp_path / "g.txt").write_text("S -- C\nS -- B\nB -- D\n")
    app = window("graph", tmp_path / "g.txt", "--order", "alphabetical")
    app.press("e")
    app.click_item("D", button=3)
    app.press("e")
    app.click_item("C", button=3)
    app.offer("End here")
    assert graph(app).neighbours("S") == ["B", "C"]
    order = app.session.voice.setting("graph", "order")
    app.choose("algorithm", order, app.session.voice.setting("graph", "order.file"))
    assert (str(graph(app)), app.session.timeline.model.end) == ("S: C B\nC: S\nB: S", "C")


@pytest.mark.parametrize(
    ("words", "item"),
    [(("graph", WEIGHTED), "D"), (("maze", "mazes/classic.txt", "--origin", "0"), (3, 4))],
)
def test_a_right_click_chooses_the_start_and_is_no_edit(window, words, item):
    app = window(*words)
    app.click_item(item, button=3)
    app.offer("Start here")
    assert (app.session.timeline.model.start, app.session.unsaved) == (item, False)


def test_an_ending_that_promises_another_format_is_refused(window, tmp_path, monkeypatch):
    path, text = tmp_path / "g.py", "G = {'A': ['B'], 'B': ['A']}\n"
    path.write_text(text)
    app = window("graph", path)
    offered = save_as(monkeypatch, path)
    app.press("Control-s")
    assert (offered, path.read_text()) == (["g.txt"], text)
    assert app.session.trouble.cause.key == "error.other-format"


@pytest.mark.parametrize(
    ("name", "text", "lost"),
    [
        ("g.txt", "from,to,km,road\nA,B,4,N7\nB,C,2,D12\n", "N7"),
        ("g.dot", 'graph { A -- B [color=red]; A [label="Arles"] }', "Arles"),
    ],
)
def test_saving_names_what_it_would_lose_and_waits_for_a_yes(
    window, tmp_path, monkeypatch, name, text, lost
):
    (path := tmp_path / name).write_text(text)
    app = window("graph", path)
    save_as(monkeypatch, path)
    app.press("Control-s")
    assert (lost in app.sentence, path.read_text()) == (True, text)
    app.offer("Replace it")
    assert lost not in path.read_text()


def test_a_change_on_disk_is_told_at_the_moment_of_saving(window, tmp_path, monkeypatch):
    (path := tmp_path / "g.txt").write_text("A -- B\nB -- C\n")
    app = window("graph", path)
    app.press("e")
    app.click_item("C", button=3)
    path.write_text("A -- B\nB -- C\nC -- D\n")
    app.wait_until(lambda: app.session.prompt)
    app.offer("Keep my edits")
    save_as(monkeypatch, path)
    app.press("Control-s")
    assert "has changed on disk" in app.sentence
    assert "C -- D" in path.read_text()


def test_a_maze_file_that_names_its_end_gives_the_graph_that_end(tmp_path):
    (tmp_path / "m.txt").write_text("B..\n--to 1,3\n")
    assert demo_for("graph", tmp_path / "m.txt").opened.model.end == (1, 3)


@pytest.mark.parametrize(
    ("char", "state", "system", "typed"),
    [
        ("7", 0x1, "x11", "7"),  # AZERTY's digits take Shift.
        ("é", 0x8, "win32", "é"),  # Num Lock.
        ("@", 0x20004, "win32", "@"),
        ("@", 0x10, "aqua", "@"),
        ("s", 0x8, "aqua", ""),
        ("+", 0x4, "x11", ""),
        ("\r", 0, "x11", ""),
    ],
)
def test_a_key_types_its_character_unless_it_is_a_shortcut(char, state, system, typed):
    assert character(char, state, system) == typed


def test_a_vertex_stays_under_the_mouse_though_the_algorithm_has_a_table(window):
    app = window("graph", "empty", "--algo", "dijkstra")
    for point in AT.values():
        app.click(app.board.paper, *point)
    assert [app.board.artist.view.item_at(point, "edit") for point in AT.values()] == list(AT)
