"""A running program's variables, calls and output, as rows of fixed-width type."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import parameter
from models.phrase import Phrase
from models.program.moment import Moment
from models.program.reading import Reading
from models.program.sentences import signature
from models.program.values import Ref, Variable, opened, written
from models.steps import Marks
from views.program.listing import Type
from views.shapes import Polygon, Rect, Shape, Text

LONG = 9  # Items, from which a container's length is given.


class Entry(NamedTuple):
    """A variable as the panel has it."""

    name: str
    text: str
    has_changed: bool
    is_near: bool  # Whether it is the running function's own.


def entries(moment: Moment, reading: Reading, heap: Marks, most: int) -> list[Entry]:
    """List the variables, the nearest first. Each name and each container comes once."""
    touched = {variable.key for variable in moment.touched}
    shown: dict[str, Variable] = {}
    for each in sorted(moment.visible(heap), key=reading.is_board):
        is_near = each.scope == moment.call.name
        is_twice = isinstance(each.value, Ref) and any(
            each.value is v.value for v in shown.values()
        )
        if is_near or not is_twice:
            shown.setdefault(each.name, each)
    return [
        Entry(
            name,
            _text(each, heap, most // 2 if reading.is_board(each) else most),
            each.key in touched,
            each.scope == moment.call.name,
        )
        for name, each in shown.items()
    ]


def _text(variable: Variable, heap: Marks, most: int) -> str:
    """Write a value. A list that is too long keeps both its ends, where a queue or stack works."""
    value = variable.value
    text = written(opened(value, heap, most=most // 2), most)
    if not (isinstance(value, Ref) and not value.is_object and text.endswith("…")):
        return text
    items = heap.get(value.key, ())
    length = len(items) // (2 if value.kind == "dict" else 1)
    count = f" ({length})" if length >= LONG else ""
    last = [written(opened(item, heap, most=most), most // 2) for item in items[-2:]]
    end = (
        f" {last[0]}: {last[1]}}}"
        if value.kind == "dict"
        else f" {last[-1]}{text[0].replace('[', ']').replace('{', '}')}"
    )
    head = text[: max(4, most - len(end) - len(count) - 2)]
    return f"{head.rpartition(', ')[0] or head} …{end}{count}"


def variables(
    every: Sequence[Entry], area: Rect, font: Type
) -> Iterator[tuple[str, Rect, list[Shape]]]:
    """Give each variable's name, area and shapes. Short ones share a row. What changed is lit."""
    room, rows = int(area.width / font.width), int(area.height / font.height)
    kept = list(every)
    places = _flow(kept, room, 2)
    if places and places[-1][0] + len(places[-1][2]) > rows:
        places = _flow(kept, room, 1)
    while places and places[-1][0] >= rows:
        spare = [n for n, entry in enumerate(kept) if not entry.has_changed] or [len(kept) - 1]
        del kept[spare[-1]]
        places = _flow(kept, room, 1)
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


def _flow(every: Sequence[Entry], room: int, most_rows: int) -> list[tuple[int, int, list[str]]]:
    places, row, column = [], 0, 0
    for entry in every:
        text = f"{entry.name} = {entry.text}"
        if len(text) > room * most_rows - 4 * (most_rows - 1):
            kept = room * most_rows - 4 * (most_rows - 1) - 1
            text = text[: kept - kept // 3] + "…" + text[-(kept // 3) :]
        lines = [text[:room], *(["    " + text[room:]] if text[room:] else [])]
        is_short = len(text) <= room // 2 - 2
        if column and not is_short:
            row, column = row + 1, 0
        places.append((row, column, lines))
        row, column = (row, room // 2) if is_short and not column else (row + len(lines), 0)
    return places


def calls(moment: Moment, heap: Marks, room: int, rows: int) -> list[str]:
    """Write the stack of calls from the outermost, or as many of the innermost as fit."""
    words: list[str] = []
    for call in moment.call.chain() if moment.kind != "end" else ():
        longer = [signature(call.name, call.arguments, heap).replace(" ", "\0")[: room - 4], *words]
        if len(textwrap.wrap(" > ".join(["…", *longer]), room)) > rows:
            words = ["…", *words]
            break
        words = longer
    return [row.replace("\0", " ") for row in textwrap.wrap(" > ".join(words), room)]


def output(moment: Moment, room: int, rows: int) -> list[str]:
    """Give the last rows that were printed, an unfinished one included."""
    lines = moment.output if moment.output[-1] else moment.output[:-1]
    lines = tuple(line.expandtabs() for line in lines)
    return [line[n : n + room] for line in lines for n in range(0, len(line) or 1, room)][-rows:]


def heading(words: Phrase | str, area: Rect, font: Type) -> Shape:
    """Give the title in the first row of an area."""
    at = area.left, area.top + font.height / 2
    return Text(at, words, font.size * 0.95, parameter.BLUE, bold=True, anchor="w", room=area.width)
