"""A page to hand back to each pupil: their mark, the cases, their smallest fault and their code."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from export.markup import document, markup, tagged
from export.svg import svg
from lang import Voice
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.phrase import Phrase
from models.program.judges.answers import Answer
from models.program.judges.ideas import size_of
from models.program.judges.tasks import has_end
from models.program.moment import Source
from models.steps import Frame, Step
from puzzles.program.register import Marked
from puzzles.program.showing import marks_of, own_picture
from puzzles.program.trials import Instance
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
    rows: Sequence[Marked], task: Phrase, voice: Voice, folder: Path
) -> dict[Path, bytes]:
    """Give each page, under its pupil's name. A namesake's has a number too."""
    pages, taken = {}, set[str]()
    for row in rows:
        safe = re.sub(r'[\x00-\x1f<>:"/\\|?*]|^\.', "_", row.pupil.name)[:100] or "_"
        names = chain([safe], (f"{safe} ({number})" for number in count(2)))
        name = next(name for name in names if name.lower() not in taken)
        taken.add(name.lower())
        body = "\n".join(_body(row, task, voice))
        pages[folder / f"{name}.html"] = document(row.pupil.name, STYLE, body, voice.language)
    return pages


def _body(row: Marked, task: Phrase, voice: Voice) -> Iterator[str]:
    def said(tag: str, phrase: Phrase) -> str:
        text = voice.show(phrase)
        return tagged(tag, text[:1].upper() + text[1:])

    grade, ruling, instance = row.grade, row.grade.ruling, row.grade.ruling.instance
    mark = "" if ruling.status == "not-marked" else f"{grade.passed} / {len(grade.cases)}"
    yield f"<h1>{markup(row.pupil.name)} <span>{mark}</span></h1>"
    yield said("p", task)
    yield "<ul>"
    for case, is_passed in grade.cases.items() if instance or ruling.is_right else ():
        style = "" if is_passed else ' class="lost"'
        yield f"<li{style}>{SIGNS[is_passed]} {markup(voice.show(case))}</li>"
    yield "</ul>"
    heading = "smallest" if instance else "right" if ruling.is_right else "stuck"
    yield said("h2", Phrase(f"mark.page.{heading}"))
    yield from (said("p", each) for each in (grade.sentence, *grade.remarks))
    if instance:
        answers = {"yours": ruling.answer} if ruling.answer else {}
        answers["wanted"] = instance.expected()
        yield f'<div class="pictures">{"".join(_figures(instance, answers, voice))}</div>'
        texts = {"call": instance.written()} | {name: _shown(answers[name]) for name in answers}
        for name, text in texts.items():
            yield said("b", Phrase(f"mark.page.{name}"))
            yield tagged("pre", text if len(text) <= LONGEST else text[:LONGEST] + "…")
    if row.runner:
        yield said("h2", Phrase("mark.page.code", file=row.runner.source.path.name))
        yield f"<pre>{''.join(_listing(row.runner.source, ruling.line))}</pre>"


def _figures(instance: Instance, answers: dict[str, Answer], voice: Voice) -> Iterator[str]:
    """Draw the puzzle with each answer on it; or once, if none can be drawn."""
    if not instance.model or size_of(instance.model)[0] > LARGEST_DRAWN:
        return
    model = instance.renamed()
    if isinstance(model, Maze) and instance.call:
        model = replace(model, origin=0)
    drawn = {name: marks_of(replace(instance, model=model), answers[name]) for name in answers}
    if isinstance(model, Trip) and not has_end(instance.task):
        model = replace(model, end=None)
    view = own_picture(model).view(model, AREA.inset(10))
    for name, marks in (drawn if any(drawn.values()) else {"puzzle": {}}).items():
        has_none = name == "wanted" and instance.task and answers[name].value is None
        title = voice("mark.page.none" if has_none else f"mark.page.{name}")
        picture = svg(all_shapes(view, Frame(marks, Step(""))), AREA, voice.show, title)
        yield f"<figure>{picture}{tagged('figcaption', title)}</figure>"


def _shown(answer: Answer) -> str:
    value = answer.changed if answer.value is None and answer.changed else answer.value
    return answer.printed if value is None and answer.printed else repr(value)


def _listing(source: Source, faulty: int | None) -> Iterator[str]:
    for number, text in enumerate(source.text.rstrip().split("\n"), 1):
        shown = source.cells[number].line or "" if source.cells else number
        line = f"{shown:>3}  {markup(text)}"
        yield f"<mark>{line}  ◀</mark>\n" if number == faulty else f"{line}\n"
