"""The table of grades: at the console, as JSON, as a spreadsheet and as a page."""

import json
import re
from collections.abc import Sequence

from export.markup import document, markup
from export.table import csv_text
from lang import Voice
from puzzles.program.marking import Grade

COLUMNS = ("file", "passed", "cases", "status", "fault", "command")
STYLE = """
@page { size: A4 landscape; margin: 12mm; }
body { font: 11pt/1.3 sans-serif; color: #1d2430; }
h1 { font-size: 14pt; }
table { border-collapse: collapse; }
th, td { border: 0.2mm solid #5f6672; padding: 1mm 2mm; text-align: left; vertical-align: top; }
tr { break-inside: avoid; }
td:last-child { font: 9pt monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
td:last-child { user-select: all; }
"""


def as_json(grade: Grade) -> str:
    """Give a file's line of JSON, which is the same in every language."""
    fields = {"file": grade.file.name, "status": grade.status}
    counts = {"passed": grade.passed, "cases": grade.cases}
    return json.dumps(fields | counts | ({"reason": grade.reason} if grade.reason else {}))


def as_lines(grade: Grade, width: int, voice: Voice, program: str) -> str:
    """Give a file's row for the console. The command has a line of its own, to be copied whole."""
    file, passed, cases, _, sentence, command = _row(grade, voice, program)
    row = f"{file:<{width}}  {f'{passed}/{cases}':>6}  {sentence}"
    return f"{row}\n{'':<{width + 10}}{command}" if command else row


def heading(width: int, voice: Voice) -> str:
    """Give the line above those rows."""
    file, passed, fault = (voice(f"mark.column.{name}") for name in ("file", "passed", "fault"))
    return f"{file:<{width}} {passed:>7}  {fault}"


def as_file(suffix: str, title: str, grades: Sequence[Grade], voice: Voice, program: str) -> str:
    """Give the text of a `.csv` or an `.html` file."""
    headings = [voice(f"mark.column.{name}") for name in COLUMNS]
    rows = [_row(grade, voice, program) for grade in grades]
    if suffix == ".csv":
        return csv_text([headings, *rows], voice)
    lines = ["".join(f"<th>{markup(text)}</th>" for text in headings)]
    lines += ["".join(f"<td>{markup(str(cell))}</td>" for cell in row) for row in rows]
    table = "\n".join(f"<tr>{line}</tr>" for line in lines)
    body = f"<h1>{markup(title)}</h1>\n<table>\n{table}\n</table>"
    return document(title, STYLE, body, voice.language)


def _row(grade: Grade, voice: Voice, program: str) -> tuple[str, int, int, str, str, str]:
    sentence = voice.show(grade.sentence)
    command = grade.replay.command(program, grade.has_chance) if grade.replay else ""
    texts = (grade.file.name, sentence[0].upper() + sentence[1:], command)
    file, sentence, command = map(printable, texts)
    status = voice(f"mark.status.{grade.status}")
    return file, grade.passed, grade.cases, status, sentence, command


def printable(text: str) -> str:
    """Keep a pupil's text from moving the cursor, or from starting a row of its own."""
    return re.sub("[\x00-\x1f\x7f-\x9f\u2028-\u202e\ud800-\udfff]", " ", text)
