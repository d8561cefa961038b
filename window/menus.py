"""The bar at the top: the file, the algorithm, the mode and the picture, each with its menu."""

import tkinter as tk
from collections.abc import Callable, Iterable
from functools import partial
from tkinter import ttk

import parameter
from player.narration import narrator, view_title
from window.choices import Choice, Choices, Menus
from window.theme import Theme, shortened
from window.widgets import Do, button, set_text


class MenuButton(ttk.Menubutton):
    """Its menu is filled as it is opened, so that it lists what is there at that moment."""

    def __init__(self, parent: tk.Misc, theme: Theme, do: Do, lines: Callable[[], Choices]) -> None:
        super().__init__(parent, takefocus=False, cursor="hand2")
        self._theme, self._do, self.lines = theme, do, lines
        self.menu = self._new_menu(self)
        self.menu.configure(postcommand=self._open)
        self.menu.bind("<Unmap>", lambda _: self._give_keys_back())
        self.configure(menu=self.menu)

    def _open(self) -> None:
        self._do(None)
        self.menu.delete(0, "end")
        for old in self.menu.winfo_children():
            old.destroy()
        self._fill(self.menu, self.lines())

    def _fill(self, menu: tk.Menu, lines: Iterable[Choice | None]) -> None:
        for choice in lines:
            if choice is None:
                menu.add_separator()
            elif choice.inner:
                inner = self._new_menu(menu)
                menu.add_cascade(label=choice.words, menu=inner)
                self._fill(inner, choice.inner)
            else:
                command = partial(self._do, choice.action)
                menu.add_command(label=choice.words, command=command, accelerator=choice.key)

    def _new_menu(self, parent: tk.Misc) -> tk.Menu:
        menu = tk.Menu(parent, tearoff=False, font=self._theme.button)
        menu.configure(bg=parameter.PAPER, fg=parameter.INK)
        menu.configure(activebackground=parameter.PALE_BLUE, activeforeground=parameter.INK)
        return menu

    def _give_keys_back(self) -> None:
        """With no window manager, nothing else does."""
        last = self.focus_lastfor()
        (last if isinstance(last, ttk.Treeview) else self.winfo_toplevel()).focus_force()


class MenuBar(tk.Frame):
    """Each button names what is chosen in its menu."""

    def __init__(self, parent: tk.Misc, theme: Theme, do: Do, menus: Menus) -> None:
        super().__init__(parent, bg=parameter.BACKGROUND, padx=8, pady=6)
        self._theme, self._session = theme, menus.session
        lines = {
            "file": menus.files,
            "algorithm": menus.algorithms,
            "mode": menus.modes,
            "view": menus.views,
        }
        self.menus = {name: MenuButton(self, theme, do, lines[name]) for name in lines}
        self._help, self._language = (
            button(self, partial(do, menus.commands[name])) for name in ("help", "language")
        )
        for face in (self._help, self._language, self.menus["view"]):
            face.pack(side="right", padx=2)
        for name in ("file", "algorithm", "mode"):
            self.menus[name].pack(side="left", padx=2)

    def refresh(self) -> None:
        """Name what is chosen in each menu."""
        session, say, font = self._session, self._session.voice, self._theme.button
        racing = len(session.demo.algorithms) > 1
        mode = "race" if racing else session.click_mode
        names = {
            "file": (session.demo.opened.name + " *" * session.unsaved, 0.17),
            "algorithm": (narrator(session).title, 0.26),
            "mode": (say(f"app.doing-{mode}"), 0.11),
            "view": (view_title(say, session.picture(session.timeline)), 0.17),
        }
        for name, (words, share) in names.items():
            set_text(self.menus[name], shortened(words, font, share * self.winfo_width()))
        set_text(self._language, say.next.language.upper())
        set_text(self._help, "?")
