"""The window: lays the parts out, turns keys into commands, and keeps everything moving."""

import gc
import os
import tkinter as tk
from functools import partial
from types import TracebackType

import parameter
from models.errors import PuzzleError
from player import editing, gestures, reloading
from player.narration import headline
from player.playback import END
from player.session import Session
from puzzles.puzzle import Gesture
from window.board import BoardPane
from window.caption import Caption
from window.controls import Controls
from window.dialogs import Dialogs
from window.keys import COMMANDS, MODIFIERS, MOVES, help_page
from window.legend import Legend
from window.menus import MenuBar
from window.notices import Notice, Offers
from window.panel import Panel
from window.theme import Theme
from window.widgets import Action, Event

DRAWING_SECONDS = 0.03
BUSY_DELAY, MOVING_DELAY, IDLE_DELAY = 1, 10, 100  # Milliseconds between ticks.
CONTROL_KEY = 0x4
LONG_COMMANDS = ("play", "last", "notable")


class Window:
    """Shows a session until it is closed."""

    def __init__(self, root: tk.Tk, session: Session) -> None:
        self.root, self.session = root, session
        self.faults: list[BaseException] = []
        self.closed = False
        self.theme = theme = Theme(root)
        self._dialogs = Dialogs(root, session)
        self.commands = commands = self._commands()
        self._panel_wanted = True
        self._help: tk.Frame | None = None
        self._layout: object = None
        self._legend_of: object = None
        self._timer = ""
        self._dirty = True
        # Left to itself, the garbage collector goes through a long history in one go, and keeps a
        # key waiting for half a second. Instead, each tick has it look at what is new.
        self._was_collecting = gc.isenabled()
        gc.disable()

        self.menu_bar = MenuBar(root, theme, session, self.do, commands, self._dialogs)
        self.notice = Notice(root, theme, session)
        self._middle = tk.Frame(root, bg=parameter.BACKGROUND)
        self._boards = [
            BoardPane(self._middle, theme, session, self.do, number) for number in (0, 1)
        ]
        self.panel = Panel(self._middle, theme, session)
        self._legend = Legend(root, theme, session)
        foot = tk.Frame(root, bg=parameter.BACKGROUND)
        self.sentence = Caption(foot, theme, parameter.SENTENCE_SIZE)
        self.offers = Offers(foot, theme, session, self.do, commands)
        self.controls = Controls(root, theme, session, self.do, self.run)
        self.offers.pack(side="right")
        self.sentence.pack(fill="x")
        for top in (self.menu_bar, self.notice):
            top.pack(fill="x")
        for bottom in (self.controls, foot, self._legend.paper):
            bottom.pack(side="bottom", fill="x")
        self._middle.pack(fill="both", expand=True)
        self._set_up_root()

    @property
    def boards(self) -> list[BoardPane]:
        """The boards on screen: one, or two in a race."""
        return self._boards[: len(self.session.playback.track.timelines)]

    @property
    def at_rest(self) -> bool:
        """Whether the screen shows the current step, and nothing is under way."""
        return not (self._dirty or self.session.busy or any(b.artist.busy for b in self.boards))

    def show(self) -> None:
        """Run until the window is closed."""
        try:
            self.root.mainloop()
        finally:
            self.close()
        if any(isinstance(fault, KeyboardInterrupt) for fault in self.faults):
            raise KeyboardInterrupt

    def close(self) -> None:
        """Stop the timer and the algorithms, and take the window away."""
        if not self.closed:
            self.closed = True
            self.root.after_cancel(self._timer)
            self.session.close()
            self.root.destroy()
            if self._was_collecting:
                gc.enable()

    def run(self, command: str) -> None:
        """Carry out a named command, as its key or its button does."""
        self.do(self._action(command))

    def do(self, action: Action | None = None) -> None:
        """Finish the turtle's stroke, stop long work, act, and have the result shown."""
        page = self._help
        for board in self.boards:
            board.artist.hurry()
        self.session.interrupt()
        if action:
            action()
        if not self.closed:
            if page and self._help is page:
                self._toggle_help()
            self._wake()

    def _action(self, command: str) -> Action | None:
        """Give what a command does. One that would start long work only stops it, if under way."""
        is_working = self.session.busy and not self.session.playback.playing
        return None if is_working and command in LONG_COMMANDS else self.commands.get(command)

    def _commands(self) -> dict[str, Action]:
        session, dialogs = self.session, self._dialogs
        return {
            "on": session.forward,
            "back": lambda: session.playback.step(-1),
            "into": partial(session.forward, into=True),
            "back-into": lambda: session.playback.step(-1, into=True),
            "play": lambda: session.playback.toggle(),
            "faster": lambda: session.playback.change_speed(+1),
            "slower": lambda: session.playback.change_speed(-1),
            "first": lambda: session.playback.seek(0),
            "last": lambda: session.playback.seek(END),
            "notable": lambda: session.playback.next_notable(),
            "view": session.next_view,
            "language": session.next_language,
            "reload": partial(reloading.reload, session),
            "undo": partial(editing.undo, session),
            "hint": partial(gestures.hint, session),
            "edit": partial(editing.toggle, session),
            "swap": partial(editing.swap, session),
            "solve": session.solve,
            "open": dialogs.open,
            "type": dialogs.type,
            "save": dialogs.save,
            "export": dialogs.export,
            "export-csv": partial(dialogs.export, ".csv"),
            "export-html": partial(dialogs.export, ".html"),
            "own-code": dialogs.own_code,
            "panel": self._toggle_panel,
            "help": self._toggle_help,
            "full-screen": lambda: self._fill_screen(not self.root.attributes("-fullscreen")),
            "leave-full-screen": lambda: self._fill_screen(False),
            "close": lambda: session.unless_unsaved(self.close),
        }

    def _set_up_root(self) -> None:
        root = self.root
        screen = root.winfo_screenwidth(), root.winfo_screenheight()
        width, height = (
            min(whole, max(least, round(whole * parameter.SCREEN_SHARE)))
            for whole, least in zip(screen, parameter.DESIGN_SIZE, strict=True)
        )
        root.title("Turtle Puzzles")
        root.geometry(f"{width}x{height}+{(screen[0] - width) // 2}+{(screen[1] - height) // 3}")
        root.minsize(*map(min, parameter.SMALLEST_WINDOW, screen))
        if height == screen[1]:  # Let the system make room for its title bar and task bar.
            if root.tk.call("tk", "windowingsystem") == "x11":
                root.attributes("-zoomed", True)
            else:
                root.state("zoomed")
        self._arrange(width, height)
        root.report_callback_exception = self._survive
        root.protocol("WM_DELETE_WINDOW", partial(self.run, "close"))
        root.bind("<Key>", self._key)
        root.bind("<Configure>", lambda _: self._wake())
        root.bind("<Map>", lambda event: root.focus_force() if event.widget is root else None)
        self._timer = root.after(BUSY_DELAY, self._tick)

    def _key(self, event: Event) -> None:
        key, hand = event.keysym.lower(), self.session.lesson.hand
        if key.startswith(MODIFIERS) or isinstance(event.widget, tk.Menu):
            return
        if isinstance(event.state, int) and event.state & CONTROL_KEY:
            key = f"control-{key}"
        if hand and hand.arrows and key in MOVES:
            self.do(partial(gestures.touch, self.session, Gesture("move", MOVES[key])))
        else:
            self.do(self._action(COMMANDS.get(key, "")))

    def _toggle_panel(self) -> None:
        self._panel_wanted = not self._panel_wanted

    def _toggle_help(self) -> None:
        if self._help:
            self._help.destroy()
            self._help = None
        else:
            self._help = help_page(self.root, self.theme, self.session.voice)
            for part in (self._help, *self._help.winfo_children()):
                part.bind("<ButtonRelease-1>", lambda _: self.do())

    def _fill_screen(self, wanted: bool) -> None:
        self.root.attributes("-fullscreen", wanted)

    def _wake(self) -> None:
        """Have the screen repainted soon. Many keys in a row share one repaint."""
        if not self._dirty and not self.closed:
            self._dirty = True
            self._set_timer(BUSY_DELAY)

    def _set_timer(self, delay: int) -> None:
        self.root.after_cancel(self._timer)
        self._timer = self.root.after(delay, self._tick)

    def _tick(self) -> None:
        session = self.session
        self._set_timer(IDLE_DELAY)  # First, so that a fault below cannot stop the clock.
        gc.collect(1)
        before = self._moving_parts()
        reloading.poll(session)
        opening = session.fresh or any(board.artist.opening for board in self.boards)
        if session.busy or (session.playback.playing and not opening):
            session.tick()
        if self._dirty or self._moving_parts() != before:
            self._refresh()
        artists = [board.artist for board in self.boards]
        if not session.playback.busy or session.playback.playing or opening:
            for artist in artists:
                if artist.busy:
                    artist.work(DRAWING_SECONDS / len(artists))
        if session.busy or any(artist.busy and not artist.lively for artist in artists):
            self._set_timer(BUSY_DELAY)
        elif session.playback.playing or not self.at_rest:
            self._set_timer(MOVING_DELAY)

    def _moving_parts(self) -> tuple[object, ...]:
        """Give what can change without a key or a click."""
        session, playback = self.session, self.session.playback
        question = session.quiz and session.quiz.question
        moving = (playback, playback.track.index, playback.playing, session.busy)
        return (*moving, session.trouble, session.prompt, session.remark, question)

    def _refresh(self) -> None:
        session = self.session
        self._dirty = False
        if not self.root.winfo_viewable():
            return
        self._arrange(self.root.winfo_width(), self.root.winfo_height())
        for part in (self.menu_bar, self.notice, self.offers, self.controls):
            part.refresh()
        self.sentence.show(headline(session))
        if session.fresh:
            self.root.update_idletasks()
        if self._dirty or self.boards[0].paper.winfo_width() == 1:
            return  # The parts have moved: draw the board once they have settled.
        traced = session.fresh and session.lesson.request.mode != "instant"
        session.fresh = False
        begun = [board.refresh(traced=traced) for board in self.boards]
        if any(begun) or self._legend_of != (session.playback, session.voice):
            self._legend_of = (session.playback, session.voice)
            self._legend.show([board.artist.view for board in self.boards], self.root.winfo_width())
        if self.panel.winfo_ismapped():
            self.panel.refresh()

    def _arrange(self, width: int, height: int) -> None:
        """Share the window between the boards and the panel."""
        self.theme.fit(width, height)
        racing = len(self.boards) > 1
        is_pupils = self.session.timeline.algorithm.script is not None
        panel = parameter.PUPIL_PANEL_SHARE if is_pupils else parameter.PANEL_SHARE
        is_whole = self.session.picture(self.session.timeline).whole
        panel = panel if self._panel_wanted and not (racing or is_whole) else 0
        if (racing, panel, self.theme.scale) == self._layout:
            return
        self._layout = (racing, panel, self.theme.scale)
        self.sentence.fit()
        self.controls.fit()
        self._legend.fit()
        self._legend_of = None
        for part in (*self._boards, self.panel):
            part.place_forget()
        share = 0.497 if racing else 1 - panel
        for number, board in enumerate(self.boards):
            board.arrange(racing=racing)
            board.place(relx=number * (1 - share), relwidth=share, relheight=1)
        if panel:
            self.panel.place(relx=share, relwidth=panel, relheight=1)
        self._wake()

    def _survive(
        self, kind: type[BaseException], fault: BaseException, trace: TracebackType | None
    ) -> None:
        """Turn a fault of ours into one sentence. Ctrl-C at the console closes the window."""
        self.faults.append(fault)
        if os.environ.get("TURTLE_PUZZLES_DEBUG"):
            import traceback

            traceback.print_exception(kind, fault, trace)
        if isinstance(fault, KeyboardInterrupt):
            self.close()
        elif not self.closed:
            self.session.interrupt()
            self.session.playback.playing = False
            self.session.trouble = PuzzleError("error.ours", fault=f"{kind.__name__}: {fault}")
            self.notice.refresh()
