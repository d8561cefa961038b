"""Turns Sheets into the text of an `.svg`, `.html` or `.csv` file."""

import csv
import io
from collections.abc import Sequence
from typing import Any

from models.phrase import Phrase
from models.sheet import Sheet
from views.svg import poster
from views.worksheet import worksheet

FORMULA_SIGNS = ("=", "+", "-", "@")


def render(suffix: str, sheets: Sequence[Sheet], language: str, *, several: bool = False) -> str:
    """Give a file's text. The sheets are one run, a race, or with `several` new puzzles."""
    if suffix == ".html":
        return worksheet(sheets, language, several=several)
    return poster(sheets) if suffix == ".svg" else spreadsheet(sheets, language)


def spreadsheet(sheets: Sequence[Sheet], language: str) -> str:
    """Give the trace tables as CSV, as the spreadsheets of that language expect it."""
    text = io.StringIO()
    text.write("\ufeff")  # Without this mark, Excel misreads accents.
    writer = csv.writer(text, delimiter=";" if language == "fr" else ",")
    for sheet in sheets:
        for number, row in enumerate(sheet.trace):
            owner = [sheet.title if number else Phrase("paper.run")] if len(sheets) > 1 else []
            writer.writerow(_cell(value, sheet, language) for value in [*owner, *row])
    return text.getvalue()


def _cell(value: Any, sheet: Sheet, language: str) -> str:
    """Write a number plainly, and keep a spreadsheet from taking words for a formula."""
    if isinstance(value, int | float):
        plain = str(value) if isinstance(value, int) else f"{value:.12g}"
        return plain.replace(".", ",") if language == "fr" else plain
    text = sheet.words(value)
    if text.startswith("(") and text.count(",") == 1:
        text = text.replace(",", ", ")  # Accountants write -2,3 as (2,3).
    return "'" + text if text.lstrip().startswith(FORMULA_SIGNS) else text
