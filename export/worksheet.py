"""Writes a worksheet and its key: self-contained pages for A4."""

import math
from collections.abc import Iterable, Sequence

from export.exercise import MOST_ROWS, Exercise
from export.markup import document, markup
from export.page import Page
from export.poster import legend
from export.svg import svg
from lang import Voice
from models.phrase import Boxed, Fact, Struck, Table
from models.steps import Frame
from puzzles.request import Delivery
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

Sets = Sequence[Sequence[Exercise]]
"""For each puzzle its exercise, or the two of a race."""


class Worksheet:
    """One puzzle; or `variants` of one exercise, a page each; or else six puzzles a page."""

    def __init__(self, sets: Sets, delivery: Delivery, *, variants: bool) -> None:
        self._first, self._delivery = sets[0][0], delivery
        self._is_race = len(sets[0]) > 1
        self._say = self._first.answer.voice
        self._numbered = [(n, each) for n, both in enumerate(sets, 1) for each in both]
        self._variants, self._gallery = variants, len(sets) > 1 and not variants

    def html(self, *, exercises: bool = True, key: bool = True) -> str:
        """Give the page: the exercises, the key, or the one and then the other."""
        sections = self._sections(is_key=False) if exercises else []
        sections += self._sections(is_key=True) if key else []
        title = self._delivery.title or self._first.answer.title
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
        say, page = self._say, each.answer
        has_table = bool(each.table) and not each.is_in_picture
        task = self._delivery.instructions or say("paper.task" if each.table else "paper.free-task")
        work = self._blank_table(each) if has_table else "<hr>" * BLANK_LINES * (not each.table)
        work += (_p(each.question) + "<hr>" * ANSWER_LINES) * bool(each.question)
        code = "\n".join(map(markup, each.code))
        code = f'<pre class="python">{code}</pre>' if each.is_python else f"<pre>{code}</pre>"
        beside, below = ("", code) if each.is_python or each.is_in_picture else (code, "")
        figure = _figure(page, each.first, Rect(0, 0, 640, 480 if has_table or below else 600))
        top = f'<div class="top{"" if has_table else " large"}">{figure}{beside}</div>{below}'
        said = [each.algorithm if self._delivery.title else "", each.source]
        body = _p(" \u00b7 ".join(filter(None, said))) + _p(f"{each.goal} {task}".strip()) + top
        body += _p(each.settings) + _p(" ".join(filter(None, each.rules))) + work
        title = self._delivery.title or (page.title if each.source else each.algorithm)
        if self._variants:
            title = f"{title} \u2013 {say('paper.variant', number=str(number))}"
        return self._section(title, body, is_key=False)

    def _blank_table(self, each: Exercise) -> str:
        """Give a table to fill in. Variants all have as many rows."""
        headings, *rows = each.table
        empty, note = [""] * len(headings), ""
        if len(each.blank) > 1:  # It has a row for each of several things, whatever happens.
            shown: Table = [[row[0], *empty[1:]] for row in rows[:MOST_ROWS]]
        else:
            alike = (other for _, other in self._numbered if other.algorithm == each.algorithm)
            needed = max(len(other.table) - 1 for other in alike)
            count = min(MOST_BLANK_ROWS, needed + SPARE_ROWS - needed % SPARE_ROWS)
            example = rows[:1] if len(rows) > 1 else []
            shown = [*example, *[empty] * (count - len(example))]
            note = _p(self._say("paper.spare-rows" if needed < count else "paper.more-rows"))
        height = next(height for most, height in ROW_HEIGHTS.items() if len(shown) <= most)
        table = _table([headings, *shown], each.answer.voice)
        return f'{note}<div style="--row: {height}mm">{table}</div>'

    def _key(self, each: Exercise) -> str:
        page, table = each.answer, () if each.is_in_picture else each.table
        figure = _figure(page, page.frame, Rect(0, 0, 960, 420 if table else 720), with_legend=True)
        body = f'{_p(page.context)}<div class="{"" if table else "large"}">{figure}</div>'
        body += _p(each.solution) + _table(table[: MOST_ROWS + 1], page.voice)
        if len(table) > MOST_ROWS + 1:
            body += _p(self._say("paper.first-rows", rows=MOST_ROWS))
        return self._section(self._delivery.title or page.title, body, is_key=True)

    def _compact_key(self) -> str:
        """Give each variant's table; or, if those are long, its picture and its first column."""
        tables = [each.table for _, each in self._numbered]
        are_short = all(0 < len(table) <= MOST_COMPACT_ROWS for table in tables)
        width = max(_width(table, self._say) for table in tables) if are_short else math.inf
        sentences = {each.solution for _, each in self._numbered}
        shared, entries = sentences.pop() if len(sentences) == 1 else "", []
        for number, each in self._numbered:
            page = each.answer
            if width <= HALF_PAGE:
                shown = _table(each.table, page.voice)
            else:
                shown = _picture(page, page.frame, Rect(0, 0, 400, 300))
                column = [page.voice.show(row[0]) for row in each.table[: MOST_ROWS + 1]]
                if column:
                    names = " ".join(column[1:]) + " …" * (len(each.table) > len(column))
                    shown += _p(self._say("app.counter", name=column[0], value=names))
            label = self._say("paper.variant", number=str(number))
            label += f" \u2013 {each.algorithm}" if self._is_race else ""
            seed = self._say("app.seed", seed=str(each.seed))
            caption = f"<figcaption><b>{markup(label)}</b> ({markup(seed)})</figcaption>"
            entries.append(
                f"<figure>{caption}{shown}{_p('' if shared else each.solution)}</figure>"
            )
        kind = "halves" if THIRD_OF_A_PAGE < width <= HALF_PAGE else "thirds"
        body = f'{_p(shared)}<div class="several compact {kind}">{"".join(entries)}</div>'
        return self._section(self._delivery.title or self._first.algorithm, body, is_key=True)

    def _six(self, numbered: Sequence[tuple[int, Exercise]], is_key: bool) -> str:
        first, figures = self._first, []
        for number, each in numbered:
            page = each.answer
            answer = _alone(page.frame) if each.goal else page.frame
            frame = answer if is_key else each.first
            caption = markup(page.context if is_key else each.source)
            said = _p(each.solution) if is_key and each.question else ""
            figures.append(
                f"<figure><figcaption><b>{number}.</b> {caption}</figcaption>\n"
                f"{_picture(page, frame, Rect(0, 0, 560, 470))}{said}</figure>"
            )
        # With no goal of its own, a puzzle is there for the first algorithm to be tried on.
        title = self._say("paper.solve-these") if first.goal else first.algorithm
        task = self._delivery.instructions or first.goal or self._say("paper.mark-these")
        body = "" if is_key else _p(task) + _p("" if first.goal else first.settings)
        body += f'<div class="several">{"".join(figures)}</div>'
        return self._section(self._delivery.title or title, body, is_key=is_key)

    def _section(self, title: str, body: str, *, is_key: bool) -> str:
        corner = markup(self._say("paper.answers" if is_key else "paper.name"))
        corner = f"<b>{corner}</b>" if is_key else f"{corner} {'_' * 24}"
        header = f"<header><h1>{markup(title)}</h1><span>{corner}</span></header>"
        return f'<section class="{"key" if is_key else "exercise"}">\n{header}\n{body}\n</section>'


