import parameter


def test_four_queens_by_hand_with_a_hint_and_an_undo(window):
    app = window("queens", 4, "--mode", "play")
    app.click_item((0, 0))
    app.press("i")
    assert "cannot be completed" in app.sentence
    app.press("BackSpace")
    for square in [(2, 0), (0, 1), (3, 2), (1, 3)]:
        app.click_item(square)
    assert "[2, 0, 3, 1] is a solution" in app.sentence


def test_a_prediction_is_a_click_on_the_board_beside_the_tree(window):
    app = window("queens", 4, "--mode", "predict")
    app.wait_until(lambda: "Where does" in app.sentence)
    app.click_item((0, 0))
    assert app.sentence.startswith("Right!")


def test_going_back_restores_the_tree_exactly(window):
    app = window("queens", 6)
    app.press("n", "n")
    before = app.canvas()
    app.press(*["Right"] * 4, *["Left"] * 4)
    assert app.canvas() == before


def test_brute_force_can_be_stopped_and_forgets_its_oldest_steps(window, monkeypatch):
    monkeypatch.setattr(parameter, "HISTORY", 5000)
    app = window("queens", 8, "--algo", "brute-force")
    app.send("End")
    app.wait_until(lambda: app.step > 5000 and "Working" in app.sentence)
    app.press("F12")
    assert "Not valid" in app.sentence
    assert app.step - app.session.timeline.oldest < 1000
    assert len(app.canvas()) < 200
