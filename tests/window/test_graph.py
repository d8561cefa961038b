"""Graphs in a real window."""


def test_a_click_finds_a_vertex_in_each_picture_and_stepping_back_is_exact(window):
    app = window("graph", "examples/graphs/directed.txt", "--algo", "cycle")
    for _ in range(3):
        before = app.canvas()
        app.press("End")
        assert app.sentence == "Here is a cycle of 3 vertices: E - F - G - E."
        app.press("Home")
        assert app.canvas() == before
        app.click_item("A")
        assert app.sentence == "A leads to 2 vertices: B, C"
        app.press("g")


def test_saving_the_file_reloads_it_and_a_mistake_keeps_the_last_graph(window, tmp_path):
    path = tmp_path / "graph.txt"
    path.write_text("A -- B\n")
    app = window("graph", path)
    path.write_text("A -- B\nB -- C\n")
    app.wait_until(lambda: len(app.session.timeline.model.graph) == 3)
    path.write_text("A -- B\nB -- C : heavy\n")
    app.wait_until(lambda: app.session.trouble)
    assert app.session.trouble.place.line == 2
    assert len(app.session.timeline.model.graph) == 3
