"""Works a real window as a person would: with key presses, clicks and waiting."""

import time
from _tkinter import DONT_WAIT

from demos import demo_for

from commands.grammar import parse
from commands.lessons import open_lesson
from player.session import Session
from window.app import Window

PATIENCE = 60  # Seconds after which a window counts as stuck.


def lines_in(menu, words):
    """Give each line that begins with some words, in a menu or else in those that it opens."""
    menus = [menu]
    for menu in menus:
        for line in (i for i in range(menu.index("end") + 1) if menu.type(i) != "separator"):
            if menu.entrycget(line, "label").startswith(words):
                yield menu, line
            if menu.type(line) == "cascade":
                menus.append(menu.nametowidget(menu.entrycget(line, "menu")))


class Driver:
    def __init__(self, root, words, size, *, settled):
        self.root = root
        lesson = open_lesson(parse(words), lambda _: True) if words[0] == "lesson" else None
        self.session = Session(lesson.first_demo if lesson else demo_for(*words))
        self.window = Window(root, self.session, lesson)
        root.geometry(size)
        self.wait_until(lambda: not self.session.fresh)
        if not root.geometry().startswith(size.partition("+")[0]):  # It was opened maximised.
            self.resize(*map(int, size.partition("+")[0].split("x")))
        if settled:
            self.press("F12")  # Any key finishes the opening trace.

    @property
    def sentence(self):
        return self.window.sentence.text

    @property
    def step(self):
        return self.session.playback.track.index

    @property
    def board(self):
        return self.window.boards[0]

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "the window never got there"
            assert not self.window.faults
            self.update()
            time.sleep(0.001)

    def update(self):
        """Handle the events that are waiting, and fail where `root.update` would never return."""
        began = time.monotonic()
        while self.root.tk.dooneevent(DONT_WAIT):
            if self.session.busy and time.monotonic() > began + 0.2:
                return  # Where painting is slow, the next slice of work is always due.
            assert time.monotonic() < began + PATIENCE, "the window never came to rest"

    def settle(self):
        """Wait until the screen shows the current step, hurrying the turtle along."""

        def at_rest():
            for board in self.window.boards:
                board.artist.hurry()
            return self.window.closed or self.window.at_rest

        self.wait_until(at_rest)

    def resize(self, width, height):
        """Ask for a size, and tell whether the window manager gave it."""
        if self.root.tk.call("tk", "windowingsystem") == "x11":
            self.root.attributes("-zoomed", False)
        else:
            self.root.state("normal")
        for _ in range(100):
            self.root.geometry(f"{width}x{height}")
            time.sleep(0.02)
            self.update()
            if (self.root.winfo_width(), self.root.winfo_height()) == (width, height):
                return True
        return False

    def send(self, key, state=0):
        """Press a key without waiting for what it starts."""
        self.root.focus_force()
        self.root.event_generate(
            f"<{key}>" if "-" in key else f"<Key-{key}>", **{"state": state} if state else {}
        )

    def press(self, *keys):
        for key in keys:
            self.send(key)
            self.settle()

    def click(self, widget, x=3, y=3, button=1):
        for event in ("ButtonPress", "ButtonRelease"):
            widget.event_generate(f"<{event}-{button}>", x=round(x), y=round(y))
        self.settle()

    def spot(self, item, mode=None):
        """Find a point of the board where a click means an item."""
        paper, view = self.board.paper, self.board.artist.view
        mode = mode or self.session.click_mode
        xs, ys = range(0, paper.winfo_width(), 3), range(0, paper.winfo_height(), 3)
        left, top = paper.canvasx(0), paper.canvasy(0)
        points = [(x, y) for x in xs for y in ys if view.item_at((left + x, top + y), mode) == item]
        return points[len(points) // 2]

    def click_item(self, item, button=1):
        self.click(self.board.paper, *self.spot(item), button)

    def choose(self, name, *path):
        """Open a menu of the top bar or of the guesses, and follow lines by their first words."""
        menu = {**self.window.menu_bar.menus, "guess": self.window.guesses.otherwise}[name].menu
        self.root.tk.call(menu.cget("postcommand"))
        inner = menu
        for words in path:
            menu, line = next(lines_in(inner, words))
            if menu.type(line) == "cascade":
                inner = menu.nametowidget(menu.entrycget(line, "menu"))
        menu.invoke(line)
        self.settle()

    def offer(self, words):
        """Click the button with these words, beside the sentence."""
        shown = [face for face in self.window.offers.buttons if face.grid_info()]
        self.click(next(face for face in shown if face.cget("text") == words))

    def canvas(self):
        """Describe what is really on the board's canvas, in no order."""
        paper = self.board.paper
        return sorted(
            (paper.type(i), paper.itemcget(i, "fill"), [round(x) for x in paper.coords(i)])
            for i in paper.find_withtag("laid")
        )
