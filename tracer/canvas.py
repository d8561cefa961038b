"""In the child: stands in for Tk under Python's own turtle, and keeps what is drawn as data."""

# ruff: noqa: D102  # The methods are Tk's.

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

COLOURS = dict(re.findall(r"(\w+)=(\w+)", Path(__file__).with_name("colours.txt").read_text()))
"""The colours that Tk 8.6 knows by name."""

CanvasItem = dict[str, Any]


class Absent:
    """Any part of Tk that has nothing to do, as there is no window."""

    def __init__(self, *_: object, **options: object) -> None:
        self.file = options.get("file")  # Of an image.

    def __getattr__(self, name: str) -> Any:
        return getattr(CANVAS, name, self)

    def __call__(self, *_: object, **__: object) -> "Absent":
        return self


class BlindCanvas:
    """What the turtle needs of a canvas and of its window. Item 0 is the ground."""

    def __init__(self) -> None:
        self.is_waiting = False  # For a key, a click or a timer.
        self._items: dict[int, CanvasItem] = {0: {"kind": "ground", "level": 0, "points": []}}
        self._changed: set[int] = set()
        self._sent: dict[int, list[float]] = {}
        self._numbers, self._size = count(1), [0, 0]

    def changes(self) -> Iterator[list[object]]:
        """Give each item that has changed: its number, the coordinates kept, and what is new."""
        for number in sorted(self._changed):
            item, old = self._items.get(number, {}), self._sent.pop(number, None)
            fill, outline = (rgb_of(item.get(part, "")) for part in ("fill", "outline"))
            if (fill, outline) != (None, None):
                points = self._sent[number] = item["points"]
                goes_on = item["kind"] == "line" and old and points[: len(old)] == old
                kept = len(old) - 2 if old and goes_on else 0
                sent = item | {"fill": fill, "outline": outline, "points": points[kept:]}
                yield from () if goes_on and points == old else [[number, kept, sent]]
            elif old is not None:
                yield [number, 0, None]
        self._changed.clear()

    def _create(self, kind: str, *points: Any, **options: Any) -> int:
        number = next(self._numbers)
        self._items[number] = {"kind": kind, "level": number, "points": list(points)}
        self.itemconfigure(number, **options)
        return number

    def create_line(self, *_: object, **__: object) -> int:
        return self._create("line")

    def create_polygon(self, *_: object, **__: object) -> int:
        return self._create("polygon")

    def create_image(self, *_: object, **__: object) -> int:
        return self._create("image")

    def create_text(self, x: float, y: float, font: object, **options: Any) -> int:
        size = re.search(r"\b\d+\b", str(font))
        return self._create("text", x, y, width=int(size[0] if size else 8) * 4 / 3, **options)

    def bbox(self, number: int) -> tuple[float, ...]:
        item = self._items[number]
        return 0, 0, item["points"][0] + len(item["text"]) * item["width"] * 0.55, 0

    def coords(self, number: int, *points: Any) -> list[float]:
        if points:
            self.itemconfigure(number, points=list(map(float, points if points[1:] else points[0])))
        return list(self._items.get(number, {}).get("points", ()))

    def itemconfigure(self, number: int, **options: Any) -> None:
        if number in self._items:
            self._items[number] |= options
            self._changed.add(number)

    def itemconfig(self, number: int, image: Absent) -> None:
        self.itemconfigure(number, outline="grey" if image and image.file else "")

    def tag_raise(self, number: int) -> None:
        self.itemconfigure(number, level=next(self._numbers))

    def delete(self, which: int | str) -> None:
        for number in self.find_all() if isinstance(which, str) else [which]:
            self._items.pop(number, None)
            self._changed.add(number)

    def find_all(self) -> list[int]:
        return list(filter(None, self._items))

    def type(self, number: int) -> str | None:
        return self._items.get(number, {}).get("kind")

    def config(self, bg: str | None = None, **_: object) -> None:
        if bg and rgb_of(bg) != rgb_of(self.cget("bg")):
            self.itemconfigure(0, fill=bg)

    def cget(self, _: str) -> str:
        return str(self._items[0].get("fill", "white"))

    def geometry(self, text: str) -> None:
        self._size = [int(number) for number in re.findall(r"\d+", text)]

    def winfo_width(self) -> int:
        return max(2, self._size[0])

    def winfo_height(self) -> int:
        return max(2, self._size[1])

    def winfo_screenwidth(self) -> int:
        return 1280

    winfo_screenheight = winfo_screenwidth

    def bind(self, *what: object) -> None:
        self.is_waiting |= what[0] != "<Configure>"

    tag_bind = after = after_idle = bind


CANVAS = BlindCanvas()


def rgb_of(colour: str) -> int | None:
    """Give a colour of Tk's as a number, such as 0xFF0000 for "red"; or None if it is no colour."""
    if not re.fullmatch(r"#([\da-fA-F]{3}){1,4}", colour):
        digits = COLOURS.get(colour.lower().replace(" ", ""))
        return int(digits, 16) if digits else None
    width = len(colour) // 3
    return int("".join((colour[n : n + width] * 2)[:2] for n in range(1, len(colour), width)), 16)
