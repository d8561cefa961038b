"""The table of grades: at the console, as JSON, as a spreadsheet and as a page."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from export.markup import document, html_table, tagged
from export.table import csv_text
from lang import Voice
from models.phrase import Fact, Phrase
from models.writing import encoded
from puzzles.program.like import Assignment
from puzzles.program.marking import UNREAD
from puzzles.program.register import Marked
from puzzles.program.trials import shape_of
from puzzles.request import Marking, quoted

COLUMNS = ("file", "passed", "cases", "status", "fault", "command")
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
    grade, ruling = row.grade, row.grade.ruling
    fields: dict[str, object] = {"file": row.file, "status": ruling.status}
    fields |= {"passed": grade.passed, "cases": len(grade.cases)}
    fields |= {} if ruling.is_right else {"reason": ruling.reason}
    fields |= {"pupil": row.pupil.name} | ({"call": grade.way.call} if grade.way.call else {})
    return json.dumps(fields)


class MarkSheet:
    """Puts the rows of one marking into words."""

    def __init__(self, marking: Marking, assignment: Assignment, program: str) -> None:
        self._marking, self.assignment, self._program = marking, assignment, program
        self.voice = Voice(marking.request.lang)

    def summary(self, rows: Sequence[Marked]) -> str:
        """Say how many are right."""
        right = sum(row.grade.ruling.is_right for row in rows)
        return self.voice("mark.summary", task=self.assignment.title, right=right, files=len(rows))

    def sentence(self, row: Marked) -> str:
        """Give a row's first fault, and how it was called if the teacher did not say."""
        grade, ruling, call = row.grade, row.grade.ruling, row.grade.way.call
        said = [grade.sentence, *grade.remarks]
        if self.voice.has(tip := f"mark.tip.{ruling.reason}"):
            said.append(Phrase(tip))
        if call and call != self.assignment.named and (ruling.instance or ruling.is_right):
            said.append(Phrase("mark.called" if grade.passed else "mark.tried", call=call))
        said += [row.advice] if row.advice else []
        said += shape_of(grade.way.form)
        text = " ".join(re.sub(r"(?<![.?])$", ".", self.voice.show(each)) for each in said)
        return printable(text[0].upper() + text[1:])

    def as_lines(self, rows: Sequence[Marked]) -> Iterator[str]:
        """Give the table for the console. A command has a line of its own, to be copied whole."""
        pupil, passed, fault = self._headings(["pupil", "passed", "fault"])
        names = [printable(row.pupil.name if "/" in row.file else row.file) for row in rows]
        width = max(map(len, (pupil, *names)))
        yield f"{pupil:<{width}} {passed:>7}  {fault}"
        for row, name in zip(rows, names, strict=True):
            cells = self._cells(row)
            score = "-" if cells["passed"] == "" else f"{cells['passed']}/{cells['cases']}"
            yield f"{name:<{width}}  {score:>6}  {cells['fault']}"
            if cells["command"]:
                yield f"{'':<{width + 10}}{cells['command']}"
        if common := self._commonest(rows):
            yield from ("", self.voice("mark.commonest"), *(f"  {line}" for line in common))

    def as_file(self, rows: Sequence[Marked], suffix: str) -> bytes:
        """Give a `.csv` or an `.html` file."""
        columns = [*COLUMNS, "pupil"] if suffix == ".csv" else ["pupil", *COLUMNS]
        table: list[Sequence[Fact]] = [self._headings(columns)]
        table += ([cells[name] for name in columns] for cells in map(self._cells, rows))
        if suffix == ".csv":
            return encoded(csv_text(table, self.voice))
        body = tagged("h1", self.summary(rows)) + html_table(table, self.voice)
        if items := "".join(tagged("li", line) for line in self._commonest(rows)):
            body += tagged("h2", self.voice("mark.commonest")) + f"<ul>{items}</ul>"
        return document(self.summary(rows), STYLE, body, self.voice.language)

    def _headings(self, columns: Sequence[str]) -> list[str]:
        return [self.voice(f"mark.column.{name}") for name in columns]

    def _cells(self, row: Marked) -> dict[str, Fact]:
        grade, ruling = row.grade, row.grade.ruling
        status = "unread" if ruling.reason in UNREAD else ruling.status
        return {
            "pupil": printable(row.pupil.name),
            "file": printable(row.file),
            "passed": "" if status == "not-marked" else grade.passed,  # No mark is not a mark of 0.
            "cases": len(grade.cases),
            "status": self.voice(f"mark.status.{status}"),
            "fault": self.sentence(row),
            "command": printable(self._command(row)) if ruling.instance else "",
        }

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
            if not (fault := row.grade.ruling).is_right:
                kind = "unread" if fault.reason in UNREAD else fault.reason
                kind = kind if self.voice.has(f"mark.kind.{kind}") else fault.status
                title = self.voice(f"mark.kind.{kind}", name=fault.phrase.facts.get("name", ""))
                groups.setdefault(title, []).append(printable(row.pupil.name))
        ranked = sorted(groups.items(), key=lambda group: -len(group[1]))
        return [
            self.voice("mark.group", count=len(v), kind=printable(k), names=v) for k, v in ranked
        ]


def printable(text: str) -> str:
    """Keep a pupil's text from moving the cursor, or from starting a row of its own."""
    return re.sub("[\x00-\x1f\x7f-\x9f\u2028-\u202e\ud800-\udfff]", " ", text)
