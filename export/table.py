"""Writes a run's trace, or a table, as a spreadsheet."""

import csv
import io
import math
import re
from collections.abc import Sequence
from contextlib import closing

from export.page import Page
from export.replay import advance, with_whole_log
from lang import Voice
from models.errors import PuzzleError
from models.log import KEPT, entries
from models.phrase import Fact, Phrase, Table
from models.steps import Steps
from player.narration import Narrator
from player.session import Session
from player.timeline import Timeline

MOST_ENTRIES = 1_000_000  # A spreadsheet has hardly more rows.
MOST_TRACE_ROWS = 100_000
FORMULA = r"[=+@-].*"
DATE_OR_TIME = r"\d+(\s*[-:/,.\s]\s*\d+)+"  # Such as `2: 3`, `1 - 2` or `3/4`.


def spreadsheet(session: Session) -> Steps[str]:
    """Give each run's trace, or the table of a picture that was asked for. Racers are named."""
    lines = session.playback.track.timelines
    rows: list[Sequence[Fact]] = []
    for line in lines:
        page = Page(session, line)
        if page.is_asked and page.picture.table:
            if entries(line.marks).lost + KEPT > MOST_ENTRIES:
                raise PuzzleError("paper.too-many-rows", rows=MOST_ENTRIES)
            table = page.picture.table(line.model, (yield from with_whole_log(line)))
        elif page.demo.study:
            table = page.demo.study.table(line.model)
        else:
            table = yield from _trace(line, page.words._replace(in_full=True))
        if len(lines) > 1:
            table = [[Phrase("paper.run"), *table[0]], *([page.title, *row] for row in table[1:])]
        rows += table
    return csv_text(rows, session.voice)


def _trace(line: Timeline, words: Narrator) -> Steps[Table]:
    """Give a table with a row for each step, as far as the current one."""
    say, panel = words.voice, line.algorithm.panel
    headings = [words.say(f"panel.{name}") for name in panel]
    headings += [counter.name for counter in words.counters(line)]
    rows: list[list[Fact]] = [[say("paper.step"), say("paper.event"), *headings]]

    def row(at: Timeline) -> list[Fact]:
        work = [at.work] if at.algorithm.work else []
        counts = [at.tally[key] for key in at.algorithm.counters]
        shown = [at.shown.get(name, "") for name in panel]
        return [at.index, words.sentence(at.step), *shown, *work, *counts]

    with closing(line.replay(math.inf)) as replay:
        # A pupil's code may not do the same twice, so the replay may finish early.
        while replay.index < min(line.index, MOST_TRACE_ROWS) and not replay.finished:
            rows.append(row(replay))
            yield from advance(replay, replay.index + 1)
    if left_out := line.index - replay.index:
        rows.append(["", say("paper.left-out", steps=left_out), *[""] * len(headings)])
    return [*rows, row(line)]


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
