"""Running plain Python on a puzzle, from the window's menu."""

WEIGHTED = "examples/graphs/weighted.txt"


def test_the_menu_runs_an_algorithm_as_a_plain_program(window):
    app = window("graph", WEIGHTED)
    app.choose("algorithm", "The same, in Python", "Dijkstra")
    app.press("End")
    assert app.session.timeline.algorithm.title == "dijkstra.py"
    assert (app.session.over, app.session.trouble) == (True, None)
    assert "it costs 12" in app.sentence


def test_a_file_with_no_solve_is_run_by_the_call_that_is_typed(window, tmp_path, monkeypatch):
    path = tmp_path / "mine.py"
    path.write_text("def degree(graph, vertex):\n    return len(graph[vertex]) + 700\n")
    monkeypatch.setattr("tkinter.filedialog.askopenfilename", lambda **_: str(path))
    monkeypatch.setattr("tkinter.simpledialog.askstring", lambda *_, **__: " degree(graph, 'A') ")
    app = window("graph", WEIGHTED)
    app.choose("algorithm", "A pupil's own code")
    app.press("End")
    assert app.session.demo.request.call == "degree(graph, 'A')"
    assert "702" in app.sentence
