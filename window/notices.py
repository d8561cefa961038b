"""What stands round the board: how the file was read, what is wrong, and what can be done now."""

import tkinter as tk
from functools import partial

import parameter
from models.doubt import DoubtError
from models.phrase import Phrase
from player.doubts import answer
from player.editing import ACTIONS
from player.narration import context, explain
from player.saving import savable
from player.session import Action, Session
from window.choices import Menus
from window.menus import MenuButton
from window.theme import Theme, shortened
from window.widgets import Do, button, set_text

MOST_GUESSES, MOST_WAYS = 5, 8


class Notice(tk.Frame):
    """The line above the board. While a file is wrong, it shows the place and the cause."""

    def __init__(self, parent: tk.Misc, theme: Theme, session: Session) -> None:
        super().__init__(parent, bg=parameter.PALE_RED)
        self._theme, self._session = theme, session
        self._shown: object = None
        self.line = tk.Label(self, anchor="w", justify="left", padx=12, width=1)
        self._excerpt = tk.Label(self, anchor="w", justify="left", width=1, bg=parameter.PALE_RED)
        self._excerpt.configure(fg=parameter.INK)
        self.hint = tk.Label(self, font=theme.note, bg=parameter.BACKGROUND, fg=parameter.BLUE)
        self.line.grid(row=0, column=0, sticky="nsew")
        self.hint.grid(row=0, column=1, sticky="ns")
        self.columnconfigure(0, weight=1)

    def show_hint(self, key: str) -> None:
        """Say a word about zooming at the end of the line, or else about how to answer."""
        if not key and (quiz := self._session.quiz) and quiz.question:
            key = "quiz.how-number" if quiz.question.is_number else "quiz.how"
        set_text(
            self.hint, f"{self._session.voice(key)}  " if key and not self._session.trouble else ""
        )

    def refresh(self) -> None:
        """Show the trouble if there is any, else the context."""
        session, theme, room = self._session, self._theme, self.winfo_width() - 30
        room -= 0 if session.trouble else self.hint.winfo_reqwidth()
        trouble = explain(session.trouble, session.voice, short=True) if session.trouble else []
        line = session.timeline
        summary = session.picture(line).summary(line.model, line.frame)
        words = "   \u00b7   ".join(map(session.voice.show, context(session.demo, summary)))
        if session.editing:
            usual = f"{session.demo.request.puzzle}.editing"
            words = session.voice("app.chosen" if "type" in session.gestures else usual)
        if (trouble, words, room, theme.scale) == self._shown:
            return
        self._shown = (trouble, words, room, theme.scale)
        if trouble:
            self.line.configure(text=trouble[0][:400], font=theme.button, wraplength=room)
            self.line.configure(bg=parameter.PALE_RED, fg=parameter.INK)
        else:
            self.line.configure(text=shortened(words, theme.note, room), font=theme.note)
            self.line.configure(bg=parameter.BACKGROUND, fg=parameter.GREY, wraplength=0)
        self._excerpt.grid_remove()
        if trouble[1:]:
            font = ("Courier", -theme.pixels(parameter.NOTE_SIZE), "bold")
            self._excerpt.configure(text="\n".join(trouble[1:]), font=font)
            self._excerpt.grid(row=1, columnspan=2, sticky="ew")


