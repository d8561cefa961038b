"""The window: holds the parts, runs commands, and keeps everything moving."""

import gc
import os
import signal
import tkinter as tk
from contextlib import ExitStack, suppress
from functools import partial
from types import TracebackType

import parameter
from commands.printing import note
from models.errors import PuzzleError
from player import reloading
from player.lesson import Lesson
from player.narration import headline
from player.session import Action, Session
from window import system
from window.board import BoardPane
from window.choices import Menus, file_choices
from window.commands import LONG_COMMANDS, commands_of
from window.controls import Controls
from window.dialogs import Dialogs
from window.file_list import file_list
from window.help import help_page
from window.keyboard import meaning_of
from window.legend import Legend
from window.menus import MenuBar
from window.middle import BoardsAndPanel
from window.notices import Guesses, Notice, Offers, Ways
from window.theme import Theme
from window.widgets import Caption, Event

DRAWING_SECONDS, COUNTING_SECONDS = 0.03, 0.01
BUSY_DELAY, MOVING_DELAY, IDLE_DELAY = 1, 10, 100  # Milliseconds between ticks.


class Window:
    """Shows a session, and the lesson that leads it if there is one, until it is closed."""

    def __init__(self, root: tk.Tk, session: Session, lesson: Lesson | None = None) -> None:
        self.root, self.session, self.lesson = root, session, lesson
        self.faults: list[BaseException] = []
        self.closed = False
        self.page: tk.Frame | None = None  # Laid over the window, until the next key or click.
        self.theme = theme = Theme(root)
        self.dialogs, self.screen = Dialogs(root, session), system.Monitor(root)
        self._legend_of: object = None
        self._asked: object = None  # The step whose `input()` was last asked for.
        self._timer = ""
        self._dirty = True
        self._ctrl_c = self._warned = False
        # Left to itself, the garbage collector goes through a long history in one go, and keeps a
        # key waiting for half a second. Instead, each tick has it look at what is new.
        self._was_collecting = gc.isenabled()
        gc.disable()
        gc.freeze()  # What the launch made is no garbage.

        self.middle = BoardsAndPanel(root, theme, session, self.do, self._wake)
        self.commands = commands = commands_of(session, lesson, self.dialogs, self.middle)
        commands["files"], commands["help"] = self._list_files, self._toggle_help
        commands["full-screen"], commands["escape"] = self.screen.toggle, self.screen.leave
        commands["close"] = partial(session.unless_lost, self.close)
        menus = Menus(session, commands, self.dialogs, system.control_name(root), lesson)
        self.menu_bar = MenuBar(root, theme, self.do, menus)
        self.notice = Notice(root, theme, session)
        self.guesses = Guesses(self.notice, theme, self.do, menus)
        self.ways = Ways(self.notice, session, self.do)
        self._legend = Legend(root, theme, session)
        foot = tk.Frame(root, bg=parameter.BACKGROUND)
        self.sentence = Caption(foot, theme, parameter.SENTENCE_SIZE)
        self.offers = Offers(foot, session, self.do, commands)
        self.controls = Controls(root, theme, session, self.do, self.run)
        self.offers.pack(side="right")
        self.sentence.pack(fill="x")
        for top in (self.menu_bar, self.notice):
            top.pack(fill="x")
        for bottom in (self.controls, foot, self._legend.paper):
            bottom.pack(side="bottom", fill="x")
        self.middle.pack(fill="both", expand=True)
        parts = (self.menu_bar, self.notice, self.guesses, self.ways, self.offers, self.controls)
        self._refreshers = [part.refresh for part in parts]
        if lesson:
            from window.card import CardPane

            self.card = CardPane(root, theme, self.do, menus, lesson)
            self._refreshers.append(self.card.refresh)
            lesson.go(session, 0)
        self._set_up_root()

    @property
    def boards(self) -> list[BoardPane]:
        """The boards on screen: one, or two in a race."""
        return self.middle.boards

    @property
    def at_rest(self) -> bool:
        """Whether the screen shows the current step, and nothing is under way."""
        is_working = self.session.busy or self.session.playback.track.counting
        return not (self._dirty or is_working or any(b.artist.busy for b in self.boards))

    def show(self) -> None:
        """Run until this window is closed. `mainloop` would wait for other turtle windows too."""
        with ExitStack() as afterwards:
            afterwards.callback(self.close)
            with suppress(ValueError):  # Only the main thread gets signals.
                usual = signal.signal(signal.SIGINT, lambda *_: self._hear_ctrl_c())
                afterwards.callback(signal.signal, signal.SIGINT, usual or signal.SIG_DFL)
            self.root.wait_window()
        if self._ctrl_c:
            raise KeyboardInterrupt

    def close(self) -> None:
        """Stop the timer and the algorithms, and take the window away."""
        if not self.closed:
            self.closed = True
            self.root.after_cancel(self._timer)
            self.session.close()
            self.root.destroy()
            gc.unfreeze()
            if self._was_collecting:
                gc.enable()

    def run(self, command: str) -> None:
        """Carry out a named command. One that would start long work only stops it, if under way."""
        is_working = self.session.busy and not self.session.playback.playing
        self._asked = None if command == "on" else self._asked
        self.do(None if is_working and command in LONG_COMMANDS else self.commands.get(command))

    def do(self, action: Action | None = None) -> None:
        """Finish the turtle's stroke, stop long work, act, and have the result shown."""
        page, self._warned = self.page, False
        for board in self.boards:
            board.artist.hurry()
        refusal = self.session.typing and self.session.typing.refusal
        self.session.interrupt()
        if refusal:  # Going on would hide that what was typed has not been taken.
            self.session.remark = refusal
        elif action:
            action()
        if not self.closed:
            if page:
                self.page = None if self.page is page else self.page
                page.destroy()
            self._wake()

    def _hear_key(self, event: Event) -> None:
        on_card = bool(self.lesson and self.lesson.card)
        meaning = meaning_of(event, self.session, on_card=on_card, on_page=bool(self.page))
        if isinstance(meaning, str):
            self.run(meaning)
        elif meaning:
            self.do(meaning)

    def _list_files(self) -> None:
        files = file_choices(self.session, self.session.demo.opener.files())
        self._lay_over(file_list(self.root, self.theme, files, self.do))

    def _toggle_help(self) -> None:
        if not self.page:
            self._lay_over(help_page(self.root, self.theme, self.session, bool(self.lesson)))

    def _lay_over(self, page: tk.Frame) -> None:
        """Show a page in the middle of the window."""
        self.page = page
        page.configure(highlightthickness=2, highlightbackground=parameter.INK)
        page.place(relx=0.5, rely=0.47, anchor="center")
        for part in (page, *page.winfo_children()):
            if isinstance(part, tk.Frame | tk.Label):
                part.bind("<ButtonRelease-1>", lambda _: self.do())

    def _set_up_root(self) -> None:
        root = self.root
        root.title("Turtle Puzzles")
        self._arrange(*self.screen.place())
        root.report_callback_exception = self._survive
        root.protocol("WM_DELETE_WINDOW", partial(self.run, "close"))
        root.createcommand("::tk::mac::Quit", partial(self.run, "close"))  # Cmd+Q.
        root.bind("<Key>", self._hear_key)
        root.bind("<Configure>", lambda _: self._wake())
        root.bind("<Map>", lambda event: root.focus_force() if event.widget is root else None)
        self._timer = root.after(BUSY_DELAY, self._tick)

    def _hear_ctrl_c(self) -> None:
        """Leave it to the next tick, as Tk would lose an exception; unless that tick never came."""
        if self._ctrl_c:
            raise KeyboardInterrupt
        self._ctrl_c = True

    def _answer_ctrl_c(self) -> None:
        """Close the window. With unsaved edits, that takes a yes or a second Ctrl-C."""
        if self.session.unsaved and not self._warned:
            self.run("close")
            self._ctrl_c, self._warned = False, True
            note("\n" + self.session.voice("app.interrupted"))
            self.root.lift()
        else:
            self.close()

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
        if self._ctrl_c:
            self._answer_ctrl_c()
            return
        gc.collect(1)
        before = self._moving_parts()
        reloading.poll(session)
        if self.lesson:
            self.lesson.poll(session)
        opening = session.fresh or any(board.artist.opening for board in self.boards)
        if session.busy or (session.playback.playing and not opening):
            session.tick()
        track = session.playback.track
        if track.counting and not (self._dirty or self._is_hurried()):
            track.count_ahead(COUNTING_SECONDS)
        if self._dirty or self._moving_parts() != before:
            self._refresh()
        if not session.playback.busy or session.playback.playing or opening:
            for board in self.boards:
                board.work(DRAWING_SECONDS / len(self.boards))
        if self._is_hurried() or track.counting:
            self._set_timer(BUSY_DELAY)
        elif session.playback.playing or not self.at_rest:
            self._set_timer(MOVING_DELAY)
        elif self._asked is not session.timeline.step:
            self._asked = session.timeline.step
            self.dialogs.input()

    def _is_hurried(self) -> bool:
        """Tell whether the class is waiting for some work to end."""
        return self.session.busy or any(b.artist.busy and not b.artist.lively for b in self.boards)

    def _moving_parts(self) -> tuple[object, ...]:
        """Give what can change without a key or a click."""
        session, playback = self.session, self.session.playback
        question = session.quiz and session.quiz.question
        moving = (playback, playback.track.index, playback.track.counting, playback.playing)
        said = (session.trouble, session.prompt, session.remark, question)
        part = self.lesson and (self.lesson.number, self.lesson.card)
        return moving, said, part, session.busy

    def _refresh(self) -> None:
        session = self.session
        self._dirty = False
        if not self.root.winfo_viewable():
            return
        self._arrange(self.root.winfo_width(), self.root.winfo_height())
        for refresh in self._refreshers:
            refresh()
        self.sentence.show(headline(session))
        if session.fresh:
            self.root.update_idletasks()
        if self._dirty or self.boards[0].paper.winfo_width() == 1:
            return  # The parts have moved: draw the board once they have settled.
        begun = [board.refresh() for board in self.boards]
        session.fresh = False
        self.notice.show_hint(self.boards[0].hint)
        if any(begun) or self._legend_of != (session.playback, session.voice):
            self._legend_of = (session.playback, session.voice)
            self._legend.show([board.artist.view for board in self.boards], self.root.winfo_width())
        if self.middle.panel.winfo_ismapped():
            self.middle.panel.refresh()

    def _arrange(self, width: int, height: int) -> None:
        self.theme.fit(width, height)
        if self.middle.arrange():
            for part in (self.sentence, self.controls, self._legend):
                part.fit()
            self._legend_of = None
            self._wake()

    def _survive(
        self, kind: type[BaseException], fault: BaseException, trace: TracebackType | None
    ) -> None:
        """Turn a fault of ours into one sentence."""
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
