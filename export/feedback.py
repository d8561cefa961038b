"""A page to hand back to each pupil: their mark, the cases, their smallest fault and their code."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from export.markup import document, markup
from export.svg import svg
from lang import Voice
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.phrase import Phrase
from models.program.judges.answers import Answer
from models.program.judges.calls import Way
from models.program.judges.ideas import size_of
from models.program.judges.tasks import has_end
from models.program.moment import Source
from models.steps import Frame, Step
from puzzles.program.cases import Assignment
from puzzles.program.marking import fault_of
from puzzles.program.register import Marked
from puzzles.program.showing import marks_of, own_picture
from puzzles.program.trials import Problem, as_called
from views.shapes import Rect
from views.view import all_shapes

AREA = Rect(0, 0, 480, 340)
LONGEST = 1500  # Characters of a value.
LARGEST_DRAWN = 400  # Vertices or cells.
SIGNS = {True: "✓", False: "✗", None: "?"}
STYLE = """
@page { size: A4; margin: 14mm; }
body { font: 11pt/1.35 sans-serif; color: #1d2430; max-width: 182mm; margin: auto; }
h1 { font-size: 17pt; } h1 span { float: right; } h2 { font-size: 12pt; break-after: avoid; }
ul { columns: 2; list-style: none; padding: 0; } .lost { font-weight: bold; color: #b3261e; }
.pictures { display: flex; gap: 6mm; break-inside: avoid; }
figure { margin: 0 0 3mm; width: 88mm; } figcaption { font-weight: bold; text-align: center; }
pre { font: 9.5pt/1.3 monospace; white-space: pre-wrap; overflow-wrap: anywhere; margin: 1mm; }
mark { font-weight: bold; background: #ffe08a; print-color-adjust: exact; }
"""


def pages_for(
    rows: Sequence[Marked], assignment: Assignment, voice: Voice, folder: Path
) -> dict[Path, bytes]:
    """Give each page, under its pupil's name. A namesake's has a number too."""
    pages, taken = {}, Counter[str]()
    for row in rows:
        name = re.sub(r'[\x00-\x1f<>:"/\\|?*]|^\.', "_", row.pupil.name)[:100] or "_"
        taken[name.lower()] += 1
        while taken[name.lower()] > 1:
            name = f"{name} ({taken[name.lower()]})"
            taken[name.lower()] += 1
        body = "\n".join(_body(row, assignment, voice))
        pages[folder / f"{name}.html"] = document(row.pupil.name, STYLE, body, voice.language)
    return pages


def _body(row: Marked, assignment: Assignment, voice: Voice) -> Iterator[str]:
    def tagged(tag: str, phrase: Phrase) -> str:
        text = voice.show(phrase)
        return f"<{tag}>{markup(text[:1].upper() + text[1:])}</{tag}>"

    grade, failure, instance = row.grade, row.grade.failure, row.grade.failed_puzzle
    mark = "" if row.status == "not-marked" else f"{grade.passed} / {len(grade.cases)}"
    yield f"<h1>{markup(row.pupil.name)} <span>{mark}</span></h1>"
    yield tagged("p", assignment.title)
    yield "<ul>"
    for case, is_passed in grade.cases if instance or not failure else ():
        style = "" if is_passed else ' class="lost"'
        yield f"<li{style}>{SIGNS[is_passed]} {markup(voice.show(case))}</li>"
    yield "</ul>"
    heading = "smallest" if instance else "stuck" if failure else "right"
    yield tagged("h2", Phrase(f"mark.page.{heading}"))
    yield from (tagged("p", each) for each in (fault_of(grade, assignment), *grade.remarks))
    if failure and instance:
        answers = {"yours": failure.answer} if failure.answer else {}
        answers["wanted"] = assignment.expected(instance, grade.way)
        figures = _figures(instance.model, grade.way, assignment.task, answers, voice)
        yield f'<div class="pictures">{"".join(figures)}</div>'
        texts = {"call": "\n".join(assignment.written(instance, grade.way))}
        for name, text in (texts | {name: _shown(each) for name, each in answers.items()}).items():
            yield tagged("b", Phrase(f"mark.page.{name}"))
            yield f"<pre>{markup(text[:LONGEST])}{'…' * (len(text) > LONGEST)}</pre>"
    if row.source:
        yield tagged("h2", Phrase("mark.page.code", file=row.source.path.name))
        yield f"<pre>{''.join(_listing(row.source, failure.fault.line if failure else None))}</pre>"


def _figures(
    model: Problem | None, way: Way, task: str, answers: dict[str, Answer], voice: Voice
) -> Iterator[str]:
    """Draw the puzzle with each answer on it; or once, if none can be drawn."""
    if not model or size_of(model)[0] > LARGEST_DRAWN:
        return
    if isinstance(model, Trip):
        model = as_called(model, way)
        model = model if has_end(task) else replace(model, end=None)
    elif isinstance(model, Maze) and way.call:
        model = replace(model, origin=0)
    drawn = {name: marks_of(model, way, task, each) for name, each in answers.items()}
    view = own_picture(model).view(model, AREA.inset(10))
    for name, marks in (drawn if any(drawn.values()) else {"puzzle": {}}).items():
        has_none = name == "wanted" and task and answers[name].value is None
        title = voice("mark.page.none" if has_none else f"mark.page.{name}")
        picture = svg(all_shapes(view, Frame(marks, Step(""))), AREA, voice.show, title)
        yield f"<figure>{picture}<figcaption>{markup(title)}</figcaption></figure>"


def _shown(answer: Answer) -> str:
    value = answer.changed if answer.value is None and answer.changed else answer.value
    return answer.printed if value is None and answer.printed else repr(value)


def _listing(source: Source, faulty: int | None) -> Iterator[str]:
    for number, text in enumerate(source.text.rstrip().split("\n"), 1):
        shown = source.cells[number].line or "" if source.cells else number
        line = f"{shown:>3}  {markup(text)}"
        yield f"<mark>{line}  ◀</mark>\n" if number == faulty else f"{line}\n"
