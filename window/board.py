"""One board on screen: the turtle's canvas, kept in step with a timeline, and its clicks."""

import tkinter as tk
from functools import partial

import parameter
from draw import Artist, Pen, new_paper
from models.cells import Cell
from models.steps import Item
from player.gestures import touch
from player.narration import narrator
from player.session import Action, Session
from player.timeline import Timeline
from puzzles.puzzle import Gesture
from views.shapes import Point
from window import system
from window.lens import Lens
from window.theme import Theme
from window.widgets import Caption, Do, Event

FASTEST_LIVELY_SPEED = 4
SLIP = 10  # Pixels that a hand may move during a click.


class BoardPane(tk.Frame):
    """Shows the session's timeline with this number. In a race it has its own heading and words."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, session: Session, do: Do, wake: Action, number: int
    ) -> None:
        super().__init__(parent, bg=parameter.PAPER)
        self._session, self._do, self._wake, self._number = session, do, wake, number
        self.paper = new_paper(self)
        self._pen = Pen(self.paper, theme.font, lambda text: session.voice.show(text))
        self.artist = Artist(self._pen)
        self.lens = Lens(self.paper)
        self._following = False  # Whether the lens goes after the turtle.
        self._grip: Point | None = None  # Where the mouse holds the board, on screen.
        self._dragged = False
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
        self.paper.bind("<B1-Motion>", self._drag)
        self.paper.bind("<Button-4>", partial(self._wheel, +1))
        self.paper.bind("<Button-5>", partial(self._wheel, -1))
        self.paper.bind(
            "<MouseWheel>",
            lambda e: self._wheel(
                system.wheel_notches(e.delta, system.system_of(self), tk.TkVersion), e
            ),
        )
        if tk.TkVersion >= 8.7:
            self.paper.bind(
                "<TouchpadScroll>", lambda e: self._wheel(system.touchpad_notches(e.delta), e)
            )

    @property
    def hint(self) -> str:
        """The key of what to say about zooming, if anything."""
        if self.lens.zoom > 1:
            return "app.zoomed"
        return "app.too-small" if self._pen.has_left_out else ""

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

    def refresh(self) -> bool:
        """Tell the turtle what changed, and tell the caller whether it began a new picture."""
        session, line = self._session, self.timeline
        frame, changed = session.frame(line), line.take_changes()
        traced = session.fresh and session.demo.request.mode != "instant"
        if session.fresh or self._picture[:1] != (session.picture(line),):
            self.lens.fit()
        area = self.lens.area
        self._following |= line.index != self._index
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
            watched = session.demo.request.mode != "instant" or line.index == self._index + 1
            self.artist.follow(frame, changed, lively=onward and watched and not racing_on)
        self._scroll()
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

    def work(self, seconds: float) -> None:
        """Let the turtle draw for a moment, and keep it in sight."""
        if not (self.artist.busy or self._following):
            return
        hint = self.hint
        if self.artist.busy:
            self.artist.work(seconds)
        is_wanted = self._following and self.lens.zoom > 1 and not self.artist.opening
        if is_wanted and self._picture[1:] == (self.lens.area,) and (point := self.artist.focus):
            self.lens.keep_in_sight(point)
            self._scroll()
        self._following &= self.artist.busy
        if not self.artist.busy:
            self._scroll()
        if self.hint != hint:
            self._wake()

    def zoom(self, notches: float) -> None:
        """Zoom on where the algorithm is working."""
        is_drawn = self._picture[1:] == (self.lens.area,) and not self.artist.opening
        area, point = self.lens.area, self.artist.focus if is_drawn else None
        self._following |= bool(point and self.lens.sight.holds(point))
        self.lens.turn(notches)
        if point and self._following:
            self.lens.look_at(self.lens.area.at(point[0] / area.width, point[1] / area.height))

    def pan(self, way: Cell) -> None:
        """Look a quarter of the canvas further in a direction."""
        self._following = False
        self.lens.pan(way[1] * self.lens.sight.width / 4, way[0] * self.lens.sight.height / 4)

    def _scroll(self) -> None:
        self.lens.scroll()
        self._pen.pin_axes(self.lens.sight if self.lens.zoom > 1 else None)

    def _wheel(self, notches: float, event: Event) -> None:
        self._following = False
        self.artist.hurry()
        self.lens.turn(notches, (event.x, event.y))
        self._wake()

    def _drag(self, event: Event) -> None:
        """Pull a zoomed board along. In edit mode a drag has its own use, so it takes Shift."""
        is_free = not self._session.editing or int(event.state) & system.SHIFT
        if self._grip and is_free and self.lens.zoom > 1:
            across, down = self._grip[0] - event.x, self._grip[1] - event.y
            if self._dragged or abs(across) + abs(down) > SLIP:
                self._grip, self._dragged, self._following = (event.x, event.y), True, False
                self.lens.pan(across, down)
                self._scroll()

    def _item(self, event: Event) -> Item:
        point = (self.paper.canvasx(event.x), self.paper.canvasy(event.y))
        return self.artist.view.item_at(point, self._session.click_mode)

    def _press(self, event: Event) -> None:
        if self._session.editing and not self._number:  # A quick hand is ahead of the repaint.
            self.refresh()
        self._pressed, self._grip, self._dragged = self._item(event), (event.x, event.y), False

    def _release(self, event: Event) -> None:
        pressed, item, self._pressed = self._pressed, self._item(event), None
        if self._dragged:
            return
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
