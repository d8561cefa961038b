"""A real window, worked with real key events."""

import pytest
from demos import session_for

import puzzles
from window.help import groups


@pytest.mark.parametrize("name", puzzles.NAMES)
def test_each_puzzle_goes_to_its_end_and_back_to_the_first_picture(window, name):
    app = window(name, "--seed", 1)
    first = app.canvas(), app.sentence
    app.press("Right", "space", "Next")
    assert app.step == 3
    app.press("End")
    assert app.session.timeline.finished
    assert app.canvas() != first[0]
    app.press("Left", "Prior", "Home")
    assert (app.canvas(), app.sentence) == first


def test_a_key_finishes_the_opening_trace_and_still_does_its_job(window):
    app = window("maze", settled=False)
    app.wait_until(lambda: app.board.artist.opening and app.board.artist.lively)
    app.send("Right")
    assert not app.board.artist.lively
    app.settle()
    assert app.step == 1


def test_repainting_the_changes_equals_drawing_afresh(window):
    app = window("maze")
    app.press("End", *["Left"] * 9, "n", "Right")
    repainted = app.canvas()
    app.press(*"g" * len(app.session.demo.views(app.session.timeline.algorithm)))
    assert app.canvas() == repainted


def test_the_buttons_and_the_slider_do_what_the_keys_do(window):
    app = window("maze")
    controls = app.window.controls
    steps = []
    for name in ("on", "on", "back", "last", "first", "notable"):
        app.click(controls.buttons[name])
        steps.append(app.step)
    assert steps[:5] == [1, 2, 1, app.session.timeline.known, 0]
    assert app.session.timeline.step.key == "dead-end"
    app.click(controls.steps, x=controls.steps.winfo_width() / 2)
    assert abs(app.step - app.session.timeline.known / 2) <= 1


def test_view_and_language_change_at_the_same_step(window):
    app = window("maze")
    app.press("Right", "Right")
    maze = app.canvas()
    app.press("G", "L")
    assert app.canvas() != maze
    assert (app.step, app.sentence[:15]) == (2, "On défile (1,1)")


def test_playing_reaches_the_end_by_itself(window):
    app = window("maze")
    app.press(*["plus"] * 8, "p")
    app.wait_until(lambda: "12 moves" in app.sentence)
    assert not app.session.playback.playing


def test_a_held_key_counts_every_press(window):
    app = window("queens", 8)
    for _ in range(150):
        app.root.event_generate("<Key-Right>", when="tail")
    app.wait_until(lambda: app.step == 150)
    app.settle()
    assert app.step == 150


def test_any_key_stops_a_long_run(window):
    app = window("queens", 34)
    app.send("End")
    app.wait_until(lambda: "Working" in app.sentence)
    app.press("F12")
    assert app.step > 0
    assert not app.session.timeline.finished


def test_resizing_refits_the_board(window):
    app, sizes = window("maze"), []
    for width, height in ((800, 560), (1020, 700)):
        if not app.resize(width, height):
            pytest.skip("this window manager keeps windows at its own size")
        app.settle()
        sizes.append(app.board.artist.view.turtle_size)
        assert app.board.paper.bbox("laid")[2] <= app.board.paper.winfo_width()
    assert sizes[1] > 1.2 * sizes[0]


def test_a_legend_that_wraps_does_not_fight_the_board_for_room(window):
    """A second row shrinks the cells, whose arrows then leave the legend, which frees the row."""
    app = window("maze", "mazes/dead-ends.txt", "--algo", "wall", "--vs", "random", "--lang", "fr")
    for _ in app.session.demo.views(app.session.timeline.algorithm):
        app.press("g")
        assert app.window.at_rest


def test_the_file_can_be_changed_without_leaving_the_window(window):
    app = window("queens", 8)
    app.choose("file", "4 queens")
    app.press("End")
    assert "[1, 3, 0, 2]" in app.sentence


def test_a_long_list_of_files_stays_on_the_screen(window, tmp_path, monkeypatch):
    (tmp_path / "mazes").mkdir()
    for number in range(80):
        (tmp_path / f"mazes/{number:02}.txt").write_text("B.E\n")
    monkeypatch.chdir(tmp_path)
    app = window("maze")
    app.choose("file", "All ")
    assert app.window.menu_bar.menus["file"].menu.winfo_reqheight() <= 768
    lines = app.window.page.nametowidget("lines")
    last = next(line for line in lines.get_children() if lines.item(line, "text") == "79.txt")
    assert not lines.bbox(last)
    lines.see(last)
    app.update()
    app.click(lines, 40, lines.bbox(last)[1] + 5)
    assert (app.session.demo.opened.name, app.window.page) == ("79.txt", None)


def test_a_click_shows_where_one_can_go(window):
    app = window("maze")
    app.click_item((3, 4))
    assert app.sentence == "From (3,4) one can go to (2,4), (3,5)."


