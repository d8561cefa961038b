"""Writes a worksheet and its key: self-contained pages for A4."""

import math
from collections.abc import Sequence

from export.exercise import MOST_ROWS, Exercise
from export.markup import document, html_table, markup, tagged
from export.svg import svg
from models.phrase import Table
from models.steps import Frame
from views.legend import legend
from views.shapes import Rect
from views.view import all_shapes

PER_PAGE = 6
SPARE_ROWS = 3  # At most, so that the number of rows is no more than a rough hint.
MOST_BLANK_ROWS = 54  # Past 27, a sheet takes two pages.
ROW_HEIGHTS = {11: 10, 15: 8, 21: 6.5, 27: 5.2, MOST_ROWS: 7}  # In mm, up to this many rows.
BLANK_LINES, ANSWER_LINES = 8, 2
MOST_COMPACT_ROWS = 28
HALF_PAGE, THIRD_OF_A_PAGE = 90, 40  # In letters of a compact key.

STYLE = """
@page { size: A4; margin: 12mm; }
body { font: 10.5pt/1.3 sans-serif; color: #000; max-width: 186mm; margin: auto; }
section + section { break-before: page; }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 6mm; }
header span { white-space: nowrap; }
h1 { font-size: 14pt; margin: 0; overflow-wrap: anywhere; }
p { margin: 1.5mm 0; white-space: pre-line; overflow-wrap: anywhere; }
figure { margin: 0; break-inside: avoid; }
svg { display: block; width: 100%; max-height: 80mm; }
.large svg { max-height: 150mm; }
pre { font: 9.5pt/1.3 sans-serif; margin: 0; max-width: 72mm; white-space: pre-wrap; }
pre.python { font-family: monospace; max-width: none; margin: 2mm 0; }
table { width: 100%; border-collapse: collapse; font-size: 9pt; line-height: 1.1; }
th, td { border: 0.2mm solid #555; padding: 0.5mm 1.2mm; text-align: left; }
td { height: var(--row, 3.8mm); box-sizing: border-box; }
td b { border: 0.3mm solid #000; padding: 0 0.6mm; display: inline-block; font-size: 115%; }
tr { break-inside: avoid; }
hr { border: 0; border-bottom: 0.2mm solid #777; margin: 0; flex: 0 0 8mm; }
/* A sheet fills its page. Under long instructions, the picture gives way. */
.exercise { display: flex; flex-direction: column; min-height: 266mm; }
.exercise p { margin: 0.8mm 0; }
.exercise table { margin-bottom: 2mm; }
.exercise th:first-child:nth-last-child(3) { width: 24%; }
.top { display: flex; gap: 5mm; flex: 1 0 auto; max-height: 90mm; }
.top.large { max-height: 140mm; }
.top figure { flex: 1; position: relative; min-height: 55mm; }
.top svg { position: absolute; height: 100%; max-height: none; }
.top pre { align-self: center; }
.exercise table, .wide { table-layout: fixed; overflow-wrap: anywhere; }
.several { display: grid; grid-template-columns: 1fr 1fr; gap: 3mm 6mm; }
.several svg { max-height: 72mm; }
.key .several svg { max-height: 58mm; }
.thirds { grid-template-columns: 1fr 1fr 1fr; }
.several figcaption, .several p { font-size: 8.5pt; }
.compact figcaption, .compact p { font-size: 7.5pt; margin: 0.5mm 0; }
.wide, .compact table { font-size: 7.5pt; }
.wide th, .wide td, .compact th, .compact td { padding: 0.2mm 0.5mm; }
.compact td { height: auto; }
.key .compact svg { max-height: 42mm; }
@media screen { section { margin: 10mm 0; } }
"""


