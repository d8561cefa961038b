"""Other systems, by the events that Tk's source sends there, and other ways to run."""

import signal
import tkinter as tk

import pytest

from models.errors import PuzzleError
from models.maze.sides import side
from views.shapes import Rect
from window.display import open_root


def edited(window):
    app = window("maze")
    app.press("e")
    app.click_item(side((2, 3), (2, 4)))
    return app


@pytest.mark.parametrize(
    ("system", "state", "done"),
    [
        ("aqua", 0x8, ["save"]),  # Command.
        ("aqua", 0x10, []),  # Option.
        ("win32", 0x8, ["swap"]),  # Num Lock.
        ("win32", 0x8 | 0x4, ["save"]),
        ("win32", 0x20000, []),  # Alt.
        ("x11", 0x8, []),  # Alt.
        ("x11", 0x10 | 0x2, ["swap"]),  # Num Lock and Caps Lock.
    ],
)
def test_s_with_a_modifier(window, monkeypatch, system, state, done):
    app, ran = window("queens", 4), []
    monkeypatch.setattr("window.system.system_of", lambda _: system)
    monkeypatch.setattr(app.window, "run", ran.append)
    app.send("s", state)
    assert ran == done


def test_on_a_mac_quit_asks_about_edits_and_command_z_undoes(window, monkeypatch):
    app = edited(window)
    monkeypatch.setattr("window.system.system_of", lambda _: "aqua")
    app.root.tk.call("::tk::mac::Quit")
    assert (app.window.closed, app.session.prompt.phrase.key) == (False, "app.unsaved")
    app.send("z", 0x8)
    assert not app.session.unsaved


def test_no_text_is_left_to_the_colour_that_dark_mode_would_give(window, monkeypatch):
    create, fills = tk.Canvas.create_text, []

    def create_text(canvas, *where, **options):
        fills.append(options.get("fill"))
        return create(canvas, *where, **options)

    monkeypatch.setattr(tk.Canvas, "create_text", create_text)
    window("maze").press("Right", "Right", "Right")
    assert len(fills) > 20
    assert all(fills)


def test_full_screen_fills_a_second_monitor_and_comes_back(window, monkeypatch):
    app = window("queens", 4)
    monkeypatch.setattr("window.system.monitor_of", lambda _: Rect(100, 0, 900, 600))
    before = app.root.winfo_width(), app.root.winfo_height()
    app.window.run("full-screen")
    app.wait_until(lambda: app.root.geometry() == "900x600+100+0")
    assert app.root.overrideredirect()
    app.window.run("escape")
    app.wait_until(lambda: (app.root.winfo_width(), app.root.winfo_height()) == before)
    assert not app.root.overrideredirect()


def test_show_waits_for_its_own_window_alone_even_where_mainloop_does_nothing(window, monkeypatch):
    other, app = window("queens", 4), window("queens", 5)
    monkeypatch.setattr(tk.Misc, "mainloop", lambda *_: None)
    app.root.after(1, lambda: app.window.run("on"))
    app.root.after(30, lambda: app.window.run("close"))
    app.window.show()
    assert (app.step, app.window.closed, other.window.closed) == (1, True, False)


def test_ctrl_c_asks_before_it_drops_edits(window, capsys):
    app, usual, prompts = edited(window), signal.getsignal(signal.SIGINT), []

    def press_until_asked_then_once_more():
        if app.session.prompt:
            prompts.append(app.session.prompt.phrase.key)
            signal.raise_signal(signal.SIGINT)
        else:
            app.root.after(5, press_until_asked_then_once_more)

    app.root.after(1, signal.raise_signal, signal.SIGINT)
    app.root.after(2, press_until_asked_then_once_more)
    with pytest.raises(KeyboardInterrupt):
        app.window.show()
    assert (prompts, app.window.closed) == (["app.unsaved"], True)
    assert "Ctrl-C again" in capsys.readouterr().err
    assert signal.getsignal(signal.SIGINT) is usual


@pytest.mark.parametrize(
    ("message", "key"),
    [
        ("Can't find a usable init.tcl in the following directories: \n  C:/x", "app.broken-tk"),
        ("no display name and no $DISPLAY environment variable", "app.no-display"),
        ('couldn\'t connect to display ":9"', "app.no-display"),
    ],
)
def test_a_broken_tcl_is_not_taken_for_a_missing_display(monkeypatch, message, key):
    def fail(**_):
        raise tk.TclError(message)

    import turtle  # noqa: F401  # It builds on the real Tk class.

    monkeypatch.setattr(tk, "Tk", fail)
    with pytest.raises(PuzzleError) as caught:
        open_root()
    assert caught.value.cause.key == key
    assert ("init.tcl" in str(caught.value.cause)) == (key == "app.broken-tk")
