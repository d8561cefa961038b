"""Plays a run again, and leaves the original where it is."""

import math
from collections.abc import Iterator, Sequence
from contextlib import closing

from export.page import Shot
from models.log import Transcript, entries
from models.phrase import Fact, Table
from models.steps import BUSY, Frame, Steps
from player.narration import Narrator
from player.race import Race, Track
from player.timeline import Timeline

MOST_TRACE_ROWS = 100_000


def again(sources: Sequence[Shot], timeout: float) -> tuple[Track, list[Shot]]:
    """Give the same run or race at step 0: its controls, and its sources."""
    lines = [source.line.replay(timeout) for source in sources]
    track = Race(*lines) if len(lines) == 2 else lines[0]
    return track, [each._replace(line=line) for each, line in zip(sources, lines, strict=True)]


def advance(track: Track, goal: float = math.inf) -> Steps[None]:
    """Go on to a step, or to the end if that comes first."""
    while track.index < goal and not track.finished:
        track.forward()
        yield BUSY


def with_whole_log(line: Timeline, most: float = math.inf) -> Steps[Frame]:
    """Give the current frame, with its log from the first entry: all of it, or the `most`."""
    if not entries(line.marks).lost:
        return line.frame
    transcript = Transcript()
    with closing(line.replay(math.inf)) as replay:
        while replay.index < line.index and len(transcript.copied) < most:
            yield from advance(replay, replay.index + 1)
            transcript.read(replay.step)
    return line.frame._replace(marks=transcript.put_in(line.marks))


def trace_of(line: Timeline, words: Narrator) -> Steps[Table]:
    """Give a table with a row for each step, as far as the current one."""
    say, row = words.voice, line.algorithm
    headings = [f"panel.{name}" for name in row.panel] + ["work"] * bool(row.work)
    headings += [f"count.{key}" for key in row.counters]
    rows: list[list[Fact]] = [[say("paper.step"), say("paper.event"), *map(words.say, headings)]]
    replay = line.replay(math.inf)
    try:
        while replay.index < min(line.index, MOST_TRACE_ROWS):
            rows.append(list(_cells(replay, words)))
            yield from advance(replay, replay.index + 1)
            if replay.finished and replay.index < line.index:  # A pupil's code may not repeat.
                break
    finally:
        replay.close()
    if replay.index < line.index:
        gap = say("paper.left-out", steps=line.index - replay.index)
        rows.append(["", gap, *[""] * len(headings)])
    return [*rows, list(_cells(line, words))]


def _cells(line: Timeline, words: Narrator) -> Iterator[Fact]:
    row = line.algorithm
    yield from (line.index, words.sentence(line.step))
    yield from (line.shown.get(name, "") for name in row.panel)
    yield from [line.work] * bool(row.work)
    yield from (line.tally[key] for key in row.counters)
