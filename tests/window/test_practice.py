"""Predicting and walking by keys alone, and the page for home from the menus."""

import json
from tkinter import filedialog
from tkinter.font import Font

import parameter

WEIGHTED = ("graph", "examples/graphs/weighted.txt")
DIJKSTRA = (*WEIGHTED, "--algo", "dijkstra", "--mode", "predict")


def answer(app, *keys):
    app.press(*keys)
    app.wait_until(lambda: app.session.quiz.question)
    app.press("Return")


def test_a_quiz_is_answered_by_keys_and_a_vertex_is_no_shortcut(window):
    app = window(*DIJKSTRA)
    for keys in ("a", "4", "1", "c"):
        answer(app, keys)
    assert app.sentence.startswith("Right! Settle C")
    assert app.window.middle.panel.winfo_ismapped()  # Elsewhere, C hides it.
    answer(app, "2")
    assert app.sentence.startswith("That is the edge alone")
    app.press("l", "9", "BackSpace", "3")  # No vertex begins with L.
    assert app.sentence.endswith("en passant par C ? 3|")
    app.press("Return")
    app.offer("Oui")
    answer(app, "e")
    assert app.sentence.startswith("« e » n'est pas une réponse possible.")
    assert (app.session.quiz.right, app.session.quiz.answered, app.session.editing) == (5, 6, False)


def test_no_line_of_code_is_lit_while_a_question_waits(window):
    app = window(*DIJKSTRA)
    panel = app.window.middle.panel

    def lit():
        return [i for i in panel.find_all() if panel.itemcget(i, "fill") == parameter.PALE_YELLOW]

    app.wait_until(lambda: app.session.quiz.question)
    app.settle()
    assert not lit()
    app.press("Right")
    assert app.sentence.startswith("Answer: A.")
    assert lit()


def test_an_edge_is_clicked_and_the_menu_shortens_the_quiz(window):
    app = window(*WEIGHTED, "--algo", "kruskal", "--mode", "predict")
    app.wait_until(lambda: app.session.quiz.question)
    app.settle()
    app.click_item("A")
    app.click_item(("edge", "A", "C"))
    assert (app.session.quiz.right, app.session.quiz.answered) == (1, 1)
    app.choose("mode", "Which questions", "Only the choices")
    app.wait_until(lambda: app.session.quiz.question)
    assert app.session.quiz.question.wants == "word"


def test_a_graph_is_walked_by_keys_and_clicks(window):
    app = window(*WEIGHTED)
    app.choose("mode", "By hand")
    app.press("b", "Return", "BackSpace", "c", "Return", "e", "Return")
    app.click_item("G")
    assert app.sentence == "You reached G at a cost of 13. The cheapest path costs 12."


def test_a_page_is_exported_from_the_menu_and_the_quiz_goes_on(window, tmp_path, monkeypatch):
    path = tmp_path / "home.html"
    monkeypatch.setattr(filedialog, "asksaveasfilename", lambda **_: str(path))
    app = window(*DIJKSTRA)
    answer(app, "a")
    app.press("l")
    app.choose("file", "Export", "Exporter une page")
    assert "Quelle est la distance de G" in path.read_text("utf-8")
    assert app.session.quiz.right == 1


def test_a_lesson_is_exported_from_the_menu(window, tmp_path, monkeypatch):
    lesson, path = tmp_path / "lesson.txt", tmp_path / "lesson.html"
    lesson.write_text("> queens 4\nThe last card.\n")
    monkeypatch.setattr(filedialog, "asksaveasfilename", lambda **_: str(path))
    window("lesson", lesson).choose("file", "Export", "Export the whole lesson")
    assert "The last card." in path.read_text("utf-8")


def test_the_panel_writes_larger_where_it_has_room(window):
    app = window(*WEIGHTED, "--mode", "play")
    panel = app.window.middle.panel
    texts = [item for item in panel.find_all() if panel.type(item) == "text"]
    sizes = [-Font(app.root, name=panel.itemcget(i, "font"), exists=True)["size"] for i in texts]
    assert parameter.PANEL_SIZE < min(sizes) <= max(sizes) < parameter.SENTENCE_SIZE
    assert max(panel.bbox(item)[2] for item in texts) <= panel.winfo_width()


def test_a_program_goes_on_after_its_page_is_made(window, tmp_path, monkeypatch):
    path = tmp_path / "home.html"
    monkeypatch.setattr(filedialog, "asksaveasfilename", lambda **_: str(path))
    app = window("trace", "examples/programs/depth_first.py")
    app.press("Right")
    before = app.step
    app.choose("file", "Export", "Export a page")
    assert app.step == before > 0
    app.press("End")
    assert app.session.over
    assert json.dumps(app.sentence) in path.read_text("utf-8")
