"""Writes a table as a spreadsheet."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import replace

from export.page import Shot, page_of
from export.replay import trace_of, with_whole_log
from lang import Voice
from models.errors import PuzzleError
from models.log import KEPT, entries
from models.phrase import Fact, Phrase, Table
from models.steps import Steps

MOST_ENTRIES = 1_000_000  # A spreadsheet has hardly more rows.
FORMULA = r"[=+@-].*"
DATE_OR_TIME = r"\d+(\s*[-:/,.\s]\s*\d+)+"  # Such as `2: 3`, `1 - 2` or `3/4`.


def spreadsheet(sources: Sequence[Shot]) -> Steps[str]:
    """Give each run's trace, or the table of a picture that was asked for. Racers are named."""
    rows = []
    for source in sources:
        demo, line, words, picture, is_asked = source
        if is_asked and picture.table:
            if entries(line.marks).lost + KEPT > MOST_ENTRIES:
                raise PuzzleError("paper.too-many-rows", rows=MOST_ENTRIES)
            table = picture.table(line.model, (yield from with_whole_log(line)))
        elif demo.study:
            table = demo.study.table(line.model)
        else:
            table = yield from trace_of(line, replace(words, in_full=True))
        title = page_of(source).title
        for number, row in enumerate(table):
            owner = [title if number else Phrase("paper.run")] if len(sources) > 1 else []
            rows.append([*owner, *row])
    return csv_text(rows, sources[0].words.voice)


def csv_text(table: Table, voice: Voice) -> str:
    """Give a table as CSV, as the spreadsheets of that language expect it."""
    text = io.StringIO()
    text.write("\ufeff")  # Without this mark, Excel misreads accents.
    writer = csv.writer(text, delimiter=voice.habits.csv_separator)
    writer.writerows([_cell(value, voice) for value in row] for row in table)
    return text.getvalue()


def _cell(value: Fact, voice: Voice) -> str:
    """Write a number plainly, and keep a spreadsheet from taking words for a formula or a date."""
    if isinstance(value, int | float):
        plain = str(value) if isinstance(value, int) else f"{value:.12g}"
        return plain.replace(".", voice.habits.decimal_point)
    text = voice.show(value)
    if text.startswith("(") and text.count(",") == 1:
        text = text.replace(",", ", ")  # Accountants write -2,3 as (2,3).
    return "'" + text if re.fullmatch(f"(?s){FORMULA}|{DATE_OR_TIME}", text.strip()) else text
