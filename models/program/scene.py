"""All that a picture of a running program is drawn from."""

from dataclasses import dataclass, field

from models.program.analysis import Analysis
from models.program.moment import Call, Moment, Source
from models.program.values import Value

SCENE = ("scene",)
"""The mark that holds the Scene. The other marks are the heap."""


@dataclass(eq=False, slots=True)
class Scene:
    """A moment, how it is read, and the value that is its board, once there is one."""

    moment: Moment
    analysis: Analysis
    board: Value = None


@dataclass(eq=False)
class Program:
    """A pupil's file, what is known of it so far, and the variables that were turned on or off."""

    source: Source
    analysis: Analysis = field(default_factory=Analysis)
    choices: dict[str, bool] = field(default_factory=dict)

    @property
    def opening(self) -> Scene:
        """The scene before the first line."""
        return Scene(Moment("line", Call("", self.source, {}, {}), 0, {}), self.analysis)


@dataclass(frozen=True)
class Switch:
    """What a click on a variable means: turn it on, or off."""

    name: str
    on: bool
