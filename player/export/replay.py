"""Replays a run to make its Page: the trace table, and the words that go with its picture."""

import math
from functools import partial

from models.phrase import Fact
from models.steps import BUSY, Frame, Steps
from player.export.page import Page
from player.lesson import Lesson
from player.narration import Narrator, context
from player.timeline import Timeline
from puzzles.request import Model
from views.view import Picture

MOST_TRACE_ROWS = 100_000
MOST_EXERCISE_ROWS = 28  # As many as fit on a page under the picture.


def page_of(
    lesson: Lesson, line: Timeline, words: Narrator, picture: Picture[Model], *, most_rows: int
) -> Steps[Page]:
    """Make the Page of a timeline as far as its current step, leaving it where it is."""
    replay = line.replay(math.inf)
    first = _still(replay.frame)
    tables = _Tables(words)
    try:
        while replay.index < min(line.index, most_rows):
            tables.add(replay)
            while not replay.forward() and not replay.finished:
                yield BUSY
            if replay.finished and replay.index < line.index:  # A pupil's code may not repeat.
                break
            yield BUSY
    finally:
        replay.close()
    if replay.index < line.index:
        tables.leave_gap(line.index - replay.index)
    tables.add(line)
    say, convention, table = words.voice, lesson.puzzle.convention, lesson.puzzle.table
    return Page(
        title=f"{lesson.opened.name} - {words.title}",
        goal=words.say("goal"),
        convention=say.show(convention(line.model)) if convention else "",
        context=" \u00b7 ".join(
            filter(None, [lesson.opened.title, *map(say.show, context(lesson))])
        ),
        view=partial(picture.view, line.model),
        first=first,
        last=_still(line.frame),
        sentence=words.sentence(line.step),
        legend={name: words.say(f"legend.{name}") for name in line.algorithm.legend},
        code=words.code(),
        trace=table(line.model) if table else tables.trace,
        exercise=tables.exercise,
        voice=say,
    )


class _Tables:
    """Fills the trace and the exercise from the steps of a run."""

    def __init__(self, words: Narrator) -> None:
        self._words, say, row = words, words.voice, words.algorithm
        held = [words.say(f"panel.{name}") for name in row.panel]
        counted = [words.say("work")] * bool(row.work)
        counted += [words.say(f"count.{key}") for key in row.counters]
        self.trace: list[list[Fact]] = [[say("paper.step"), say("paper.event"), *held, *counted]]
        self.exercise: list[list[Fact]] = [["", say("paper.event"), *held[:2]]]
        self._open = True

    def add(self, line: Timeline) -> None:
        row, sentence = line.algorithm, self._words.sentence(line.step)
        held = [self._cell(line.shown.get(name, "")) for name in row.panel]
        counted = [line.work] * bool(row.work) + [line.tally[key] for key in row.counters]
        self.trace.append([line.index, sentence, *held, *counted])
        if line.step.work or (line.index and not row.work):
            self._open &= len(self.exercise) <= MOST_EXERCISE_ROWS
            if self._open:
                self.exercise.append([len(self.exercise), sentence])
        if self._open and len(self.exercise) > 1:  # What is held once the unit of work is done.
            self.exercise[-1][2:] = held[:2]

    def leave_gap(self, steps: int) -> None:
        self._open = False
        words = self._words.voice("paper.left-out", steps=steps)
        self.trace.append(["", words, *[""] * (len(self.trace[0]) - 2)])

    def _cell(self, value: Fact) -> Fact:
        """Keep a number a number, for the spreadsheet."""
        is_number = isinstance(value, int | float)
        return value if is_number else self._words.voice.show(value)


def _still(frame: Frame) -> Frame:
    return frame._replace(marks=dict(frame.marks))
