"""One board on screen: the turtle's canvas, kept in step with a timeline, and its clicks."""

import tkinter as tk
from functools import partial

import parameter
from draw import Artist, Pen, new_paper
from models.steps import Item
from player.gestures import touch
from player.narration import narrator
from player.session import Session
from player.timeline import Timeline
from puzzles.puzzle import Gesture
from views.shapes import Rect
from window.caption import Caption
from window.theme import Theme
from window.widgets import Do, Event

FASTEST_LIVELY_SPEED = 4


class BoardPane(tk.Frame):
    """Shows the session's timeline with this number. In a race it has its own heading and words."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, session: Session, do: Do, number: int
    ) -> None:
        super().__init__(parent, bg=parameter.PAPER)
        self._session, self._do, self._number = session, do, number
        self.paper = new_paper(self)
        self._pen = Pen(self.paper, theme.font, lambda text: session.voice.show(text))
        self.artist = Artist(self._pen)
        self._voice = session.voice
        self.heading = Caption(self, theme, parameter.PANEL_SIZE)
        self.sentence = Caption(self, theme, parameter.PANEL_SIZE)
        self.paper.grid(row=1, sticky="nsew")
        self.rowconfigure(1, weight=1)
        self.columnconfigure(0, weight=1)
        self._picture: tuple[object, ...] = ()
        self._model: object = None
        self._timeline: Timeline | None = None
        self._shown: tuple[object, ...] = ()
        self._index = 0
        self._pressed: Item = None
        self.paper.bind("<Button-1>", self._press)
        self.paper.bind("<ButtonRelease-1>", self._release)
        for sequence in ("<Button-2>", "<Button-3>", "<Control-Button-1>"):  # As macOS has it, too.
            self.paper.bind(sequence, self._right_click)

    @property
    def timeline(self) -> Timeline:
        """The timeline that it shows."""
        return self._session.playback.track.timelines[self._number]

    def arrange(self, *, racing: bool) -> None:
        """Show or hide the heading and the words of a racer."""
        for row, caption in ((0, self.heading), (2, self.sentence)):
            caption.fit()
            if racing:
                caption.grid(row=row, sticky="ew")
            else:
                caption.grid_remove()

    def refresh(self, *, traced: bool) -> bool:
        """Tell the turtle what changed, and tell the caller whether it began a new picture."""
        session, line = self._session, self.timeline
        frame, changed = session.frame(line), line.take_changes()
        area = Rect(0, 0, self.paper.winfo_width(), self.paper.winfo_height())
        picture = (session.picture(line), area)
        is_new = picture != self._picture or line.model is not self._model
        is_new |= self._voice != session.voice and self._pen.has_translated
        self._voice = session.voice
        if is_new:
            self._pressed = None
            traced = traced or (self.artist.opening and self.artist.lively)
            view = session.picture(line).view(line.model, area)
            self.artist.begin(view, frame, traced=traced)
        elif line is not self._timeline:
            self.artist.follow(frame, [*self.artist.marked, *frame.marks], lively=False)
        elif changed or (frame.step, frame.lit) != self._shown:
            playback = session.playback
            racing_on = playback.playing and playback.speed > FASTEST_LIVELY_SPEED
            onward = line.index > self._index and not playback.busy
            watched = session.lesson.request.mode != "instant" or line.index == self._index + 1
            self.artist.follow(frame, changed, lively=onward and watched and not racing_on)
        self._picture, self._model, self._timeline = picture, line.model, line
        self._shown, self._index = (frame.step, frame.lit), line.index
        if len(session.playback.track.timelines) > 1:
            words = narrator(session, line)
            counts = (
                session.voice("app.counter", name=n, value=v) for n, v, *_ in words.counters(line)
            )
            self.heading.show(words.title + "\n" + "    ".join(counts))
            self.sentence.show(words.sentence(line.step))
        return is_new

    def _item(self, event: Event) -> Item:
        return self.artist.view.item_at((event.x, event.y), self._session.click_mode)

    def _press(self, event: Event) -> None:
        self._pressed = self._item(event)

    def _release(self, event: Event) -> None:
        pressed, item, self._pressed = self._pressed, self._item(event), None
        if pressed is not None and item != pressed and self._session.editing:
            self._touch(Gesture("drag", item, pressed))
        elif pressed is not None or item is None:
            self._touch(Gesture("click", pressed))

    def _right_click(self, event: Event) -> None:
        self._touch(Gesture("right-click", self._item(event)))

    def _touch(self, gesture: Gesture) -> None:
        """Act on a gesture, unless the puzzle that it was aimed at has just been replaced."""
        timelines = self._session.playback.track.timelines
        is_current = self._number < len(timelines) and self.timeline.model is self._model
        on_board = is_current and gesture.target is not None
        self._do(partial(touch, self._session, gesture, self.timeline) if on_board else None)