class Worksheet:
    """One puzzle; or `variants` of one exercise, a page each; or else six puzzles a page.

    Each puzzle comes as its one exercise, or as the two of a race.
    """

    def __init__(self, puzzles: Sequence[Sequence[Exercise]], *, variants: bool = False) -> None:
        self._first, self._is_race = puzzles[0][0], len(puzzles[0]) > 1
        self._say, self._wish = self._first.voice, self._first.demo.request.delivery
        self._numbered = [(n, each) for n, both in enumerate(puzzles, 1) for each in both]
        self._variants, self._gallery = variants, len(puzzles) > 1 and not variants

    def file(self, *, exercises: bool = True, key: bool = True) -> bytes:
        """Give the file: the exercises, the key, or the one and then the other."""
        sections = self._sections(is_key=False) if exercises else []
        sections += self._sections(is_key=True) if key else []
        title = self._wish.title or self._first.title
        return document(title, STYLE, "\n".join(sections), self._say.language)

    def _sections(self, *, is_key: bool) -> list[str]:
        numbered = self._numbered
        if self._gallery:
            starts = range(0, len(numbered), PER_PAGE)
            return [self._six(numbered[n : n + PER_PAGE], is_key) for n in starts]
        if is_key and self._variants:
            return [self._compact_key()]
        return [self._key(each) if is_key else self._sheet(n, each) for n, each in numbered]

    def _sheet(self, number: int, each: Exercise) -> str:
        task = self._wish.instructions or self._say(
            "paper.task" if each.table else "paper.free-task"
        )
        body = _p(each.joined(self._wish.title and each.words.title, each.source))
        body += _p(f"{each.goal} {task}".strip()) + _puzzle_and_code(each)
        body += _p(each.settings) + _p(each.rules)
        if not each.is_in_picture:
            body += self._blank_table(each) if each.table else "<hr>" * BLANK_LINES
        if each.question:
            body += _p(each.question) + "<hr>" * ANSWER_LINES
        title = each.title if each.source else each.words.title
        return self._section(title, body, is_key=False, number=number if self._variants else 0)

    def _blank_table(self, each: Exercise) -> str:
        """Give a table to fill in. Variants all have as many rows."""
        headings, *rows = each.table
        empty, note = [""] * len(headings), ""
        if each.has_fixed_rows:
            shown: Table = [[row[0], *empty[1:]] for row in rows[:MOST_ROWS]]
        else:
            alike = (other for _, other in self._numbered if other.words.title == each.words.title)
            needed = max(len(other.table) - 1 for other in alike)
            count = min(MOST_BLANK_ROWS, needed + SPARE_ROWS - needed % SPARE_ROWS)
            example = rows[:1] if len(rows) > 1 else []
            shown = [*example, *[empty] * (count - len(example))]
            note = _p(self._say("paper.spare-rows" if needed < count else "paper.more-rows"))
        height = next(height for most, height in ROW_HEIGHTS.items() if len(shown) <= most)
        table = html_table([headings, *shown], self._say)
        return f'{note}<div style="--row: {height}mm">{table}</div>'

    def _key(self, each: Exercise) -> str:
        table = () if each.is_in_picture else each.table
        picture = _picture(each, each.frame, 960, 420 if table else 720, with_legend=True)
        body = f'{_p(each.context)}<figure class="{"" if table else "large"}">{picture}</figure>'
        body += _p(each.solution) + html_table(table[: MOST_ROWS + 1], self._say)
        if len(table) > MOST_ROWS + 1:
            body += _p(self._say("paper.first-rows", rows=MOST_ROWS))
        return self._section(each.title, body, is_key=True)

    def _compact_key(self) -> str:
        """Give each variant's table; or, if those are long, its picture and its first column."""
        width = max(_width(each) for _, each in self._numbered)
        solutions = {each.solution for _, each in self._numbered}
        shared, figures = solutions.pop() if len(solutions) == 1 else "", ""
        for number, each in self._numbered:
            shown = html_table(each.table, self._say) if width <= HALF_PAGE else _in_brief(each)
            shown += _p("" if shared else each.solution)
            label = self._say("paper.variant", number=str(number))
            label += f" \u2013 {each.words.title}" if self._is_race else ""
            seed = self._say("app.seed", seed=str(each.demo.request.seed))
            figures += _figure(label, f"({seed})", shown)
        kind = "halves" if THIRD_OF_A_PAGE < width <= HALF_PAGE else "thirds"
        body = f'{_p(shared)}<div class="several compact {kind}">{figures}</div>'
        return self._section(self._first.words.title, body, is_key=True)

    def _six(self, numbered: Sequence[tuple[int, Exercise]], is_key: bool) -> str:
        first, figures = self._first, ""
        for number, each in numbered:
            answer = _alone(each.frame) if each.goal else each.frame
            shown = _picture(each, answer if is_key else each.first, 560, 470)
            shown += _p(each.solution if is_key and each.question else "")
            figures += _figure(f"{number}.", each.context if is_key else each.source, shown)
        # With no goal of its own, a puzzle is there for the first algorithm to be tried on.
        title = self._say("paper.solve-these") if first.goal else first.words.title
        task = self._wish.instructions or first.goal or self._say("paper.mark-these")
        body = "" if is_key else _p(task) + _p("" if first.goal else first.settings)
        return self._section(title, f'{body}<div class="several">{figures}</div>', is_key=is_key)

    def _section(self, title: str, body: str, *, is_key: bool, number: int = 0) -> str:
        title = self._wish.title or title
        title += f" \u2013 {self._say('paper.variant', number=str(number))}" if number else ""
        corner = markup(self._say("paper.answers" if is_key else "paper.name"))
        corner = f"<b>{corner}</b>" if is_key else f"{corner} {'_' * 24}"
        header = f"<header><h1>{markup(title)}</h1><span>{corner}</span></header>"
        return f'<section class="{"key" if is_key else "exercise"}">\n{header}\n{body}\n</section>'


