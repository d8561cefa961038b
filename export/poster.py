"""Lays a whole picture out as shapes, for SVG, PNG and GIF alike."""

import textwrap
from collections.abc import Iterator, Sequence

import parameter
from export.page import Page
from models.steps import Frame
from views.legend import legend
from views.shapes import LETTER_WIDTH, Disc, Rect, Shape, Text
from views.view import View, all_shapes

WIDTH, MARGIN = 1000, 20
HEADING, BOARD, SENTENCE = 70, 640, 76  # Their heights.
SENTENCE_SIZE, LEADING = 26, 1.25


class Poster:
    """A board, or two side by side, with heading, legend and sentence. Its size never changes.

    With `--bare`, there is the board alone, under a heading only if it has a title or is a race.
    """

    def __init__(self, pages: Sequence[Page]) -> None:
        wish = pages[0].demo.request.delivery
        title, bare = wish.title, wish.bare
        self.title, self._bare = title or pages[0].title, bare
        self._fixed: list[Shape] = []
        self.views: list[View] = []
        top = HEADING if title or len(pages) > 1 or not bare else MARGIN
        self._foot: float = top + BOARD
        for number, page in enumerate(pages):
            board = Rect(number * WIDTH + MARGIN, top, WIDTH - 2 * MARGIN, BOARD)
            self.views.append(page.picture.view(page.model, board))
            if top == HEADING:
                self._fixed += self._heading(page, title, board, is_race=len(pages) > 1)
            if not bare:
                row = board._replace(top=top + BOARD + 10, height=26)
                key, bottom = legend(page.words.legend(self.views[-1]), row)
                self._fixed += key
                self._foot = max(self._foot, bottom)
        height = self._foot + (MARGIN if bare else SENTENCE + MARGIN)
        self.area = Rect(0, 0, WIDTH * len(pages), round(height))

    def shapes(self, pages: Sequence[Page]) -> Iterator[Shape]:
        """Give the shapes of these pages, which may have moved on a few steps."""
        yield from self._fixed
        for number, (view, page) in enumerate(zip(self.views, pages, strict=True)):
            yield from all_shapes(view, page.frame)
            yield from turtle_shapes(view, page.frame)
            if not self._bare:
                box = Rect(number * WIDTH + MARGIN, self._foot + 12, WIDTH - 2 * MARGIN, SENTENCE)
                yield from _paragraph(page.words.sentence(page.frame.step), box)

    def _heading(self, page: Page, title: str | None, board: Rect, *, is_race: bool) -> list[Shape]:
        """Give the two lines above a board. Under a given title, a racer keeps its name."""
        second = page.title if title and is_race else "" if self._bare else page.context
        left, room = board.left, board.width
        return [
            Text((left, 26), title or page.title, 24, bold=True, anchor="w", room=room),
            Text((left, 56), second, 16, parameter.GREY, anchor="w", room=room),
        ]


def _paragraph(sentence: str, box: Rect) -> Iterator[Text]:
    """Write a sentence in the largest letters that its box has room for."""
    for size in range(SENTENCE_SIZE, parameter.SMALLEST_TEXT, -1):
        lines = textwrap.wrap(sentence, int(box.width / (size * LETTER_WIDTH)))
        if len(lines) * size * LEADING <= box.height:
            break
    for number, line in enumerate(lines):
        at = (box.left, box.top + (number + 0.5) * size * LEADING)
        yield Text(at, line, size, anchor="w", room=box.width)


def turtle_shapes(view: View, frame: Frame) -> list[Shape]:
    """Draw the turtle where it stands, if it stands anywhere."""
    if frame.at is None or not (at := view.locate(frame.at)):
        return []
    size = view.turtle_size
    limbs = ((0.42, 0), (0.22, 0.3), (0.22, -0.3), (-0.26, 0.28), (-0.26, -0.28))
    parts = [((at[0] + x * size, at[1] + y * size), size * 0.11) for x, y in limbs]
    return [Disc(*part, parameter.TURTLE, parameter.INK) for part in [*parts, (at, size * 0.32)]]
