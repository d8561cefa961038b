"""Writes a worksheet: one self-contained page for A4, with the answers on a sheet of their own."""

from collections.abc import Sequence

from models.phrase import Phrase
from models.steps import Frame, Step
from player.export.markup import document, markup
from player.export.page import Page
from player.export.svg import legend, svg
from views.shapes import Rect
from views.view import all_shapes

PER_PAGE = 6
MOST_CODE_LINES = 24

STYLE = """
@page { size: A4; margin: 12mm; }
body { font: 10.5pt/1.3 sans-serif; color: #1d2430; max-width: 186mm; margin: auto; }
section + section { break-before: page; }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 6mm; }
header span { white-space: nowrap; }
h1 { font-size: 14pt; margin: 0; overflow-wrap: anywhere; }
p { margin: 1.5mm 0; }
figure { margin: 0; break-inside: avoid; }
svg { display: block; width: 100%; max-height: 80mm; }
.top { display: flex; gap: 5mm; align-items: center; }
.top figure { flex: 1; }
pre { font: 9.5pt/1.3 sans-serif; margin: 0; max-width: 72mm; white-space: pre-wrap; }
.several { display: grid; grid-template-columns: 1fr 1fr; gap: 3mm 6mm; }
.several svg { max-height: 74mm; }
.several figcaption { font-size: 8.5pt; }
table { width: 100%; border-collapse: collapse; font-size: 8.5pt; line-height: 1.1; }
th, td { border: 0.2mm solid #5f6672; padding: 0 1.2mm; text-align: left; overflow-wrap: anywhere; }
tr { height: 5.2mm; break-inside: avoid; }
.key tr { height: 4.5mm; }
.key table { font-size: 7.5pt; }
th:first-child { width: 5mm; }
th:nth-child(2):not(:last-child) { width: 46%; }
@media screen { section { margin: 10mm 0; } }
"""


def worksheet(pages: Sequence[Page], *, several: bool) -> str:
    """Give the page: the exercises first, then the answers. `several` puts six on a page."""
    sections, language = [], pages[0].voice.language
    for is_key in (False, True):
        if several:
            starts = range(0, len(pages), PER_PAGE)
            sections += [_gallery(pages[n : n + PER_PAGE], n + 1, is_key) for n in starts]
        else:
            sections += [_exercise(page, is_key) for page in pages]
    return document(pages[0].title, STYLE, "\n".join(sections), language)


def _exercise(page: Page, is_key: bool) -> str:
    headings, *rows = [[markup(page.voice.show(value)) for value in row] for row in page.exercise]
    task = page.sentence if is_key else f"{page.voice.show(Phrase('paper.task'))} {page.convention}"
    lines = ["<tr>" + "".join(f"<th>{heading}</th>" for heading in headings) + "</tr>"]
    for index, (number, *cells) in enumerate(rows):
        is_example = index == 0 and len(rows) > 1
        filled = (f"<td>{cell if is_key or is_example else ''}</td>" for cell in cells)
        lines.append(f"<tr><td>{number}</td>{''.join(filled)}</tr>")
    code = markup("\n".join(page.code[:MOST_CODE_LINES]))
    figure = _figure(page, is_key, Rect(0, 0, 640, 420), with_legend=is_key)
    body = (
        f"<p>{markup(page.context)}</p>\n"
        f'<div class="top"><figure>{figure}</figure><pre>{code}</pre></div>\n'
        f"<p>{markup(task)}</p>\n<table>\n" + "\n".join(lines) + "\n</table>"
    )
    return _section(page, page.title, body, is_key)


def _gallery(pages: Sequence[Page], first: int, is_key: bool) -> str:
    if is_key:  # The answer alone, without the search that found it.
        pages = [each._replace(last=_alone(each.last.step)) for each in pages]
    figures = (
        f"<figure><figcaption><b>{number}.</b> {markup(page.context)}</figcaption>\n"
        f"{_figure(page, is_key, Rect(0, 0, 560, 470), with_legend=False)}</figure>"
        for number, page in enumerate(pages, first)
    )
    title = pages[0].voice.show(Phrase("paper.solve-these"))
    return _section(pages[0], title, f'<div class="several">{"".join(figures)}</div>', is_key)


def _alone(step: Step) -> Frame:
    return Frame({item: value for item, value in step.marks.items() if value is not None}, step)


def _section(page: Page, title: str, body: str, is_key: bool) -> str:
    corner = markup(page.voice.show(Phrase("paper.answers" if is_key else "paper.name")))
    corner = f"<b>{corner}</b>" if is_key else f"{corner} {'_' * 24}"
    header = f"<header><h1>{markup(title)}</h1><span>{corner}</span></header>"
    header += "" if is_key else f"<p>{markup(page.goal)}</p>"
    return f'<section class="{"key" if is_key else "exercise"}">\n{header}\n{body}\n</section>'


def _figure(page: Page, is_key: bool, area: Rect, *, with_legend: bool) -> str:
    view = page.view(area)
    shapes = all_shapes(view, page.last if is_key else page.first)
    if with_legend:
        key, bottom = legend(view, page, Rect(10, area.height + 2, area.width - 20, 20))
        shapes, area = shapes + key, area._replace(height=bottom + 4)
    return svg(shapes, area, page.voice.show, page.title)