def _puzzle_and_code(each: Exercise) -> str:
    """Give the top of a sheet. Python is wide, and so is a table that is drawn: code goes under."""
    lines = each.python.rstrip().expandtabs(4) or "\n".join(each.words.code())
    code = ('<pre class="python">' if each.python else "<pre>") + f"{markup(lines)}</pre>"
    beside, below = ("", code) if each.python or each.is_in_picture else (code, "")
    has_table = each.table and not each.is_in_picture
    picture = _picture(each, each.first, 640, 480 if has_table or below else 600)
    kind = "top" if has_table else "top large"
    return f'<div class="{kind}"><figure>{picture}</figure>{beside}</div>{below}'


def _in_brief(each: Exercise) -> str:
    """Give the finished picture, and the first column of the table if there is one."""
    picture = _picture(each, each.frame, 400, 300)
    if not each.table:
        return picture
    heading, *column = (each.voice.show(row[0]) for row in each.table[: MOST_ROWS + 1])
    names = " ".join(column) + (" …" if len(each.table) > MOST_ROWS + 1 else "")
    return picture + _p(each.voice("app.counter", name=heading, value=names))


def _width(each: Exercise) -> float:
    """Count the letters across a table. With none, or a long one, a compact key has no room."""
    if not 0 < len(each.table) <= MOST_COMPACT_ROWS:
        return math.inf
    columns = zip(*each.table, strict=True)
    return sum(max(len(each.voice.show(cell)) for cell in column) for column in columns)


def _alone(frame: Frame) -> Frame:
    """Give the answer without the search that found it."""
    marks = {item: value for item, value in frame.step.marks.items() if value is not None}
    return Frame(marks, frame.step)


def _p(text: str) -> str:
    return tagged("p", text)


def _figure(label: str, caption: str, body: str) -> str:
    return (
        f"<figure><figcaption><b>{markup(label)}</b> {markup(caption)}</figcaption>{body}</figure>"
    )


def _picture(
    each: Exercise, frame: Frame, width: int, height: int, *, with_legend: bool = False
) -> str:
    area = Rect(0, 0, width, height)
    view = each.picture.view(each.model, area)
    shapes = all_shapes(view, frame)
    if with_legend:
        key, bottom = legend(each.words.legend(view), Rect(10, height + 2, width - 20, 22))
        shapes, area = shapes + key, area._replace(height=bottom + 4)
    return svg(shapes, area, each.voice.show, each.title)