class Guesses(tk.Frame):
    """What was guessed in reading the file, with the way to another reading."""

    def __init__(self, notice: Notice, theme: Theme, do: Do, menus: Menus) -> None:
        super().__init__(notice, bg=parameter.PALE_YELLOW, padx=8, pady=3)
        self._session = menus.session
        self._shown: object = None
        self.line = tk.Label(self, anchor="w", justify="left", width=1, font=theme.note)
        self.line.configure(bg=parameter.PALE_YELLOW, fg=parameter.INK)
        self.otherwise = MenuButton(self, theme, do, menus.readings)
        self.agree = button(
            self, partial(do, partial(setattr, menus.session, "guesses_read", True))
        )
        self.agree.grid(row=0, column=2, padx=2)
        self.line.grid(row=0, column=0, sticky="ew")
        self.columnconfigure(0, weight=1)
        self.line.bind("<Configure>", lambda event: self.line.configure(wraplength=event.width - 8))

    def refresh(self) -> None:
        """Show the guesses, until they are put away."""
        session, say = self._session, self._session.voice
        guesses = () if session.guesses_read else session.demo.opened.notes
        if (guesses, say, session.playback) == self._shown:
            return
        self._shown = (guesses, say, session.playback)
        if not guesses:
            self.grid_remove()
            return
        lines = [say.show(guess)[:300] for guess in guesses[:MOST_GUESSES]]
        if guesses[MOST_GUESSES:]:
            lines[-1] += " " + say("app.more-guesses", count=len(guesses) - MOST_GUESSES)
        set_text(self.line, "\n".join(lines))
        set_text(self.otherwise, say("app.read-otherwise"))
        set_text(self.agree, say("app.agreed"))
        self.otherwise.grid(row=0, column=1, padx=2)
        if not any(self.otherwise.lines()):
            self.otherwise.grid_remove()
        self.grid(row=2, columnspan=2, sticky="ew")


class Offers(tk.Frame):
    """The buttons beside the sentence: the answers to a question, or what makes sense now."""

    def __init__(
        self, parent: tk.Misc, session: Session, do: Do, commands: dict[str, Action]
    ) -> None:
        super().__init__(parent, bg=parameter.BACKGROUND)
        self._session, self._commands = session, commands
        self._actions: list[Action] = []
        self.buttons = [button(self, partial(self._press, do, n)) for n in range(3)]
        tk.Frame(self, bg=parameter.BACKGROUND, width=8).grid(row=0, column=len(self.buttons))

    def refresh(self) -> None:
        """Show the buttons that apply."""
        offers = self._offers()
        self._actions = list(offers.values())
        words = list(map(self._session.voice.show, offers))
        for column, face in enumerate(self.buttons):
            if column < len(words):
                set_text(face, words[column])
                face.grid(row=0, column=column, padx=2)
            else:
                face.grid_remove()

    def _press(self, do: Do, number: int) -> None:
        if number < len(self._actions):
            do(self._actions[number])

    def _offers(self) -> dict[Phrase, Action]:
        session, demo = self._session, self._session.demo
        if session.prompt:
            return {Phrase(key): action for key, action in session.prompt.buttons.items()}
        if session.quiz and (question := session.quiz.question):
            buttons = session.quiz.buttons(question)
            return {words: partial(session.answer, each) for each, words in buttons.items()}
        wanted = {
            **{name: session.editing and name in session.gestures for name in ACTIONS},
            "solve": session.made,
            "hint": demo.hand and demo.hand.hint,
            "undo": demo.hand or session.editing,
            "save": savable(session) and (session.made or session.unsaved),
        }
        return {Phrase(f"app.do-{name}"): self._commands[name] for name in wanted if wanted[name]}


class Ways(tk.Frame):
    """A button for each way to read the file, under the line that asks."""

    def __init__(self, notice: tk.Misc, session: Session, do: Do) -> None:
        super().__init__(notice, bg=parameter.PALE_RED, padx=12, pady=4)
        self._session, self._do = session, do
        self._shown: object = None

    def refresh(self) -> None:
        """Show the ways, while the trouble is a doubt."""
        session, doubt = self._session, self._session.trouble
        if (doubt, session.voice) == self._shown:
            return
        self._shown = (doubt, session.voice)
        self.grid_remove()
        for old in self.winfo_children():
            old.destroy()
        if isinstance(doubt, DoubtError):
            for way in doubt.ways[:MOST_WAYS]:
                face = button(self, partial(self._do, partial(answer, session, doubt, way)))
                face.configure(text=session.voice.show(way.phrase))
                face.pack(fill="x", pady=2)
            self.grid(row=2, columnspan=2, sticky="nsew")  # Over the last reading's notes.
