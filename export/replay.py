"""Runs a demo unwatched, or plays a run again and leaves the original where it is."""

import math
from contextlib import closing

from models.log import Transcript, entries
from models.steps import BUSY, Frame, Steps
from player.race import Race, Track
from player.timeline import Timeline


def again(track: Track, timeout: float = math.inf) -> closing[Track]:
    """Give the same run or race at step 0, for a `with`."""
    lines = [line.replay(timeout) for line in track.timelines]
    return closing(Race(*lines) if len(lines) == 2 else lines[0])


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
