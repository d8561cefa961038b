"""The table of verdicts: at the console, as JSON, as a spreadsheet and as a page."""

import json
import re
from collections.abc import Sequence

from lang import Voice
from marking.verdicts import Verdict
from player.export.markup import document, markup
from player.export.table import csv_text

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


def as_json(verdict: Verdict) -> str:
    """Give a file's line of JSON, which is the same in every language."""
    fields = {"file": verdict.file.name, "status": verdict.status}
    counts = {"passed": verdict.passed, "cases": verdict.cases}
    return json.dumps(fields | counts | ({"reason": verdict.reason} if verdict.reason else {}))


def as_lines(verdict: Verdict, width: int, voice: Voice, program: str) -> str:
    """Give a file's row for the console. The command has a line of its own, to be copied whole."""
    file, passed, cases, _, sentence, command = _row(verdict, voice, program)
    row = f"{file:<{width}}  {f'{passed}/{cases}':>6}  {sentence}"
    return f"{row}\n{'':<{width + 10}}{command}" if command else row


def heading(width: int, voice: Voice) -> str:
    """Give the line above those rows."""
    file, passed, fault = (voice(f"mark.column.{name}") for name in ("file", "passed", "fault"))
    return f"{file:<{width}} {passed:>7}  {fault}"


def as_file(
    suffix: str, title: str, verdicts: Sequence[Verdict], voice: Voice, program: str
) -> str:
    """Give the text of a `.csv` or an `.html` file."""
    headings = [voice(f"mark.column.{name}") for name in COLUMNS]
    rows = [_row(verdict, voice, program) for verdict in verdicts]
    if suffix == ".csv":
        return csv_text([headings, *rows], voice)
    lines = ["".join(f"<th>{markup(text)}</th>" for text in headings)]
    lines += ["".join(f"<td>{markup(str(cell))}</td>" for cell in row) for row in rows]
    table = "\n".join(f"<tr>{line}</tr>" for line in lines)
    body = f"<h1>{markup(title)}</h1>\n<table>\n{table}\n</table>"
    return document(title, STYLE, body, voice.language)


def _row(verdict: Verdict, voice: Voice, program: str) -> tuple[str, int, int, str, str, str]:
    sentence = voice.show(verdict.sentence)
    command = verdict.replay.command(program, verdict.has_chance) if verdict.replay else ""
    texts = (verdict.file.name, sentence[0].upper() + sentence[1:], command)
    file, sentence, command = map(printable, texts)
    status = voice(f"mark.status.{verdict.status}")
    return file, verdict.passed, verdict.cases, status, sentence, command


def printable(text: str) -> str:
    """Keep a pupil's text from moving the cursor, or from starting a row of its own."""
    return re.sub("[\x00-\x1f\x7f-\x9f\u2028-\u202e\ud800-\udfff]", " ", text)
