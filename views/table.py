"""A table beside a board, filling in step by step. A TableLayout says what it holds."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, cast

import parameter
from models.phrase import Boxed, Fact, Phrase, Sample, Struck, Table
from models.steps import ASKING, Frame, Item
from views.beside import Beside
from views.shapes import Layer, Line, Point, Polygon, Rect, Shape, Text
from views.view import M, Picture, View

PITCH = 1.5  # The height of a row, in letters.
BOXED = 1.12  # The size of a boxed entry, in letters: an answer is the table's largest text.
LARGEST = 1.6  # Letters grow into spare room, up to this many times their usual size,
MOST_ROWS = 14  # as long as this many rows are in sight.
MORE = "…"

TableRow = Sequence[object]


class Column(NamedTuple):
    """A heading, and a width in letters. A column of lists gives the width of one `item`."""

    heading: Fact
    width: float
    item: float = 0


class Rows(NamedTuple):
    """A table's rows at one step, each made when it is asked for.

    `current` is the (row, column) of the step's cell. `lost` tells that earlier rows are gone.
    """

    length: int
    row: Callable[[int], TableRow]
    current: tuple[int, int] | None = None
    lost: bool = False


class TableLayout(NamedTuple):
    """A table for one model. `height` is how many rows to make room for."""

    columns: Sequence[Column]
    height: int
    rows: Callable[[Frame], Rows]
    item: Callable[[int, int], Item] = lambda row, column: None  # What a click on a cell means.

    @property
    def width(self) -> float:
        """Its width, in letters."""
        return sum(column.width for column in self.columns)

    def table(self, frame: Frame) -> Table:
        """Give all that it holds so far, the headings first."""
        rows = self.rows(frame)
        gap = [[MORE] * len(self.columns)] * rows.lost
        headings = [each.heading for each in self.columns]
        return cast(Table, [headings, *gap, *map(rows.row, range(rows.length))])


def with_table(
    name: str, board: Picture[M], sheet_of: Callable[[M], TableLayout], *, whole: bool = False
) -> Picture[M]:
    """Give the picture of a board and a table: the table is below if it is wide or short."""

    def view(model: M, area: Rect) -> View:
        sheet = sheet_of(model)
        size = _usual_size(area)
        share = sheet.width * size / area.width
        depth = (sheet.height + 1.5) * PITCH * size / area.height
        if (share <= 0.5 and depth > 0.47) or area.width > 1.7 * area.height:
            cut = 1 - min(0.6, max(0.44, share))
            one, other = area.part(0, 0, cut, 1), area.part(cut, 0, 1, 1)
        else:
            cut = 1 - min(0.55, max(depth, min(0.45, depth * min(LARGEST, 1 / share))))
            one, other = area.part(0, 0, 1, cut), area.part(0, cut, 1, 1)
        return Beside({one: board.view(model, one), other: TableView(sheet, other, size)})

    return Picture(name, view, lambda model, frame: sheet_of(model).table(frame), whole, board)


def table_alone(name: str, sheet_of: Callable[[M], TableLayout]) -> Picture[M]:
    """Give the picture of a table that needs no board."""

    def view(model: M, area: Rect) -> View:
        return TableView(sheet_of(model), area, _usual_size(area))

    return Picture(name, view, lambda model, frame: sheet_of(model).table(frame))


def _usual_size(area: Rect) -> float:
    return max(14.0, min(area.height / 26, area.width / 33))


class TableView(View):
    """Shows the rows and the columns round the current cell, which is lit."""

    def __init__(self, sheet: TableLayout, area: Rect, size: float) -> None:
        self.sheet, self.area = sheet, area.inset(size * 0.25)
        across = self.area.width / sheet.width
        down = self.area.height / (min(sheet.height, MOST_ROWS) + 1) / PITCH
        self.size = min(size * LARGEST, max(size * 0.85, min(across, down)))
        if size * 0.7 <= across < self.size:  # Smaller letters are better than hidden columns.
            self.size = across
        self.pitch = max(
            self.size * PITCH, min(self.size * 2, self.area.height / (sheet.height + 1))
        )
        self.per_page = max(1, int(self.area.height / self.pitch + 1e-6) - 1)
        self._cells: dict[Rect, tuple[int, int]] = {}  # Of the page last drawn.

    def overlay(self, frame: Frame) -> Iterator[Shape]:
        rows, size = self.sheet.rows(frame), self.size
        at_row, at_column = rows.current or (rows.length - 1, 0)
        shown = self._rows_round(at_row, rows)
        cells, self._cells = self._columns_round(at_column), {}
        lit = None if frame.step is ASKING else rows.current
        for index, cell in cells.items():
            heading = MORE if index < 0 else self.sheet.columns[index].heading
            yield Polygon(cell.corners, parameter.BUTTON, layer=Layer.GROUND)
            yield _text(cell, heading, size * (0.92 if isinstance(heading, Phrase) else 1), True)
        for line, number in enumerate(shown, 1):
            values = () if number is None else rows.row(number)
            for index, top in cells.items():
                cell = top._replace(top=top.top + line * top.height)
                yield Line((*cell.corners, cell.corners[0]), parameter.PALE_GREY, 1, Layer.FILL)
                if number is None or index < 0:
                    yield Text(cell.centre, MORE, size, parameter.GREY)
                    continue
                self._cells[cell] = number, index
                if (number, index) == lit:
                    yield Polygon(cell.corners, parameter.YELLOW, parameter.INK, 1, Layer.WALL)
                elif lit and number == at_row:
                    yield Polygon(cell.corners, parameter.PALE_YELLOW, layer=Layer.GROUND)
                yield from self._entry(values[index], cell, self.sheet.columns[index].item)

    def item_at(self, point: Point, mode: str) -> Item:
        under = (place for cell, place in self._cells.items() if cell.holds(point))
        return next((self.sheet.item(*place) for place in under if mode == "predict"), None)

    def _entry(self, value: object, cell: Rect, item: float) -> Iterator[Shape]:
        size = self.size
        if isinstance(value, Boxed):
            box = cell.inset(size * 0.08).corners
            yield Polygon(box, "", parameter.BLUE, max(2.0, size * 0.11), Layer.PIECE)
            yield _text(cell, value.value, size * BOXED, True)
        elif isinstance(value, Struck):
            yield _text(cell, value.value, size, False)._replace(colour=parameter.GREY)
            yield Line((cell.at(0, 0.5), cell.at(1, 0.5)), parameter.RED, size * 0.08, Layer.PIECE)
        elif item and value:
            value = _cut(value, max(1, int((cell.width / size - 1) / item)))
            at = (cell.left + size * 0.3, cell.centre[1])
            yield _text(cell, value, size, False)._replace(at=at, anchor="w")
        elif value not in ("", ()):
            yield _text(cell, value, size, False)

    def _rows_round(self, current: int, rows: Rows) -> list[int | None]:
        """Choose the rows to show. None stands for some that are left out."""
        count = self.per_page
        first = max(0, min(current + 3 - count, current - 1, rows.length - count))
        shown: list[int | None] = list(range(first, min(rows.length, first + count)))
        if count > 2 and (first or rows.lost) and first != current:
            shown[0] = None
        if count > 2 and first + count < rows.length and shown[-1] != current:
            shown[-1] = None
        return shown

    def _columns_round(self, current: int) -> dict[int, Rect]:
        """Place the headings that fit: the first, and those near the current one.

        A negative key stands for some that are left out.
        """
        widths = [column.width for column in self.sheet.columns]
        room, total = self.area.width / self.size + 1e-6, len(widths)
        shown = dict(enumerate(widths))
        if sum(widths) > room:
            count = max(1, int((room - widths[0] - 2) / max(widths[1:])))
            first = max(1, min(1 + max(0, current - 1) // count * count, total - count))
            last = min(total, first + count)
            order = [0, *[-1] * (first > 1), *range(first, last), *[-2] * (last < total)]
            shown = {index: shown.get(index, 1) for index in order}
        scale = min(self.size * 1.6, self.area.width / sum(shown.values()))
        left, cells = self.area.centre[0] - scale * sum(shown.values()) / 2, {}
        for index, width in shown.items():
            cells[index] = Rect(left, self.area.top, width * scale, self.pitch)
            left += width * scale
        return cells


def _text(cell: Rect, value: object, size: float, bold: bool) -> Text:
    words = value if isinstance(value, Phrase | int | float | tuple) else str(value)
    return Text(cell.centre, words, size, bold=bold, room=cell.width - size * 0.4)


def _cut(items: object, most: int) -> object:
    """Shorten a list: a Sample keeps its first items, and a tuple its last."""
    if isinstance(items, Sample):
        return items._replace(first=items.first[:most])
    if isinstance(items, Phrase):
        return Phrase(items.key, **{name: _cut(each, most) for name, each in items.facts.items()})
    return (MORE, *items[-most:]) if isinstance(items, tuple) and len(items) > most else items
