"""Questions about a file, in the window."""


def test_a_reload_asks_and_the_answer_can_be_written_into_the_file(window, tmp_path):
    path, text = tmp_path / "roads.csv", "from,to,weight\nA,B,\nB,C,2\nA,C,5\n"
    path.write_text("A -- B\n")
    driver = window("graph", path)
    path.write_text(text)
    driver.wait_until(driver.window.ways.winfo_ismapped)
    faces = driver.window.ways.winfo_children()
    assert [face["text"] for face in faces] == [
        "There is no such edge: 3 vertices, 2 edges",
        "The edge weighs 1: 3 vertices, 3 edges",
    ]
    faces[0].invoke()
    driver.settle()
    assert driver.session.demo.opened.model.graph.edges() == [("B", "C"), ("A", "C")]
    assert (driver.window.ways.winfo_ismapped(), path.read_text()) == (False, text)
    driver.window.offers.buttons[1].invoke()
    assert path.read_text() == text + "#: --missing none\n"
