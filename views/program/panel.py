"""A running program's variables, calls and output, as rows of fixed-width type."""

import textwrap
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

import parameter
from models.phrase import Phrase
from models.program.moment import Moment
from models.program.scene import Scene
from models.program.sentences import signature
from models.program.values import Ref, Variable, opened, written
from models.steps import Marks
from models.values.syntax import dotted
from views.program.listing import Type
from views.shapes import Polygon, Rect, Shape, Text

LONG = 9  # Items, from which a container's length is given.


class VariableLine(NamedTuple):
    """A variable as the panel has it."""

    name: str
    text: Callable[[int], str]  # Its name and value, in so many letters.
    has_changed: bool
    is_near: bool  # Whether it is the running function's own.
    is_board: bool
    is_needed: bool  # Whether it has changed, or the current line uses it.


def entries(scene: Scene, heap: Marks) -> list[VariableLine]:
    """List the variables, the nearest first. Each name and each container comes once."""
    moment, is_board = scene.moment, scene.is_board
    lines, held = dict[str, VariableLine](), set[Ref]()
    touched, used = {each.key for each in moment.touched}, set(map(dotted, moment.statement.parts))
    for each in sorted(moment.visible(heap), key=is_board):
        is_near, has_changed = each.scope == moment.call.name, each.key in touched
        is_used = each.name in used or each.path in used
        if each.is_theirs and (is_near or is_used or each.value not in held):
            text, is_needed = cache(partial(_text, each, heap)), has_changed or is_used
            line = VariableLine(each.name, text, has_changed, is_near, is_board(each), is_needed)
            lines.setdefault(each.name, line)
            held.update([each.value] if isinstance(each.value, Ref) else [])
    return list(lines.values())


def _text(variable: Variable, heap: Marks, most: int) -> str:
    """Write a variable. A list that is too long keeps both ends, where a queue or a stack works."""
    value, name = variable.value, f"{variable.name} = "
    most = max(12, most - len(name))
    text = written(opened(value, heap, most=most // 2), most)
    if not (isinstance(value, Ref) and not value.is_object and text.endswith("…")):
        return name + text
    items, stride = heap[value.key], 2 if value.kind == "dict" else 1

    def item(n: int) -> str:
        parts = items[n * stride : (n + 1) * stride]
        return ": ".join(written(opened(part, heap, most=most), most // 2) for part in parts)

    length = len(items) // stride
    end = {"[": "]", "{": "}"}[text[0]] + (f" ({length})" if length >= LONG else "")
    words = [item(0), "…", item(length - 1)] if length > 1 else [item(0)]
    for n in range(1, length - 1):
        if len(", ".join(longer := [*words[:-2], item(n), *words[-2:]]) + end) >= most:
            break
        words = longer
    shorter = text[0] + ", ".join(words[::2] if length == 2 else words) + end
    return name + (shorter if len(shorter) <= most else text)


def variables(
    every: Sequence[VariableLine], area: Rect, font: Type
) -> Iterator[tuple[str, Rect, list[Shape]]]:
    """Give each variable's name, area and shapes. Short ones share a row. What changed is lit."""
    room, rows = int(area.width / font.width), int(area.height / font.height)
    every = [entry for n, entry in enumerate(every) if n < 2 * rows or entry.is_needed]
    for kept, most in _tighter(every, room):
        places = _flow(kept, room, most)
        if all(row + len(lines) <= rows for row, _, lines in places):
            break
    for entry, (row, column, lines) in zip(kept, places, strict=True):
        x, y = area.left + column * font.width, area.top + row * font.height
        box = Rect(x, y, max(map(len, lines)) * font.width, len(lines) * font.height)
        ink = parameter.INK if entry.is_near or entry.has_changed else parameter.GREY
        shapes: list[Shape] = [font.text(x, y, entry.name, ink)._replace(bold=True)]
        skipped = len(entry.name)
        shapes.append(font.text(x + skipped * font.width, y, lines[0][skipped:], ink))
        shapes += [font.text(x, y + font.height, more, ink) for more in lines[1:]]
        if entry.has_changed:
            shapes.append(Polygon(box.corners, parameter.YELLOW))
        yield entry.name, box, shapes


def _tighter(every: list[VariableLine], room: int) -> Iterator[tuple[list[VariableLine], int]]:
    """Give the variables to keep and the letters for each: two rows, then one, then a half."""
    yield every, 2 * room - 14
    yield every, room
    for spare in reversed([entry for entry in every if not entry.is_needed]):
        every = [entry for entry in every if entry is not spare]
        yield every, room
    for count in range(len(every), -1, -1):
        yield every[:count], room // 2 - 2


def _flow(every: list[VariableLine], room: int, most: int) -> list[tuple[int, int, list[str]]]:
    """Give each variable its row, column and lines. The board never has two."""
    places, row, column = [], 0, 0
    for entry in every:
        text = entry.text(min(most, room) if entry.is_board else most)[:most]
        comma = text.rfind(", ", room - 10, room)
        cut = comma + 2 if comma > 0 else room
        lines = [text[:cut], "    " + text[cut:]] if len(text) > room else [text]
        is_short = len(text) <= room // 2 - 2
        if column and not is_short:
            row, column = row + 1, 0
        places.append((row, column, lines))
        row, column = (row, room // 2) if is_short and not column else (row + len(lines), 0)
    return places


def calls(moment: Moment, heap: Marks, area: Rect, font: Type) -> Iterator[Shape]:
    """Write the stack of calls from the outermost, or as many of the innermost as fit."""
    room, rows = _room(area, font)
    words: list[str] = []
    for call in moment.calls():
        longer = [signature(call, heap).replace(" ", "\0")[: room - 4], *words]
        if len(textwrap.wrap(" > ".join(["…", *longer]), room)) > rows:
            words = ["…", *words]
            break
        words = longer
    title = Phrase("trace.stack", depth=0 if moment.kind == "end" else moment.call.level)
    return _titled(title, textwrap.wrap(" > ".join(words), room), area, font)


def output(moment: Moment, area: Rect, font: Type) -> Iterator[Shape]:
    """Write the last rows that were printed, an unfinished one included."""
    room, rows = _room(area, font)
    lines = moment.output.expandtabs().removesuffix("\n").split("\n") if moment.output else []
    cut = [line[n : n + room] for line in lines for n in range(0, len(line) or 1, room)]
    return _titled(Phrase("trace.output"), cut[-rows:], area, font)


def heading(words: Phrase | str, area: Rect, font: Type) -> Text:
    """Give the title in the first row of an area."""
    at = area.left, area.top + font.height / 2
    return Text(at, words, font.size * 0.95, parameter.BLUE, bold=True, anchor="w", room=area.width)


def below(area: Rect, font: Type) -> Rect:
    """Give what its title leaves of an area."""
    return Rect(area.left, area.top + font.height, area.width, area.height - font.height)


def _room(area: Rect, font: Type) -> tuple[int, int]:
    """Count the letters across an area, and the rows under its title."""
    return max(8, int(area.width / font.width)), max(1, int(area.height / font.height) - 1)


def _titled(title: Phrase, rows: Sequence[str], area: Rect, font: Type) -> Iterator[Shape]:
    yield heading(title, area, font)
    for number, words in enumerate(rows, 1):
        yield font.text(area.left, area.top + number * font.height, words)
