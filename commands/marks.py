"""The table of grades: at the console, as JSON, as a spreadsheet and as a page."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from export.markup import document, markup
from export.table import csv_text
from lang import Voice
from models.phrase import Fact, Phrase
from models.writing import encoded
from puzzles.program.cases import Assignment
from puzzles.program.marking import UNREAD, fault_of, shape_of
from puzzles.program.register import Marked
from puzzles.request import Marking, quoted

COLUMNS = ("file", "passed", "cases", "status", "fault", "command", "pupil")
STYLE = """
@page { size: A4 landscape; margin: 12mm; }
body { font: 11pt/1.3 sans-serif; color: #1d2430; }
h1, h2 { font-size: 14pt; }
table { border-collapse: collapse; }
th, td { border: 0.2mm solid #5f6672; padding: 1mm 2mm; text-align: left; vertical-align: top; }
tr { break-inside: avoid; }
td:last-child { font: 9pt monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
td:last-child { user-select: all; }
"""


def as_json(row: Marked) -> str:
    """Give a pupil's line of JSON, which is the same in every language."""
    grade = row.grade
    fields: dict[str, object] = {"file": row.file, "status": row.status}
    fields |= {"passed": grade.passed, "cases": len(grade.cases)}
    fields |= {"reason": grade.failure.reason} if grade.failure else {}
    fields |= {"pupil": row.pupil.name} | ({"call": grade.way.call} if grade.way.call else {})
    return json.dumps(fields)


class MarkSheet:
    """Puts the rows of one marking into words."""

    def __init__(self, marking: Marking, assignment: Assignment, program: str) -> None:
        self._marking, self.assignment, self._program = marking, assignment, program
        self.voice = Voice(marking.request.lang)

    def summary(self, rows: Sequence[Marked]) -> str:
        """Say how many are right."""
        right = sum(row.status == "solved" for row in rows)
        return self.voice("mark.summary", task=self.assignment.title, right=right, files=len(rows))

    def sentence(self, row: Marked) -> str:
        """Give a row's first fault, and how it was called if the teacher did not say."""
        grade, failure = row.grade, row.grade.failure
        said = [fault_of(grade, self.assignment), *grade.remarks]
        if failure and self.voice.has(tip := f"mark.tip.{failure.reason}"):
            said.append(Phrase(tip))
        was_called = grade.way.call and (grade.failed_puzzle or not failure)
        if was_called and grade.way.call != self.assignment.named:
            key = "mark.called" if grade.passed else "mark.tried"
            said.append(Phrase(key, call=grade.way.call))
        if better := grade.better:
            said.append(Phrase("mark.try-call", call=better.way.call, passed=better.passed))
        said += shape_of(grade.way.form)
        text = " ".join(re.sub(r"(?<![.?])$", ".", self.voice.show(each)) for each in said)
        return printable(text[0].upper() + text[1:])

    def as_lines(self, rows: Sequence[Marked]) -> Iterator[str]:
        """Give the table for the console. A command has a line of its own, to be copied whole."""
        pupil, passed, fault = (
            self.voice(f"mark.column.{n}") for n in ("pupil", "passed", "fault")
        )
        cells = [self._cells(row) for row in rows]
        names = [each[0] if "/" not in each[0] else each[-1] for each in cells]
        width = max(map(len, (pupil, *names)))
        yield f"{pupil:<{width}} {passed:>7}  {fault}"
        for row, name, (_, mark, cases, _, sentence, command, _) in zip(
            rows, names, cells, strict=True
        ):
            score = "-" if row.status == "not-marked" else f"{mark}/{cases}"
            yield f"{name:<{width}}  {score:>6}  {sentence}"
            yield from [f"{'':<{width + 10}}{command}"] if command else ()
        if common := self._commonest(rows):
            yield from ("", self.voice("mark.commonest"), *(f"  {line}" for line in common))

    def as_file(self, rows: Sequence[Marked], suffix: str) -> bytes:
        """Give the text of a `.csv` or an `.html` file."""
        headings = [self.voice(f"mark.column.{name}") for name in COLUMNS]
        cells = [self._cells(row) for row in rows]
        if suffix == ".csv":
            return encoded(csv_text([headings, *cells], self.voice))
        lines = ["".join(f"<th>{markup(text)}</th>" for text in [headings[-1], *headings[:-1]])]
        lines += [
            "".join(f"<td>{markup(str(c))}</td>" for c in [row[-1], *row[:-1]]) for row in cells
        ]
        title, table = self.summary(rows), "\n".join(f"<tr>{line}</tr>" for line in lines)
        body = f"<h1>{markup(title)}</h1>\n<table>\n{table}\n</table>"
        if items := "".join(f"<li>{markup(line)}</li>" for line in self._commonest(rows)):
            body += f"\n<h2>{markup(self.voice('mark.commonest'))}</h2>\n<ul>{items}</ul>"
        return document(title, STYLE, body, self.voice.language)

    def _cells(self, row: Marked) -> tuple[str, Fact, Fact, str, str, str, str]:
        grade, failure = row.grade, row.grade.failure
        status = "unread" if failure and failure.reason in UNREAD else row.status
        command = self._command(row) if grade.failed_puzzle else ""
        mark = "" if status == "not-marked" else grade.passed  # No mark is not a mark of 0.
        words = self.voice(f"mark.status.{status}"), self.sentence(row), printable(command)
        return printable(row.file), mark, len(grade.cases), *words, printable(row.pupil.name)

    def _command(self, row: Marked) -> str:
        """Give the command that marks one pupil again, and so finds the same puzzle to play."""
        place, request, like, _, any_order, *_ = self._marking
        stated = {"task": request.task, "like": str(like or ""), "on": request.source}
        options = {name: value for name, value in stated.items() if value} | {**request.options}
        again = replace(request, puzzle="mark", source=str(place), options=options, output="window")
        command = again.command(self._program, seeded="seed" in request.flags)
        return f"{command}{' --any-order' * any_order} --watch={quoted(row.pupil.entry.name)}"

    def _commonest(self, rows: Sequence[Marked]) -> list[str]:
        """Group a class's first faults by their kind, commonest first."""
        groups: dict[str, list[str]] = {}
        for row in rows if len(rows) > 1 else ():
            if failure := row.grade.failure:
                kind = "unread" if failure.reason in UNREAD else failure.reason
                key = (
                    f"mark.kind.{kind}"
                    if self.voice.has(f"mark.kind.{kind}")
                    else f"mark.kind.{row.status}"
                )
                title = self.voice(key, name=failure.fault.phrase.facts.get("name", ""))
                groups.setdefault(title, []).append(row.pupil.name)
        ranked = sorted(groups.items(), key=lambda group: -len(group[1]))
        return [
            printable(self.voice("mark.group", count=len(v), kind=k, names=v)) for k, v in ranked
        ]


def printable(text: str) -> str:
    """Keep a pupil's text from moving the cursor, or from starting a row of its own."""
    return re.sub("[\x00-\x1f\x7f-\x9f\u2028-\u202e\ud800-\udfff]", " ", text)