def _p(text: str) -> str:
    return f"<p>{markup(text)}</p>\n" if text else ""


def _table(table: Table, voice: Voice) -> str:
    def row(tag: str, values: Iterable[Fact]) -> str:
        return f"<tr>{''.join(f'<{tag}>{cell(value)}</{tag}>' for value in values)}</tr>\n"

    def cell(value: Fact) -> str:
        if isinstance(value, Boxed | Struck):
            tag = "b" if isinstance(value, Boxed) else "s"
            return f"<{tag}>{cell(value.value)}</{tag}>"
        return markup(voice.show(value))

    if not table:
        return ""
    headings, *rows = table
    opening = '<table class="wide">' if len(headings) > 13 else "<table>"
    body = "".join(row("td", values) for values in rows)
    return f"{opening}<thead>{row('th', headings)}</thead>\n{body}</table>"


def _width(table: Table, voice: Voice) -> int:
    return sum(max(len(voice.show(cell)) for cell in column) for column in zip(*table, strict=True))


def _alone(frame: Frame) -> Frame:
    """Give the answer without the search that found it."""
    marks = {item: value for item, value in frame.step.marks.items() if value is not None}
    return Frame(marks, frame.step)


def _figure(page: Page, frame: Frame, area: Rect, *, with_legend: bool = False) -> str:
    return f"<figure>{_picture(page, frame, area, with_legend=with_legend)}</figure>"


def _picture(page: Page, frame: Frame, area: Rect, *, with_legend: bool = False) -> str:
    view = page.view(area)
    shapes = all_shapes(view, frame)
    if with_legend:
        key, bottom = legend(view, page.legend, Rect(10, area.height + 2, area.width - 20, 22))
        shapes, area = shapes + key, area._replace(height=bottom + 4)
    return svg(shapes, area, page.voice.show, page.title)
