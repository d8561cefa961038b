"""The controls: step, play and seek. Long journeys are made in slices, and can be stopped."""

import sys
from collections.abc import Callable
from time import perf_counter

import parameter
from player.race import Track

SLICE_SECONDS = 0.025
END = sys.maxsize


class Playback:
    """Moves a track towards a goal. `hold` may keep a step or playing from going on."""

    def __init__(self, track: Track, speed: float, hold: Callable[[], bool] | None = None) -> None:
        self.track = track
        self.speed = speed
        self.playing = False
        self._hold = hold
        self._goal: int | None = None
        self._stop_at_notable = False
        self._may_hold = False
        self._passing = 0  # The direction in which to go on from a goal that is a minor step.
        self._due = 0.0

    @property
    def busy(self) -> bool:
        """Whether it is on its way to a step."""
        return self._goal is not None

    def step(self, direction: int, *, into: bool = False) -> None:
        """Go one step on, or with -1 one step back: over the minor ones, or else `into` them."""
        self.playing = False
        self._aim(self.track.beside(direction), may_hold=True, passing=0 if into else direction)
        self._travel()

    def next_notable(self) -> None:
        """Go on to the next dead end, backtrack or solution."""
        self.seek(END, or_notable=True)

    def seek(self, goal: int, *, or_notable: bool = False) -> None:
        """Pause, and set off for a step. END is the last one."""
        self.playing = False
        self._aim(goal, or_notable=or_notable)
        self._travel()

    def stop(self) -> None:
        """Give up the journey, and stay where it has got to."""
        self._goal = None

    def toggle(self) -> None:
        """Play or pause. Playing at the end starts over."""
        playing = not self.playing
        self.stop()
        if playing and self.track.finished:
            self.seek(0)
        self.playing = playing
        self.wait(0)

    def wait(self, seconds: float) -> None:
        """Put the next automatic step off for this long."""
        self._due = perf_counter() + seconds

    def change_speed(self, notches: int) -> None:
        """Go up or down the list of speeds."""
        speeds = parameter.SPEEDS
        notch = min(range(len(speeds)), key=lambda i: abs(speeds[i] - self.speed)) + notches
        self.speed = speeds[max(0, min(notch, len(speeds) - 1))]
        self._due = min(self._due, perf_counter() + 1 / self.speed)

    def tick(self) -> None:
        """Do one slice of the journey, or take the steps that are due."""
        late = perf_counter() - self._due
        if self.playing and late >= 0 and not self.busy:
            self.wait(1 / self.speed)
            goal = self.track.index + 1 + int(min(late, 0.1) * self.speed)
            self._aim(goal, may_hold=True, passing=+1)
        if self.busy:
            self._travel()

    def _aim(
        self, goal: int, *, may_hold: bool = False, or_notable: bool = False, passing: int = 0
    ) -> None:
        goal = max(0, goal)
        if goal < self.track.oldest:
            self.track.restart()
        self._goal, self._may_hold, self._stop_at_notable = goal, may_hold, or_notable
        self._passing = passing

    def _travel(self) -> None:
        track, hold = self.track, self._hold if self._may_hold else None
        deadline = perf_counter() + SLICE_SECONDS
        while self._goal is not None and perf_counter() < deadline:
            if self._goal < track.index:
                track.back()
            elif self._goal == track.index and self._passing and track.minor:
                self._aim(self._goal + self._passing, may_hold=True, passing=self._passing)
            elif self._goal == track.index or track.finished:
                self.stop()
            elif hold and track.timelines[0].peek() is None:
                continue
            elif (hold and hold()) or (track.forward() and self._stop_at_notable and track.notable):
                self.stop()
        if track.finished:
            self.playing = False
