"""Two timelines under one set of controls, held level by the work that each has done."""

from player.timeline import Timeline
from puzzles.run import Result


class Race:
    """Moves like a Timeline, but `index` counts units of work, not steps."""

    minor = False

    def __init__(self, first: Timeline, second: Timeline) -> None:
        self.timelines: tuple[Timeline, ...] = (first, second)
        self.index = 0

    @property
    def known(self) -> int:
        """The most work that either is known to do."""
        return max(1, *(line.known_work for line in self.timelines))

    @property
    def total(self) -> int | None:
        """The work at which both have ended, if it is known."""
        return self.known if all(line.total for line in self.timelines) else None

    @property
    def ticks(self) -> list[int]:
        """The work at which each ends, where that is known."""
        return [line.known_work for line in self.timelines if line.total]

    @property
    def too_long(self) -> bool:
        """Whether either is too long to count."""
        return any(line.too_long for line in self.timelines)

    @property
    def counting(self) -> bool:
        """Whether `count_ahead` has more to do."""
        return any(line.counting for line in self.timelines)

    def count_ahead(self, seconds: float) -> None:
        """Read both ahead for a moment."""
        for line in self.timelines:
            line.count_ahead(seconds / 2)

    @property
    def oldest(self) -> int:
        """The least work that `back` can reach."""
        cut = [line.forgotten_work + 1 for line in self.timelines if line.oldest > 0]
        return max(cut, default=0)

    @property
    def finished(self) -> bool:
        """Whether both have ended."""
        return all(line.finished for line in self.timelines)

    @property
    def notable(self) -> bool:
        """Whether one of the two has just ended, or stands on a notable step."""
        return any(
            line.work == self.index and (line.finished or line.notable) for line in self.timelines
        )

    def beside(self, direction: int) -> int:
        """Give the nearest index, on or back, at which a racer stands elsewhere."""
        if direction < 0:
            return min(self.index, max(line.work for line in self.timelines)) - 1
        ahead = [(line, line.peek()) for line in self.timelines if not line.finished]
        works = [line.work + ((step.work or 0) if step else 0) for line, step in ahead]
        return max(self.index + 1, min(works, default=0))

    def forward(self) -> bool:
        """Move one racer a step towards the next unit of work; tell when both are there."""
        if self.finished:
            return False
        for line in self.timelines:
            if line.finished:
                continue
            step = line.peek()
            if step is None:
                return False
            if line.work + (step.work or 0) <= self.index + 1:
                line.forward()
                if not self.finished:
                    return False
        self.index += 1
        return True

    def back(self) -> None:
        """Take one unit of work back from both."""
        if self.index > self.oldest:
            self.index -= 1
            for line in self.timelines:
                while line.index > line.oldest and (line.work > self.index or self.index == 0):
                    line.back()

    def restart(self) -> None:
        """Put both back at step 0."""
        self.index = 0
        for line in self.timelines:
            line.restart()

    def close(self) -> None:
        """Stop both algorithms."""
        for line in self.timelines:
            line.close()


Track = Timeline | Race
"""What the controls move."""


def results_of(track: Track) -> list[Result]:
    """Give how each run has ended, if it has. A pupil's mistake is raised."""
    results = [line.result for line in track.timelines if line.result]
    for result in results:
        if result.error:
            raise result.error
    return results
