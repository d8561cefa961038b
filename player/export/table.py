"""Writes a table as a spreadsheet."""

import csv
import io
from collections.abc import Sequence

from lang import Voice
from models.phrase import Fact, Phrase, Table
from player.export.page import Page

FORMULA_SIGNS = ("=", "+", "-", "@")


def spreadsheet(pages: Sequence[Page]) -> str:
    """Give the pages' tables, one under another. In a race, each row names its run."""
    rows = []
    for page in pages:
        for number, row in enumerate(page.trace):
            owner = [page.title if number else Phrase("paper.run")] if len(pages) > 1 else []
            rows.append([*owner, *row])
    return csv_text(rows, pages[0].voice)


def csv_text(table: Table, voice: Voice) -> str:
    """Give a table as CSV, as the spreadsheets of that language expect it, and signed as ours."""
    text = io.StringIO()
    text.write("\ufeff")  # Without this mark, Excel misreads accents.
    writer = csv.writer(text, delimiter=voice.habits.csv_separator)
    for number, row in enumerate(table):
        writer.writerow(_cell(value, voice) for value in row)
        if number == 0:  # The signature that `guard` looks for: the headings end with no CR.
            text.seek(text.tell() - 2)
            text.truncate()
            text.write("\n")
    return text.getvalue()


def _cell(value: Fact, voice: Voice) -> str:
    """Write a number plainly, and keep a spreadsheet from taking words for a formula."""
    if isinstance(value, int | float):
        plain = str(value) if isinstance(value, int) else f"{value:.12g}"
        return plain.replace(".", voice.habits.decimal_point)
    text = voice.show(value)
    if text.startswith("(") and text.count(",") == 1:
        text = text.replace(",", ", ")  # Accountants write -2,3 as (2,3).
    return "'" + text if text.lstrip().startswith(FORMULA_SIGNS) else text
