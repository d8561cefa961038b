"""Writes the trace as a spreadsheet."""

import csv
import io
from collections.abc import Sequence

from lang import Voice
from models.phrase import Fact, Phrase
from player.export.page import Page

FORMULA_SIGNS = ("=", "+", "-", "@")


def spreadsheet(pages: Sequence[Page]) -> str:
    """Give the trace tables as CSV, as the spreadsheets of that language expect it."""
    text = io.StringIO()
    text.write("\ufeff")  # Without this mark, Excel misreads accents.
    writer = csv.writer(text, delimiter=pages[0].voice.habits.csv_separator)
    for page in pages:
        for number, row in enumerate(page.trace):
            owner = [page.title if number else Phrase("paper.run")] if len(pages) > 1 else []
            writer.writerow(_cell(value, page.voice) for value in [*owner, *row])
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