def test_saving_the_file_reloads_it_and_a_mistake_keeps_the_last_good_maze(window, tmp_path):
    path = tmp_path / "maze.txt"
    path.write_text("B_E\n___\n")
    app = window("maze", path, "--mode", "instant")
    path.write_text("B#E\n___\n")
    app.wait_until(lambda: "4 moves" in app.sentence)
    app.settle()
    good = app.session.demo
    path.write_text("B#E\n_?_\n")
    app.wait_until(lambda: "line 2, column 2" in app.window.notice.line.cget("text"))
    assert app.window.notice.line.cget("text").startswith("maze.txt, line 2")
    assert app.session.demo is good
    path.write_text("B_E\n")
    app.wait_until(lambda: "2 moves" in app.sentence)
    assert app.session.trouble is None


def test_escape_does_not_close_but_q_does_even_mid_animation(window):
    for _ in range(2):  # Twice, as when it is run again from an editor.
        app = window("maze", "--mode", "auto", settled=False)
        app.send("Escape")
        assert not app.window.closed
        app.send("Q")
        assert app.window.closed


def test_help_opens_and_any_key_puts_it_away(window):
    app = window("maze")
    before = len(app.root.winfo_children())
    app.press("F1")
    assert len(app.root.winfo_children()) == before + 1
    app.press("Right")
    assert (len(app.root.winfo_children()), app.step) == (before, 1)


def test_the_turtle_is_seen_part_of_the_way_along_a_stroke(window):
    app = window("maze", settled=False)
    turtle, drawing_at = app.board.artist._pen.turtle, set()

    def has_drawn_the_board():
        if turtle.isdown() and turtle.isvisible():
            drawing_at.add(turtle.position())
        return not app.board.artist.opening

    app.wait_until(lambda: app.board.artist.opening)
    app.wait_until(has_drawn_the_board)
    assert len(drawing_at) > 1


def test_a_path_being_traced_passes_under_the_names(window):
    app = window("graph", "examples/graphs/weighted.txt", "--to", "G")
    paper, turtle = app.board.paper, app.board.artist._pen.turtle
    app.press("End", "Left")
    app.send("Right")
    app.wait_until(turtle.isdown)
    pile = paper.find_all()
    names = [n for n, item in enumerate(pile) if paper.type(item) == "text"]
    assert pile.index(turtle.currentLineItem) < min(names)


def test_a_setting_can_be_typed_from_the_menu(window, monkeypatch):
    app = window("maze")
    monkeypatch.setattr("tkinter.simpledialog.askstring", lambda *_, **__: "2,1")
    app.choose("algorithm", "End: (4,8)")
    assert app.session.timeline.model.end == (2, 1)


def test_the_slider_knows_the_end_and_can_be_dragged_ahead(window):
    app = window("maze")
    controls = app.window.controls
    app.click(controls.steps, x=controls.steps.winfo_width() / 2)
    assert controls.count.cget("text") in ("step 29 of 59", "step 30 of 59")
    assert len(controls.steps.find_withtag("tick")) == 3


def test_a_run_too_long_to_count_says_so_and_never_looks_ended(window, monkeypatch):
    monkeypatch.setattr("parameter.HISTORY", 500)
    app = window("queens", 30)
    controls = app.window.controls
    known = app.session.timeline.known
    app.click(controls.steps, x=controls.steps.winfo_width())
    assert app.step > known
    assert controls.count.cget("text").split()[2:] == ["too", "long", "to", "count"]
    assert controls.steps.share < 0.9


def panel_words(app):
    panel = app.window.middle.panel
    return [panel.itemcget(i, "text") for i in panel.find_all() if panel.type(i) == "text"]


def test_a_queue_has_two_ends_and_a_stack_a_top_but_not_while_predicting(window):
    app = window("maze")
    app.press(*["Right"] * 4)
    assert {"front", "just out", "(2,1)"} <= set(panel_words(app))
    app.press("Right")
    assert {"front", "back"} <= set(panel_words(app))
    app.choose("mode", "Predict")
    while not app.session.quiz.question:
        app.press("Right")
    assert {"Queue, in no order", "Score", "while the queue is not empty:"} <= set(panel_words(app))
    assert "front" not in panel_words(app)
    app.choose("mode", "Step")
    app.choose("algorithm", "Depth-first")
    app.press("Right")
    assert "top" in panel_words(app)


@pytest.mark.parametrize("name", list(puzzles.FOLDERS)[1:])
def test_the_first_menu_changes_puzzle_and_keeps_the_language(window, name):
    app = window("maze", "--algo", "wall")
    app.press("l")
    app.choose("file", "Changer de", app.session.voice(f"menu.{name}"))
    assert (app.session.demo.request.puzzle, app.session.voice.language) == (name, "fr")


def test_help_lists_only_the_keys_that_apply():
    def keys(*words):
        return {name for names in groups(session_for(*words)).values() for name in names}

    watching, walking, queens = keys("maze"), keys("maze", "--mode", "play"), keys("queens")
    assert {"on", "edit", "swap", "reload"} <= watching
    assert not {"move", "hint", "undo", "into", "solve"} & watching
    assert ({"move", "undo"} <= walking, "on" in walking) == (True, False)
    assert not {"edit", "swap", "save", "reload"} & queens


def test_a_value_that_has_words_is_offered_in_them(window):
    app = window("graph", "examples/graphs/weighted.txt")
    app.choose("algorithm", "Order of the neighbours: as written", "as written")
    assert app.session.demo.request.options["order"] == "file"
