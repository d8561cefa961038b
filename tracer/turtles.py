"""In the child: gives the pupil Python's own `turtle`, on a canvas that opens no window."""

import sys
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from tracer.canvas import CANVAS, Absent, rgb_of

MOST_IDLE, MOST_IDLE_WAITING = 50_000, 300
"""After so many calls of `update()` with nothing drawn, the window counts as closed."""

OWN_FIELDS = (
    *("screen", "screens", "turtle", "items", "stampItems", "undobuffer", "currentLine"),
    *("currentLineItem", "drawingLineItem", "START_ORIENTATION", "_"),
)
"""How the names of a turtle's own attributes begin. A subclass shows only the others."""

MIDDLE, REACH = 200, 180  # The notebook turtle keeps 20 from the sides of a square of 400.


class Turtles:
    """Imports `turtle`, and the notebook turtle `mobilechelonian`. Neither takes time to move."""

    def __init__(self) -> None:
        self.moved: dict[Any, None] = {}  # The turtles that have acted since the last `take`.
        self._idle = 0
        self._real = PathFinder.find_spec("turtle", sys.path[1:])
        self._module: Any = None

    def take(self) -> dict[str, object]:
        """Give what was drawn, and where the last turtle to act now stands."""
        for turtle in self.moved:
            turtle._update_data()
        ink = list(CANVAS.changes())
        for turtle in self.moved:
            turtle._drawturtle()
        (x, y), (east, north), screen = turtle.pos(), turtle._orient, turtle.screen
        pose = x * screen.xscale, -y * screen.yscale, east * screen.xscale, north * screen.yscale
        self.moved.clear()
        return {"items": [*ink, *CANVAS.changes()], "has_ink": bool(ink), "pose": pose}

    def forget(self) -> None:
        """Begin again with no turtle and a blank screen."""
        if self._module:
            self._module.Screen().clear()
        self.moved.clear()

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        """Take those two imports."""
        loader: Any = self
        return ModuleSpec(name, loader) if name in ("turtle", "mobilechelonian") else None

    def create_module(self, _: ModuleSpec) -> None:
        """Leave it to Python."""

    def exec_module(self, module: Any) -> None:
        """Fill one of them in."""
        if module.__name__ == "mobilechelonian":
            module.Turtle = _notebook_turtle(__import__("turtle"), self)
            return
        real: Any = self._real
        tk, usual = ModuleType("tkinter"), sys.modules.get("tkinter")
        vars(tk).update(
            __getattr__=lambda _: Absent, __path__=[], TclError=type("TclError", (Exception,), {})
        )
        sys.modules["tkinter"], module.__file__ = tk, real.origin
        exec(real.loader.get_code("turtle"), vars(module))
        del sys.modules["tkinter"]
        sys.modules.update({"tkinter": usual} if usual else {})
        self._module, screen = module, module.TurtleScreen
        module.RawTurtle.own_fields = OWN_FIELDS
        module.RawTurtle._update = lambda turtle: self._note(turtle)
        screen._tracing = property(lambda _: 2, lambda *_: None)  # All is drawn; nothing glides.
        screen._incrementudc = module._Screen.exitonclick = lambda _: None
        screen.update = lambda _: self._wait()
        screen._iscolorstring = lambda _, colour: rgb_of(colour) is not None
        screen.textinput = lambda _, title, prompt: input(f"{prompt} ")
        screen.numinput = lambda _, title, prompt, *__, **___: float(input(f"{prompt} "))

    def _note(self, turtle: object) -> None:
        self.moved.pop(turtle, None)
        self.moved[turtle], self._idle = None, 0

    def _wait(self) -> None:
        """End the `while True: screen.update()` that keeps a window open."""
        self._idle += 1
        if self._idle > (MOST_IDLE_WAITING if CANVAS.is_waiting else MOST_IDLE):
            self._idle, CANVAS.is_waiting = 0, True
            raise SystemExit


TURTLES = Turtles()


def _notebook_turtle(turtle: Any, turtles: Turtles) -> type:
    class Turtle(turtle.Turtle):  # type: ignore[misc]
        """Its home is (200, 200), y runs down, and a bearing is from the north, clockwise."""

        def __init__(self) -> None:
            turtles.forget()
            super().__init__()
            self.pensize(3)

        def setposition(self, x: float, y: float, bearing: float | None = None) -> None:
            super()._goto(turtle.Vec2D(x - MIDDLE, MIDDLE - y))
            if bearing is not None:
                self.setbearing(bearing)

        def setbearing(self, bearing: float) -> None:
            self.setheading(90 - bearing)

        def _goto(self, end: tuple[float, float]) -> None:
            super()._goto(turtle.Vec2D(*(max(-REACH, min(REACH, part)) for part in end)))

    return Turtle
