"""What a worksheet asks about a run: its exam table, and the conventions that make it unique."""

import math
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

from export.page import Page, Shot, page_of
from export.replay import advance
from lang import Voice
from models.log import entries
from models.phrase import Table
from models.steps import Frame, Steps
from player.narration import setting_title
from player.timeline import Timeline
from puzzles.puzzle import PupilCode
from views.table import MORE

LETTERS_ACROSS = 170  # Of small writing, on A4. A cell needs about five more than its heading.
STATED = ("from", "to", "style")  # The puzzle's convention gives the origin and the order.


class Exercise(NamedTuple):
    """A puzzle as it is set, in the frame `first`, and its `answer`. The table may be empty."""

    answer: Page
    first: Frame
    seed: int
    algorithm: str
    goal: str
    settings: str
    rules: Sequence[str]
    code: Sequence[str]
    is_python: bool
    table: Table


def exercise_of(source: Shot) -> Steps[Exercise]:
    """Set a run as an exercise, as far as its current step."""
    demo, line, words, picture, is_asked = source
    say, convention = words.voice, demo.puzzle.convention
    rules = [say.show(convention(line.model))] if convention else []
    pictures = demo.views(line.algorithm)
    table: Table = ()
    for each in (picture, *pictures):
        rows = each.table(line.model, line.frame) if each.table else ()
        if each.table and (_fits(rows, say) or (is_asked and each is picture)):
            has_gap = len(rows) > 1 and all(cell == MORE for cell in rows[1])
            table = each.table(line.model, (yield from _before_the_gap(line))) if has_gap else rows
            if say.has(howto := words.key(f"howto.{each.name}")):
                rules.append(say(howto))
            break
    if picture.table or (table and not is_asked):  # The board alone, as this algorithm draws it.
        usual = demo.opened.puzzle.views[0]
        picture = next((each for each in pictures if each.name == usual.name), usual)
    python = line.algorithm.source if isinstance(line.algorithm, PupilCode) else ""
    start = line.replay(0)
    start.close()
    return Exercise(
        answer=page_of(source._replace(picture=picture)),
        first=start.frame,
        seed=demo.request.seed,
        algorithm=words.title,
        goal=words.say("goal"),
        settings=" \u00b7 ".join(_settings(source)),
        rules=rules,
        code=python.rstrip().expandtabs(4).split("\n") if python else words.code(),
        is_python=bool(python),
        table=table,
    )


def _fits(table: Table, voice: Voice) -> bool:
    return sum(len(voice.show(heading)) + 5 for heading in table[0]) <= LETTERS_ACROSS


def _before_the_gap(line: Timeline) -> Steps[Frame]:
    """Give the last frame at which a long run's log still has its first entries."""
    replay = line.replay(math.inf)
    with closing(replay):
        while not (entries(replay.marks).lost or replay.finished):
            yield from advance(replay, replay.index + 1)
        replay.back()
    return replay.frame


def _settings(source: Shot) -> Iterator[str]:
    for setting in source.demo.settings:
        if setting.name in STATED and source.demo.opened.settings[setting.name]:
            yield setting_title(source.words.voice, source.demo, setting)
