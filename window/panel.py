"""The panel beside the board: pseudocode, then counters, then the queue or stack."""

import tkinter as tk

import parameter
from player.narration import Entry, narrator
from player.session import Session
from views.shapes import Rect
from window.holdings import LARGEST, ROWS, Holding
from window.theme import Theme, shortened

CODE_SHARE = 0.55  # Of the height, at most.
MOST_LETTERS = 8000  # No panel can show more.


class Panel(tk.Canvas):
    """Shows where the algorithm is in its code, and what it holds in memory."""

    def __init__(self, parent: tk.Misc, theme: Theme, session: Session) -> None:
        super().__init__(parent, width=1, height=1, bg=parameter.BACKGROUND, highlightthickness=0)
        self._theme, self._session = theme, session
        self._drawn: object = None
        self._line_height = self._margin = 0

    def refresh(self) -> None:
        """Show the current step."""
        words, timeline = narrator(self._session), self._session.timeline
        whole = words._replace(in_full=True).sentence(timeline.step)
        if whole != words.sentence(timeline.step):
            self._write_whole(whole)
            return
        lines, line = words.code(), words.line(self._session.frame(timeline).step)
        wanted = (lines, self.winfo_width(), self.winfo_height(), self._theme.scale)
        if wanted != self._drawn:
            self._drawn = wanted
            self._write_code(lines)
        self.delete("step")
        if line is not None:
            self._point_at(line)
        entries = words.entries(timeline)
        if quiz := self._session.quiz:
            score = f"{quiz.right} / {quiz.answered}"
            entries.insert(0, Entry(self._session.voice("quiz.score-name"), score))
        self._list(entries, self._margin * 2 + len(lines) * self._line_height)

    def _write_whole(self, sentence: str) -> None:
        """Give all the room to an answer that is too long for the sentence's box."""
        self.delete("all")
        self._drawn, margin = None, self._theme.pixels(10)
        text, width = sentence[:MOST_LETTERS], max(1, self.winfo_width() - 2 * margin)
        item = self.create_text(margin, margin, text=text, width=width, anchor="nw")
        for size in self._theme.sizes(parameter.SENTENCE_SIZE):
            self.itemconfigure(item, font=self._theme.font(size), fill=parameter.INK)
            if self.bbox(item)[3] <= self.winfo_height():
                break

    def _write_code(self, lines: list[str]) -> None:
        theme = self._theme
        self.delete("all")
        self._margin = theme.pixels(10)
        room = self.winfo_width() - 3 * self._margin
        pitch = self.winfo_height() * CODE_SHARE / max(1, len(lines))
        size = max(1, min(self._largest(lines, room, least=14), int(pitch / 1.3)))
        font, self._line_height = theme.font(size), round(size * 1.3)
        for number, text in enumerate(lines):
            at = (self._margin * 2.2, self._margin + (number + 0.5) * self._line_height)
            words = shortened(text, font, room)
            self.create_text(at, text=words, font=font, anchor="w", fill=parameter.INK)

    def _largest(self, lines: list[str], room: float, least: int) -> int:
        """Give the largest type in which some lines fit a width, down to a least size."""
        theme = self._theme
        size, least = theme.pixels(LARGEST), theme.pixels(least)
        while size > least and (width := max(map(theme.font(size).measure, ["", *lines]))) > room:
            size = max(least, min(size - 1, int(size * room / width) + 1))
        return size

    def _point_at(self, number: int) -> None:
        margin, height = self._margin, self._line_height
        top = margin + number * height
        area = (margin / 2, top, self.winfo_width() - margin / 2, top + height)
        self.lower(self.create_rectangle(area, fill=parameter.PALE_YELLOW, width=0, tags="step"))
        box = Rect(margin, top + height / 4, margin * 0.8, height / 2)
        self.create_polygon(
            box.at(0, 0), box.at(1, 0.5), box.at(0, 1), fill=parameter.INK, tags="step"
        )

    def _list(self, entries: list[Entry], top: float) -> None:
        """Write the entries. Those that hold items share the room that the others leave."""
        holders = sum(entry.items is not None for entry in entries)
        room = self.winfo_height() - top - self._margin
        rows = sum(1 if each.items is None else 1 + ROWS[each.kind] for each in entries)
        left, right = self._margin, self.winfo_width() - self._margin
        lines = [f"{_name(each)} 0000" for each in entries]  # So that the type keeps still.
        size = self._largest(lines, right - left, parameter.PANEL_SIZE)
        size = max(1, min(size, int(room / (1.45 * rows or 1))))
        plain, bold, pitch = self._theme.font(size), self._theme.font(size, bold=True), size * 1.45
        share = (room - (len(entries) + 0.2) * pitch) / max(1, holders)
        self.create_line(left, top, right, top, fill=parameter.PALE_GREY, width=2, tags="step")
        y, ink = top + pitch * 0.7, parameter.INK
        for entry in sorted(entries, key=lambda entry: entry.items is not None):
            value = shortened(entry.value, bold, (right - left) * 0.7)
            name = shortened(_name(entry), plain, right - left - bold.measure(value) - size / 2)
            self.create_text(left, y, text=name, font=plain, fill=ink, anchor="w", tags="step")
            self.create_text(right, y, text=value, font=bold, fill=ink, anchor="e", tags="step")
            if entry.items is not None:
                area = Rect(left, y + pitch / 2, right - left, share)
                Holding(self, self._theme, self._session.voice, entry, area).draw()
                y += share
            y += pitch


def _name(entry: Entry) -> str:
    """Name an entry. A queue or a pile is drawn with its order, so its name need not tell it."""
    return entry.name if entry.kind == "list" else entry.bare_name
